export type Dialect = 'github' | 'gitlab';

/** Stands for any number of characters, or of folders. */
const ANY = Symbol('any');

type Step<Item> = typeof ANY | ((item: Item) => boolean);

export interface Pattern {
  /** A file or folder name that every matching path holds, where there is one. */
  landmark: string | undefined;
  matches(segments: string[]): boolean;
}

/**
 * Neither forge follows .gitignore. On GitHub `docs/*` stops at the first level and brackets are plain text.
 * On GitLab only a leading slash anchors, and only a trailing one takes in a folder's contents.
 */
export function parsePattern(written: string, dialect: Dialect): Pattern {
  const names = written.split('/').filter(Boolean);
  const anchored = written.startsWith('/') || (dialect === 'github' && names.length > 1);
  const steps = names.map((name) => (name === '**' ? ANY : parseName(name, dialect)));
  if (!anchored) steps.unshift(ANY);
  if (written.endsWith('/')) steps.push(() => true, ANY);
  else if (names.at(-1) === '**') steps.splice(-1, 1, () => true, ...(dialect === 'github' ? ([ANY] as const) : []));
  else if (dialect === 'github' && names.at(-1) !== '*') steps.push(ANY);
  return { landmark: names.findLast(isPlain), matches: (segments) => matchSteps(steps, segments) };
}

function isPlain(name: string): boolean {
  return !/[*?[\\]/.test(name);
}

function parseName(name: string, dialect: Dialect): Step<string> {
  if (isPlain(name)) return (segment) => segment === name;
  const tokens = name.match(dialect === 'gitlab' ? /\\.|\[[^[\]]+\]|./gu : /\\.|./gu) ?? [];
  const steps = tokens.map(parseToken);
  return (segment) => matchSteps(steps, [...segment]);
}

function parseToken(token: string): Step<string> {
  if (token === '*') return ANY;
  if (token === '?') return () => true;
  const [, negated, choices] = /^\[([!^])?(.+)\]$/.exec(token) ?? [];
  const plain = token.replace(/^\\(?=.)/, '');
  if (!choices) return (character) => character === plain;
  const ranges = [...choices.matchAll(/(.)(?:-(.))?/gu)];
  return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== !!negated;
}

/** Goes back only to the latest wildcard, so no pattern can make it slow, as one could a regular expression. */
function matchSteps<Item>(steps: Step<Item>[], items: Item[]): boolean {
  let [step, index, wildcard, resume] = [0, 0, -1, 0];
  while (index < items.length) {
    const current = steps[step];
    if (current === ANY) {
      wildcard = step++;
      resume = index;
    } else if (current?.(items[index] as Item)) {
      step++;
      index++;
    } else if (wildcard >= 0) {
      step = wildcard + 1;
      index = ++resume;
    } else return false;
  }
  while (steps[step] === ANY) step++;
  return step === steps.length;
}
