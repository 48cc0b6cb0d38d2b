import type { ApiArea, ApiBreak } from '../model/api.js';
import { groupBy } from '../model/groups.js';
import { counted, shortList } from '../model/text.js';
import type { Problem, Rule } from './rule.js';

const MOST_FINDINGS_PER_SPEC = 20;

const HELP: Record<ApiArea, string> = {
  operation: 'Clients that still rely on it will fail. Keep it and mark it deprecated, or release a new API version.',
  request: 'What existing clients send may be rejected or ignored. Keep accepting it, or release a new API version.',
  response:
    'Existing clients may fail on what they receive. Keep the old form beside the new, or release a new API version.',
  security: 'Existing credentials may be refused. Keep accepting them until clients have moved.',
};
const HELP_FOR_BOTH =
  'Existing clients may fail both to send it and to read it. Keep the old form beside the new, or release a new API version.';

export const apiBreaking: Rule = {
  summary: 'An OpenAPI change breaks existing clients',
  check({ api }) {
    return [...groupBy(mergeSharedFiles(api.breaks), ({ spec }) => spec)].flatMap(([spec, breaks]) => {
      if (breaks.length <= MOST_FINDINGS_PER_SPEC) return breaks.map(toProblem);
      const shown = MOST_FINDINGS_PER_SPEC - 1;
      return [...breaks.slice(0, shown).map(toProblem), summarise(spec, breaks.slice(shown))];
    });
  },
};

/** Several specs may refer to the file that was edited. */
function mergeSharedFiles(breaks: ApiBreak[]): ApiBreak[] {
  const byEdit = groupBy(breaks, ({ path, line, message }) => `${path}:${line} ${message}`);
  return [...byEdit.values()].map((same) => ({
    ...same[0],
    operations: [...new Set(same.flatMap(({ operations }) => operations))],
    affects: [...new Set(same.flatMap(({ affects }) => affects))],
  }));
}

function toProblem({ path, line, message, operations, affects: [area, ...otherAreas] }: ApiBreak): Problem {
  const [first] = operations;
  const many = `${message}, which affects ${counted(operations.length, 'operation')}: ${shortList(operations, 2)}`;
  return {
    level: 'warning',
    path,
    ...(line !== undefined && { line }),
    message: operations.length === 1 ? `${first}: ${message}` : many,
    help: area && otherAreas.length === 0 ? HELP[area] : HELP_FOR_BOTH,
    identity: `${first} ${message}`,
  };
}

function summarise(spec: string, rest: ApiBreak[]): Problem {
  const operations = new Set(rest.flatMap((entry) => entry.operations));
  return {
    level: 'warning',
    path: spec,
    message: `${rest.length} more breaking changes affect ${counted(operations.size, 'operation')}`,
    help: 'With --json, facts.api lists them all. A change this large usually needs a new API version.',
    identity: rest.map(({ message }) => message).join('\n'),
    related: rest.flatMap(({ path, line }) => (line === undefined ? [] : [{ path, line }])),
  };
}
