import type { Loosening } from '../../../model/checks.js';
import { type Direction, IMPLIED_BY_STRICT } from './known.js';
import type { Setting } from './read.js';

/** One key's values on the two sides. */
export interface Values {
  key: string;
  before: Setting[];
  after: Setting[];
}

/** What else the change does, which decides whether a setting that came or went means anything. */
export interface Circumstances {
  /** The file has `strict` on, or had. */
  isStrict: boolean;
  /** The setting may now come from another file, or from a new version's defaults. */
  mayBeInherited: boolean;
  /** A tool is updated or gets more rules, so an exception may be for a rule that never applied. */
  bringsRules: boolean;
}

export type Loosened = Loosening & { line?: number | undefined };

/** The words for a rule's level, most lenient first. */
const SEVERITIES = [
  ['off', '0', 'allow', 'disable', 'false'],
  ['warn', '1', 'info', 'basic', 'standard', 'warnings', 'annotations'],
  ['error', '2', 'deny', 'forbid', 'strict', 'enable', 'true'],
];

type Comparison = (values: Values, circumstances: Circumstances) => Loosened | undefined;

export const COMPARISONS: Record<Exclude<Direction, 'excluded'>, Comparison> = {
  floor(values, { mayBeInherited }) {
    const [old, now] = firstDifference(values);
    const isLower = now ? numberOf(now) < numberOf(old) : numberOf(old) > 0 && !mayBeInherited;
    return isLower ? describe('threshold-lowered', values, old, now) : undefined;
  },
  ceiling(values) {
    const [old, now] = firstDifference(values);
    return numberOf(now) > numberOf(old) ? describe('threshold-lowered', values, old, now) : undefined;
  },
  strict(values, { isStrict, mayBeInherited }) {
    const [old, now] = firstDifference(values);
    const isImplied = isStrict && IMPLIED_BY_STRICT.split(' ').includes(values.key.replace(/.*\./, ''));
    const isSwitchedOff =
      is(now, 'false') && (is(old, 'true') || isImplied || /(?:^|\.)(?:strict|enabled)$/.test(values.key));
    const isGone = values.after.length === 0 && is(old, 'true') && !isImplied && !mayBeInherited;
    return isSwitchedOff || isGone ? describe('setting-relaxed', values, old, now) : undefined;
  },
  lax(values) {
    const [old, now] = firstDifference(values);
    return is(now, 'true') ? describe('setting-relaxed', values, old, now) : undefined;
  },
  severity(values, { bringsRules }) {
    const [old, now] = firstDifference(values);
    // A rule's options have true and false too.
    if (/^(?:true|false|\d)$/.test(now?.value ?? '') && /rules\..*\./.test(values.key)) return undefined;
    const isLower = old ? severityOf(now) < severityOf(old) : severityOf(now) === 0 && !bringsRules;
    return isLower ? describe('setting-relaxed', values, old, now) : undefined;
  },
  silenced({ key, before, after }, { bringsRules }) {
    const added = missingFrom(before, after).filter(({ value }) => /^\w/.test(value));
    const [first] = added;
    if (!first || bringsRules) return undefined;
    return {
      kind: 'rules-silenced',
      subject: key,
      after: [...new Set(added.map(({ value }) => value))].join(', '),
      line: first.line,
    };
  },
  selected({ key, before, after }, { mayBeInherited, bringsRules }) {
    const gone = missingFrom(after, before);
    if (gone.length === 0 || mayBeInherited || bringsRules) return undefined;
    return {
      kind: 'rules-silenced',
      subject: key,
      after: gone.map(({ value }) => value).join(', '),
      line: after[0]?.line,
    };
  },
};

/** Whether it switches on a rule, or a group of them, that the file did not name before. */
export function addsRules(direction: Direction | undefined, { before, after }: Values): boolean {
  if (direction === 'selected') return missingFrom(before, after).length > 0;
  return direction === 'severity' && before.length === 0 && severityOf(after[0]) > 0;
}

/** The settings whose value `known` lacks, counting repeats. */
export function missingFrom(known: Setting[], settings: Setting[]): Setting[] {
  const left = known.map(({ value }) => value);
  return settings.filter(({ value }) => {
    const index = left.indexOf(value);
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** A key can stand several times, as in overrides or in two commands. */
function firstDifference({ before, after }: Values): [Setting | undefined, Setting | undefined] {
  return [missingFrom(after, before)[0], missingFrom(before, after)[0]];
}

function describe(kind: Loosening['kind'], { key }: Values, old?: Setting, now?: Setting): Loosened {
  return { kind, subject: key, before: old?.value, after: now?.value, line: now?.line };
}

function is(setting: Setting | undefined, word: string): boolean {
  return setting?.value.toLowerCase() === word;
}

/** NaN, which is neither less nor more than anything, for what is no number. PHPStan's highest level is `max`. */
function numberOf(setting: Setting | undefined): number {
  return is(setting, 'max') ? Number.POSITIVE_INFINITY : Number.parseFloat(setting?.value ?? '');
}

function severityOf(setting: Setting | undefined): number {
  const index = SEVERITIES.findIndex((words) => words.some((word) => is(setting, word)));
  return index < 0 ? Number.NaN : index;
}
