import type { Problem } from '../model/check.js';
import type { FileFact } from '../model/files.js';
import type { Claim } from './stance.js';
import { anyOf } from './words.js';

const ROUGHLY =
  anyOf(`about, around, roughly, approx*, approx., nearly, almost, over, under, some, than, least, most, up to, of,
  other, another, per, every, each, these, those, first, last, remaining, same`);
const APPROXIMATE = new RegExp(`(?:${ROUGHLY}|[~≈<>+]|\\d ?(?:-|to|or))\\s*$`, 'i');

/** The words before a number make it rough, or a part of something. `exact` finds those that only seem to. */
export function isApproximate({ before }: Claim, exact: RegExp): boolean {
  return APPROXIMATE.test(before.replace(exact, ''));
}

/** People leave lockfiles and generated files out of their counts. */
export function writtenByHand(files: FileFact[]): FileFact[] {
  return files.filter(({ kind }) => kind !== 'lockfile' && kind !== 'generated');
}

export function wrongCount({ match, line }: Claim, truth: string): Problem {
  const message = `says "${match[0]}", but the change ${truth}`;
  return { code: 'WRONG_COUNT', level: 'error', message, help: 'Correct the number, or leave it out.', line };
}
