import { shortList } from '../../helpers/text.js';
import type { PastCommit } from '../../model/history.js';
import { WRITTEN_BY_GIT } from '../../model/suggestion.js';
import { isAboutVersions } from '../history/index.js';
import type { Demands } from './commitlint.js';

/** An earlier commit whose subject has a prefix. Under `area: subject` the area is its scope. */
export interface Example {
  commit: PastCommit;
  type: string;
  scope: string;
  breaking: boolean;
}

export interface Convention {
  prefix: 'type' | 'area' | 'none';
  /** A subject without a type would stand out, or be refused. */
  isStrict: boolean;
  /** Newest first. */
  examples: Example[];
  capital: boolean;
  fullStop: boolean;
  longest: number;
  demands?: Demands;
}

export const STANDARD_TYPES = ['feat', 'fix', 'refactor', 'perf', 'docs', 'test', 'ci', 'build', 'chore', 'style'];

const HEADER = /^([A-Za-z][\w./-]{0,39})(?:\(([\w@#*$./, -]{0,40})\))?(!)?: +(.)/;
const RECENT_COMMITS = 100;
const FEWEST_TYPED = 3;
const STRICT_SHARE = 0.8;

export function findConvention(commits: PastCommit[], demands: Demands | undefined): Convention {
  // Bots and release tools follow conventions of their own.
  const recent = commits.slice(0, 3 * RECENT_COMMITS).filter(({ subject }) => !WRITTEN_BY_GIT.test(subject));
  const byHand = recent.filter((commit) => !isAboutVersions(commit));
  const subjects = (byHand.length > 0 ? byHand : recent).slice(0, RECENT_COMMITS).map(({ subject }) => subject);
  const headers = subjects.map((subject) => HEADER.exec(subject));
  const isUsual = (count: number) => count > subjects.length / 2;

  const standard = headers.filter((header) => STANDARD_TYPES.includes(header?.[1]?.toLowerCase() ?? '')).length;
  const prefixed = headers.filter(Boolean).length;
  const isTyped = demands?.typed || (isUsual(prefixed) && standard >= prefixed / 2);
  const prefix = isTyped ? 'type' : isUsual(prefixed) && prefixed >= 5 ? 'area' : 'none';
  const lower = subjects.filter((subject, index) => /^\p{Ll}/u.test(headers[index]?.[4] ?? subject)).length;
  return {
    prefix,
    isStrict:
      Boolean(demands?.typed) || (isTyped && prefixed >= Math.max(FEWEST_TYPED, subjects.length * STRICT_SHARE)),
    examples: prefix === 'none' ? [] : findExamples(commits, prefix),
    capital: demands?.capital ?? (subjects.length === 0 ? !isTyped : !isUsual(lower)),
    fullStop: demands?.fullStop ?? isUsual(subjects.filter((subject) => /\w\.$/.test(subject)).length),
    longest: Math.min(72, demands?.longest ?? 72),
    demands,
  };
}

function findExamples(commits: PastCommit[], prefix: 'type' | 'area'): Example[] {
  const examples: Example[] = [];
  for (const commit of commits) {
    const header = HEADER.exec(commit.subject);
    if (!header?.[1]) continue;
    const breaking = header[3] !== undefined;
    if (prefix === 'area') examples.push({ commit, type: '', scope: header[1], breaking });
    else examples.push({ commit, type: header[1].toLowerCase(), scope: header[2] ?? '', breaking });
  }
  return examples;
}

export function describeConvention({ prefix, examples, capital, fullStop, demands }: Convention): string[] {
  const types = demands?.types ?? rankByUse(examples.map(({ type }) => type));
  const scopes = demands?.scopes ?? rankByUse(examples.map(({ scope }) => scope));
  const scope = demands?.scope === 'forbidden' || (scopes.length === 0 && !demands?.scope) ? '' : '(scope)';
  const form = {
    type: `Conventional Commits: type${scope}: subject`,
    area: 'An area, then the subject: area: subject',
    none: 'A plain subject with no prefix',
  }[prefix];
  const style = [
    capital ? 'starts with a capital' : 'starts in lower case',
    fullStop ? 'ends with a full stop' : 'has no full stop',
    ...(demands?.longest ? [`the whole line has at most ${demands.longest} characters`] : []),
  ];
  const scopeLabel =
    prefix === 'area' ? 'Areas' : demands?.scope === 'required' ? 'Scopes (one is required)' : 'Scopes';
  return [
    demands?.typed ? `${form} (from ${demands.path})` : form,
    ...(prefix === 'type' && types.length > 0 ? [`Types: ${shortList(types, 12)}`] : []),
    ...(prefix !== 'none' && scope && scopes.length > 0 ? [`${scopeLabel}: ${shortList(scopes, 12)}`] : []),
    `The subject ${style.join('; ')}`,
  ];
}

/** Most used first, and without the one-off slips of a long log. */
export function rankByUse(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) if (name !== '') counts.set(name, (counts.get(name) ?? 0) + 1);
  const fewest = names.length > 50 ? 2 : 1;
  return [...counts]
    .filter(([, count]) => count >= fewest)
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name);
}
