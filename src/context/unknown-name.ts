import { nearest } from '../config/nearest.js';
import { ChangeFactsError } from '../model/errors.js';
import { excerpt } from './text.js';

/** "no function is named x (did you mean y?)". `caveat` says what was not searched. */
export function unknownName(noun: string, name: string, known: string[], caveat?: string): ChangeFactsError {
  const guess = known.length > 0 ? ` (did you mean ${nearest(name, known)}?)` : '';
  return new ChangeFactsError(
    'USAGE',
    `no ${noun} is named ${excerpt(name, 200)}${guess}${caveat ? `; ${caveat}` : ''}`,
  );
}
