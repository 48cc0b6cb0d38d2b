import { groupBy } from '../helpers/groups.js';
import { counted } from '../helpers/text.js';
import type { ApiArea, ApiBreak } from '../model/api.js';
import type { Location } from '../model/finding.js';
import type { Problem, Rule } from './rule.js';
import { describeApiBreak } from './wording/api.js';

type MirroredBreak = ApiBreak & { mirrors: Location[] };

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
    return [...groupBy(mergeMirrors(mergeSharedFiles(api.breaks)), ({ spec }) => spec)].flatMap(([spec, breaks]) => {
      if (breaks.length <= MOST_FINDINGS_PER_SPEC) return breaks.map(toProblem);
      const shown = MOST_FINDINGS_PER_SPEC - 1;
      return [...breaks.slice(0, shown).map(toProblem), summarise(spec, breaks.slice(shown))];
    });
  },
};

/** Several specs may refer to the file that was edited. */
function mergeSharedFiles(breaks: ApiBreak[]): ApiBreak[] {
  return Array.from(groupBy(breaks, ({ path, line, detail }) => `${path}:${line} ${detail}`).values(), merge);
}

/**
 * Several specs may each hold a copy of a schema or an operation. Of the same break in `api.yaml` and
 * `client/api.yaml`, the one nearer the top is reported and the other is related.
 */
function mergeMirrors(breaks: ApiBreak[]): MirroredBreak[] {
  const depthOf = ({ spec }: ApiBreak) => spec.split('/').length;
  const isMirror = (a: ApiBreak, b: ApiBreak) =>
    a.spec !== b.spec && (a.sharedIn !== undefined || a.operations.some((name) => b.operations.includes(name)));
  const merged = [...groupBy(breaks, ({ detail }) => detail).values()].flatMap((alike) => {
    const groups: [ApiBreak, ...ApiBreak[]][] = [];
    for (const entry of alike.toSorted((a, b) => depthOf(a) - depthOf(b))) {
      const group = groups.find(([first]) => isMirror(first, entry));
      if (group) group.push(entry);
      else groups.push([entry]);
    }
    return groups;
  });
  // Past the limit, the order decides which breaks get an id of their own.
  const order = new Map(breaks.map((entry, index) => [entry, index]));
  return merged
    .sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
    .map((same) => ({ ...merge(same), mirrors: locationsOf(same.slice(1)) }));
}

function merge(same: [ApiBreak, ...ApiBreak[]]): ApiBreak {
  return {
    ...same[0],
    operations: [...new Set(same.flatMap(({ operations }) => operations))],
    affects: [...new Set(same.flatMap(({ affects }) => affects))],
  };
}

function toProblem(entry: MirroredBreak): Problem {
  const { path, line, detail, operations, affects, mirrors } = entry;
  return {
    level: 'warning',
    path,
    ...(line !== undefined && { line }),
    message: describeApiBreak(entry),
    help: affects[0] && affects.length === 1 ? HELP[affects[0]] : HELP_FOR_BOTH,
    identity: `${operations[0]} ${detail}`,
    ...(mirrors.length > 0 && { related: mirrors }),
  };
}

function summarise(spec: string, rest: ApiBreak[]): Problem {
  const operations = new Set(rest.flatMap((entry) => entry.operations));
  return {
    level: 'warning',
    path: spec,
    message: `${rest.length} more breaking changes affect ${counted(operations.size, 'operation')}`,
    help: 'With --json, facts.api lists them all. A change this large usually needs a new API version.',
    identity: rest.map(({ detail }) => detail).join('\n'),
    related: locationsOf(rest),
  };
}

function locationsOf(breaks: ApiBreak[]): Location[] {
  return breaks.map(({ path, line = 1 }) => ({ path, line }));
}
