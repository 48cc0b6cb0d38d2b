/** For each letter, those that commonly follow it in English and in code: 88% of words' pairs, 28% of random ones. */
const FOLLOWERS = (
  'bcdgilmnprstuvy aeilou aehiklortu aeiosu acdefglmnprstvxy aefio aeiru aeio abcdefglmnoprstvz s ei adeilostuy ' +
  'aeiop acdefginostv cdgklmnoprstuvw aeiloprtu u acdeikmnorstuy acehiopstuw aehilorstuy abceilmnprst aei aeo p - e'
).split(' ');

const CASE_BIT = 32;
const SEGMENT = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;

/** How much of the text reads as words, from 0 to 1. Identifiers, paths and phrases come near 1. */
export function shareOfWords(text: string): number {
  let total = 0;
  let inWords = 0;
  for (const segment of text.match(SEGMENT) ?? []) {
    total += segment.length;
    if (isWord(segment.toLowerCase())) inWords += segment.length;
  }
  return inWords / Math.max(total, 1);
}

/** Whether a machine, rather than a person, is likely to have chosen the text. */
export function isRandom(text: string): boolean {
  const rest = withoutPatterns(text);
  if (rest.length < Math.min(text.length * 0.6, 20)) return false;
  return new Set(rest).size >= Math.min(rest.length / 2, 8) && shareOfWords(text) < 0.6;
}

/** Drops what people type to fill space: `xxxx`, `abcd`, `1234`. */
export function withoutPatterns(text: string): string {
  const stepAt = (index: number) => (text.charCodeAt(index) | CASE_BIT) - (text.charCodeAt(index - 1) | CASE_BIT);
  let kept = '';
  for (let start = 0; start < text.length; ) {
    const step = stepAt(start + 1);
    let end = start + 1;
    while (Math.abs(step) <= 1 && end < text.length && stepAt(end) === step) end++;
    if (end - start >= 4) start = end;
    else kept += text[start++];
  }
  return kept;
}

function isWord(segment: string): boolean {
  // Hexadecimal letters often fall into likely pairs.
  if (segment.length < 3 || !/[g-z]/.test(segment)) return false;
  let likely = 0;
  for (let index = 1; index < segment.length; index++) {
    if (FOLLOWERS[segment.charCodeAt(index - 1) - 97]?.includes(segment.charAt(index))) likely++;
  }
  return likely >= (segment.length - 1) * 0.65;
}
