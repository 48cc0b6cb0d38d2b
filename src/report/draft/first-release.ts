import type { OutlineLine } from '../../code/markdown.js';
import { type Marker, PLACEHOLDERS } from '../../model/draft.js';
import { isSample } from './samples.js';
import { hashLine, hashText, isVisible } from './seal.js';

const RUN = '- Run by the author: ';
const OPEN_RUN = `${RUN}${PLACEHOLDERS.run}`;
/** Lines that leave no room for anybody's own words. */
const FIXED = [
  /^\d+ files?, \+\d+ −\d+$/,
  /^## (?:Breaking changes|Why|What changed|For reviewers|Verification)$/,
  /^- Verified from the diff: (?:only documentation changed|(?:code changed, and )?no test was added or edited|tests changed in (?:`[^`]+`(?:, )?)+(?: and \d+ more)?)\.$/,
  /^- Not verified(?: by the diff: whether it builds and passes its tests|: how it renders)\.$/,
];
/** Beside code spans and numbers, its facts had only these words. */
const VOCABULARY = new Set(
  `adds removes edits deletes renames moves copies to in from and more file files elsewhere definition definitions of the rest
  dependency major indirect was were removed renamed now requires no longer takes migration drops column columns table`.split(
    /\s+/,
  ),
);
const MOST_TRIES = 30_000;

/**
 * The hashes of the lines that the first release drafted. Its marker has one hash for the whole text, so runs of lines
 * are taken out, and the placeholders put back, until that hash fits. Where nothing fits, only the fixed lines are sure,
 * and those that read like its facts or a template's samples are `unsure`.
 */
export function draftedByFirstRelease(outline: OutlineLine[], marker: Marker): { hashes: string[]; unsure: string[] } {
  const lines = outline.filter(({ raw }) => raw.trim() !== '');
  const texts = lines.map(({ raw }) => (raw.startsWith(RUN) ? OPEN_RUN : raw.replace(/^(\s*[-*] )\[x\]/i, '$1[ ]')));
  const isFixed = (text: string) =>
    text === OPEN_RUN || text === PLACEHOLDERS.why || FIXED.some((form) => form.test(text));
  const isSure = texts.map(isFixed);
  let tries = 0;

  /** The original, given its start and that `runs` more runs of the lines from `from` on were typed. */
  function search(start: string[], from: number, runs: number, needsWhy: boolean): string[] | undefined {
    if (runs === 0) {
      const whole = [...start, ...texts.slice(from)];
      tries++;
      return !needsWhy && hashText(whole.join('')) === marker.text ? whole : undefined;
    }
    for (let first = from; first < texts.length; first++) {
      for (let end = first + 1; end <= texts.length && !isSure[end - 1] && tries < MOST_TRIES; end++) {
        const head = [...start, ...texts.slice(from, first)];
        const found =
          (needsWhy && search([...head, PLACEHOLDERS.why], end, runs - 1, false)) ||
          search(head, end, runs - 1, needsWhy);
        if (found) return found;
      }
    }
    return undefined;
  }

  const needsWhy = marker.kind === 'summary' && !texts.includes(PLACEHOLDERS.why);
  let original: string[] | undefined;
  for (let runs = 0; runs <= 4 && !original; runs++) original = search([], 0, runs, needsWhy);
  const hidden = new Set(lines.filter((line) => !isVisible(line)).map(({ raw }) => raw));
  const boxes = texts.filter((text) => /^\s*[-*] \[ \]/.test(text) && !lines.some(({ raw }) => raw === text));
  const unsure = original ? [] : lines.filter((line) => isVisible(line) && looksDrafted(line)).map(({ raw }) => raw);
  const drafted = original ?? [...texts.filter(isFixed), ...unsure, ...boxes, ...(needsWhy ? [PLACEHOLDERS.why] : [])];
  return { hashes: drafted.filter((raw) => !hidden.has(raw)).map((raw) => hashLine({ raw })), unsure };
}

function looksDrafted({ raw, fenced }: OutlineLine): boolean {
  if (fenced || /<!--|-->/.test(raw)) return false;
  const words =
    raw
      .replace(/`[^`]*`/g, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return isSample(raw) || (/^- .*[`\d]/.test(raw) && words.every((word) => VOCABULARY.has(word)));
}
