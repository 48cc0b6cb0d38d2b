import type { Node } from '../../../code/data/values.js';
import type { Parameter, Response } from '../../../code/openapi/describe.js';
import type { Site } from '../../../code/openapi/node.js';
import { partOf } from '../../../code/openapi/part.js';
import { isUnresolved } from '../../../code/openapi/references.js';
import { quote } from '../quote.js';
import { compareContent } from './content.js';
import type { Comparison } from './difference.js';

type Responses = Map<string, Response>;

export function compareResponses(before: Responses, after: Responses, operation: Node, comparison: Comparison): void {
  if (before.has('$ref') || after.has('$ref')) return;
  const matched = new Set<Response>();
  for (const [status, old] of before) {
    const now = after.get(status) ?? after.get(`${status[0]}XX`) ?? narrowedRange(status, after);
    if (!now) {
      const site = { node: operation, key: 'responses' };
      const detail = `${status} response was removed`;
      comparison.report({ site, area: 'response', breaking: status.startsWith('2'), detail });
      continue;
    }
    matched.add(now);
    if (isUnresolved(old.node) || isUnresolved(now.node)) continue;
    const usage = { message: 'response', clientWrites: !comparison.clientRequests } as const;
    compareContent(`${status} response`, [old, now], usage, comparison);
    compareHeaders(status, old, now, comparison);
  }
  for (const [status, now] of after) {
    if (matched.has(now)) continue;
    const detail = `${status} response was added`;
    comparison.report({ site: { node: now.node }, area: 'response', breaking: false, detail });
  }
}

function narrowedRange(status: string, after: Responses): Response | undefined {
  return status.endsWith('XX') ? [...after].find(([other]) => other[0] === status[0])?.[1] : undefined;
}

function compareHeaders(status: string, oldResponse: Response, newResponse: Response, comparison: Comparison): void {
  const clientWrites = !comparison.clientRequests;
  const area = clientWrites ? 'request' : 'response';
  const [before, after] = [byName(oldResponse.headers), byName(newResponse.headers)];
  for (const [key, { name }] of new Map([...before, ...after])) {
    const [old, now] = [before.get(key), after.get(key)];
    const scope = `${status} response header ${quote(name)}`;
    const say = (site: Site, breaking: boolean, text: string) =>
      comparison.report({ site, area, breaking, detail: `${scope} ${text}`, cause: `${key} ${text}` });

    if (!now) say({ node: newResponse.node, key: 'headers' }, !clientWrites, 'was removed');
    else if (!old) say({ node: now.node }, clientWrites && now.required, 'was added');
    else if (!isUnresolved(old.node) && !isUnresolved(now.node)) {
      if (old.required !== now.required) {
        const text = now.required ? 'became required' : 'became optional';
        say({ node: now.node, key: 'required' }, now.required === clientWrites, text);
      }
      const label = { scope, path: '' };
      const usage = { message: 'response', clientWrites, encoding: 'text' } as const;
      comparison.compareSchemas(partOf(old.schema, label), partOf(now.schema, label), usage);
    }
  }
}

/** The format says that a `Content-Type` header is to be ignored. */
function byName(headers: Parameter[]): Map<string, Parameter> {
  const named = new Map(headers.map((header) => [header.name.toLowerCase(), header]));
  named.delete('content-type');
  return named;
}
