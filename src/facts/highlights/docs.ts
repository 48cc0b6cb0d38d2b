import { isMarkdown } from '../../code/languages/index.js';
import { groupBy } from '../../helpers/groups.js';
import type { HunkLine } from '../../model/change.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { retouchedIn } from './difference.js';
import { firstSentence, isProse } from './prose.js';
import { addedIn, type Reading, removedIn } from './reading.js';

interface Heading {
  title: string;
  line: number;
}

const CHANGELOG = /(?:^|\/)(?:change-?log|changes|history|news|release[-_]?notes)(?:\.(?:mdx?|rst|txt|adoc))?$/i;
/** Folders that hold one entry in each file. */
const FRAGMENT =
  /(?:^|\/)(?:\.changesets?|\.changes|changelog\.d|newsfragments|changelogs\/unreleased)\/(?!readme|config)[^/]+$/i;
const BULLET = /^\s{0,3}(?:[-*+]|\d+\.) +/;
const UNDERLINE = /^([=~^"+*-])\1{2,}\s*$/;
const FEWEST_WORDS = 5;
const LONGEST_PARAGRAPH = 1000;

export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path) || FRAGMENT.test(path);
}

export function fromChangelog(reading: Reading, isOld: (text: string) => boolean): DetailedHighlight[] {
  const { path, status } = reading.file;
  const isFragment = FRAGMENT.test(path);
  if (isFragment && status !== 'added') return [];
  const lines = addedIn(reading);
  const frontMatter =
    isFragment && lines[0]?.text === '---' ? lines.findIndex((line, at) => at && line.text === '---') : -1;
  const old = retouchedNumbers(reading);
  const paragraphs = paragraphsOf(lines.slice(frontMatter + 1));
  const entries = isFragment
    ? paragraphs.slice(0, 1)
    : paragraphs.filter(({ text, number }) => BULLET.test(text) && !old.has(number));
  return entries.flatMap(({ text, number }): DetailedHighlight[] => {
    const subject = firstSentence(
      withoutMarkup(text).replace(/(?: *\([^()]*(?:#\d+|\b[\da-f]{7})[^()]*\)){1,4}[ .-]*$/, ''),
    );
    if (!isProse(subject, 2) || subject.includes('their first contribution') || isOld(subject)) return [];
    return [highlightOf('changelog', 'added', subject, { path, line: number })];
  });
}

/** Headings that came, went or were reworded, and the sections that gained a sentence. */
export async function fromPage(reading: Reading, isOld: (text: string) => boolean): Promise<DetailedHighlight[]> {
  const { file, before, after } = reading;
  const { path } = file;
  const [old, now] = await Promise.all([outline(path, before.text), outline(path, after.text)]);
  const keyOf = ({ title }: Heading) => title.toLowerCase().replace(/[ -]/g, '');
  const onlyIn = (page: typeof now, other: typeof now, lines: HunkLine[]) => {
    const [numbers, titles] = [new Set(lines.map(({ number }) => number)), new Set(other.headings.map(keyOf))];
    return page.headings.filter((heading) => numbers.has(heading.line) && !titles.has(keyOf(heading)));
  };
  const [gone, come] = [onlyIn(old, now, removedIn(reading)), onlyIn(now, old, addedIn(reading))];
  const common = { topic: 'heading', breaking: false, path } as const;
  const isRenamed = gone.length === 1 && come.length === 1 && file.additions + file.deletions < 10;
  const retouched = retouchedNumbers(reading);
  const formers = come.map(({ line }) => gone.find((old) => isRenamed || old.line === retouched.get(line)));
  const headings = come.map(({ title, line }, index): DetailedHighlight => {
    const before = formers[index]?.title;
    return { ...common, subject: title, line, action: before ? 'renamed' : 'added', before };
  });
  if (isRenamed) return headings;
  const prose = addedIn(reading).filter(
    ({ number }) => !retouched.has(number) && !now.fences.some(([first, last]) => first <= number && number <= last),
  );
  const sections = groupBy(paragraphsOf(prose), ({ number }) => now.headings.findLast(({ line }) => line <= number));
  const openings = new Map(
    Array.from(sections, ([section, paragraphs]) => {
      const body = paragraphs.filter(({ number }) => number !== section?.line);
      return [section, body.flatMap(({ text }) => sentencesOf(text)).find((sentence) => !isOld(sentence))];
    }),
  );
  return [
    ...headings.map((heading, index) => ({ ...heading, purpose: index === 0 ? openings.get(come[0]) : undefined })),
    ...gone
      .filter((old) => !formers.includes(old))
      .map(({ title }): DetailedHighlight => ({ ...common, subject: title, action: 'removed' })),
    ...[...openings].flatMap(([section, after]): DetailedHighlight[] =>
      after && headings[come.indexOf(section as Heading)]?.action !== 'added'
        ? [{ ...common, action: 'changed', subject: section?.title ?? path, after, line: section?.line }]
        : [],
    ),
  ];
}

/** From a line's new number to its old one. */
function retouchedNumbers({ blocks }: Reading): Map<number, number> {
  return new Map(Array.from(retouchedIn(blocks), ([now, old]) => [now.number, old.number]));
}

/** Those that can stand alone: not the end of a sentence, nor one that leads to a block of code. */
function sentencesOf(paragraph: string): string[] {
  const isItem = BULLET.test(paragraph) || paragraph.startsWith('|');
  const sentences = withoutMarkup(paragraph.replace(/^\| *| *\|$/g, '').replace(/ +\| +/g, ': ')).split(
    /(?<=[.!?]) (?=\p{Lu})/u,
  );
  return sentences
    .filter((text) => !text.endsWith(':') && (isItem || /^[\p{Lu}`]/u.test(text)))
    .map(firstSentence)
    .filter((text) => isProse(text, FEWEST_WORDS));
}

async function outline(path: string, text: string): Promise<{ headings: Heading[]; fences: [number, number][] }> {
  if (isMarkdown(path)) {
    const { headings, fences } = (await import('../../code/markdown.js')).readMarkdown(text);
    return {
      fences,
      headings: headings.map(({ title, line }) => ({ title: firstSentence(withoutMarkup(title)), line })),
    };
  }
  const lines = text.split('\n');
  const headings = lines.flatMap((line, index) => {
    const title = UNDERLINE.test(lines[index + 1] ?? '') ? line : /^=+ (.+)/.exec(line)?.[1];
    return title && /\w/.test(title) ? { title: withoutMarkup(title), line: index + 1 } : [];
  });
  return { headings, fences: [] };
}

/** Neighbouring lines as one, numbered by the first. A bullet or a heading starts another. */
function paragraphsOf(lines: HunkLine[]): { text: string; number: number }[] {
  const paragraphs: { text: string; number: number }[] = [];
  for (const [index, { text, number }] of lines.entries()) {
    const [open, previous] = [paragraphs.at(-1), lines[index - 1]];
    const goesOn =
      previous?.number === number - 1 && !/^\s*(?:[-*+#|]|\d+\.) /.test(text) && !previous.text.startsWith('#');
    if (open && goesOn) open.text = `${open.text} ${text.trim()}`.slice(0, LONGEST_PARAGRAPH);
    else paragraphs.push({ text, number });
  }
  return paragraphs;
}

/** Keeps `code`, which drafts show as such. */
export function withoutMarkup(text: string): string {
  return text
    .replace(BULLET, '')
    .replace(/!\[[^[\]]{0,200}\]\([^()]{0,500}\)/g, '')
    .replace(/(?<![\w\]])\[([^[\]]{0,200})\](?:\([^()]{0,500}\)|\[[^[\]]{0,99}\])/g, '$1')
    .replace(/(?<![\w`])`(?! )([^`<]{1,200}?)(?: <[^>]{1,500}>)?`__?(?![\w`])/g, '$1')
    .replace(/(?<![\w)])\*\*(?=[\p{L}`])([^*]{1,200})\*\*/gu, '$1')
    .replace(/^> |\{ ?#[\w-]+ ?\}|:\w{1,20}:(?=`)/g, '')
    .replaceAll('``', '`')
    .trim();
}
