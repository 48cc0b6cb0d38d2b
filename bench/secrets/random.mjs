const DIGITS = '0123456789';
const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const ALPHABETS = {
  d: DIGITS,
  h: `${DIGITS}abcdef`,
  l: LOWER + DIGITS,
  u: UPPER + DIGITS,
  t: `${UPPER}234567`,
  c: LOWER + UPPER,
  a: LOWER + UPPER + DIGITS,
  w: `${LOWER}${UPPER}${DIGITS}_-`,
  b: `${LOWER}${UPPER}${DIGITS}+/`,
};

/** Gives a function that replaces each `<a36>` of a template with 36 seeded random characters of alphabet `a`. */
export function createFiller(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const draw = (alphabet, length) =>
    Array.from({ length }, () => alphabet[Math.floor(next() * alphabet.length)]).join('');
  return (template) =>
    template
      .replaceAll('<uuid>', '<h8>-<h4>-4<h3>-a<h3>-<h12>')
      .replace(/<([dhlutcawb])(\d+)>/g, (_, alphabet, length) => draw(ALPHABETS[alphabet], Number(length)))
      .replace(/<base64 ([^>]+)>/g, (_, text) => Buffer.from(text).toString('base64'));
}
