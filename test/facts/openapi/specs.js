import { apiCollector } from '../../../src/facts/openapi/index.js';
import { describeApiChange } from '../../../src/rules/wording/api.js';

export const json = (schema) => ({ 'application/json': { schema } });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const object = (properties, required) => ({ type: 'object', properties, required });
export const string = { type: 'string' };
export const integer = { type: 'integer' };

export function specOf(paths, rest = {}) {
  return { openapi: '3.1.0', info: { title: 'Test', version: '1' }, paths, ...rest };
}

/** Runs the collector on two trees in memory. A file that is not a string is written as JSON. */
export async function compareTrees(before, after) {
  const text = (value) => (typeof value === 'object' ? JSON.stringify(value, null, 2) : value);
  const searches = [];
  const treeOf = (files) => ({
    read: async (path) => text(files[path]),
    async search(strings) {
      searches.push(strings);
      return Object.keys(files);
    },
  });
  const files = Object.keys({ ...before, ...after })
    .filter((path) => text(before[path]) !== text(after[path]))
    .map((path) => ({ path, status: path in before ? (path in after ? 'modified' : 'deleted') : 'added' }));
  const skipped = [];
  const { collect } = await apiCollector.load();
  const evidence = await collect({
    files,
    concerned: files,
    repository: { before: treeOf(before), after: treeOf(after) },
    skip: (reason, path) => skipped.push(`${path}: ${reason}`),
  });
  const changes = evidence.changes.map((change) => ({ ...change, message: describeApiChange(change) }));
  return { ...evidence, changes, skipped, searches };
}

/** Each change as a line, with `!` in front of a breaking one. */
export async function changesBetween(before, after) {
  const { changes, skipped } = await compareTrees({ 'api.json': before }, { 'api.json': after });
  return [...skipped, ...changes.map(({ breaking, message }) => (breaking ? `! ${message}` : message))];
}
