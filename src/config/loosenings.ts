import type { Loosening } from '../model/checks.js';
import type { Config, FailOn, TeamRule } from '../model/config.js';
import { FILE_KINDS, type FileKind } from '../model/files.js';
import { LEVELS, type Level, RULE_CODES, type RuleCode } from '../model/finding.js';

/** With the keys that lead to it in the new config. */
export type ConfigLoosening = Loosening & { keys: (string | number)[] };

/** The most severe level of the rules that do not stop at a warning. */
const DEFAULT_LEVELS: Partial<Record<RuleCode, Level>> = {
  SECRET_ADDED: 'error',
  SENSITIVE_PATH_NAMES: 'error',
  CONFLICT_MARKER: 'error',
  LARGE_FILE: 'error',
  LOCKFILE_CHANGED: 'note',
  MIGRATION_CHANGED: 'note',
};
const STRICTEST_FIRST = [...LEVELS, 'off'];
const BLOCKS_MOST_FIRST: FailOn[] = ['warning', 'error', 'never'];
/** A file of any other kind is spared some of the checks. */
const CLOSELY_JUDGED: FileKind[] = ['source', 'migration', 'lockfile', 'manifest', 'ci'];

/** Every way in which `after` lets more through than `before`. */
export function findLoosenings(before: Config, after: Config): ConfigLoosening[] {
  const found: ConfigLoosening[] = [];
  function setting(keys: string[], from: unknown, to: unknown, strictestFirst: unknown[]): void {
    if (strictestFirst.indexOf(to) <= strictestFirst.indexOf(from)) return;
    found.push({ kind: 'own-setting', keys, subject: keys.at(-1) ?? '', before: String(from), after: String(to) });
  }

  setting(['failOn'], before.failOn, after.failOn, BLOCKS_MOST_FIRST);
  setting(['strict'], before.strict, after.strict, [true, false]);
  for (const code of RULE_CODES.filter((code) => before.rules[code] !== after.rules[code])) {
    setting(['rules', code], levelOf(code, before), levelOf(code, after), STRICTEST_FIRST);
  }
  if (after.base !== before.base) {
    found.push({ kind: 'own-base', keys: ['base'], subject: 'base', before: before.base, after: after.base });
  }

  const ignored = widened(before.ignore, after.ignore);
  if (ignored) found.push({ kind: 'own-ignore', keys: ['ignore'], subject: ignored });
  for (const kind of FILE_KINDS) {
    const [old, now] = [before.kinds[kind], after.kinds[kind]];
    const isClose = CLOSELY_JUDGED.includes(kind);
    const subject = isClose ? widened(now, old) : widened(old, now);
    if (subject) found.push({ kind: 'own-kind', keys: ['kinds', kind], subject, [isClose ? 'before' : 'after']: kind });
  }

  for (const rule of before.team.filter((old) => !after.team.some((now) => covers(now, old)))) {
    found.push({ kind: 'own-team-rule', keys: ['team'], subject: rule.message });
  }
  for (const [index, { id, why }] of after.allow.entries()) {
    if (before.allow.some((old) => old.id.toLowerCase() === id.toLowerCase())) continue;
    found.push({ kind: 'allowance', keys: ['allow', index, 'id'], subject: id, after: why });
  }
  return found;
}

function levelOf(code: RuleCode, { rules, team }: Config): string {
  const ofTeam = code === 'TEAM_RULE' && team.some(({ level }) => level === 'error') ? 'error' : undefined;
  return rules[code] ?? DEFAULT_LEVELS[code] ?? ofTeam ?? 'warning';
}

/** The patterns that came, and those whose exception (`!keep.js`) went. */
function widened(before: string[] = [], after: string[] = []): string {
  const added = after.filter((pattern) => !pattern.startsWith('!') && !before.includes(pattern));
  const stillApplies = after.some((pattern) => !pattern.startsWith('!'));
  const unexcepted = before.filter((pattern) => stillApplies && pattern.startsWith('!') && !after.includes(pattern));
  return [...added, ...unexcepted.map((pattern) => pattern.slice(1))].join(', ');
}

/** Whether `now` speaks wherever `old` did, and as loudly. */
function covers(now: TeamRule, old: TeamRule): boolean {
  return (
    !widened(now.paths, old.paths) &&
    !widened(old.requires, now.requires) &&
    (!now.pattern || now.pattern === old.pattern || now.pattern.startsWith(`${old.pattern}|`)) &&
    LEVELS.indexOf(now.level) <= LEVELS.indexOf(old.level)
  );
}
