import type { OutlineLine } from '../code/markdown.js';
import { ANSWER, spellOutLayout } from './labels.js';
import { ownWords } from './own-words.js';

export interface Sentence {
  /** On one line, without list marks, emphasis, URLs or quotations. Code spans keep their backticks. */
  text: string;
  line: number;
}

/** Longer runs of text are cut into pieces, which bounds the work of every pattern. */
const LONGEST = 1000;
const BLOCK_START = /^\s*(?:[-*+•]\s+(?:\[x\]\s*)?|\d+[.)]\s+|#{1,6}\s+)/i;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?]\)?\s+/gi;
/** A shorter line was ended on purpose, unless the next one starts in lower case. */
const WRAPPED = 55;

/** The author's own sentences. `given` holds the lines that a template or a fresh draft supplies. */
export function sentencesOf(lines: OutlineLine[], given: Set<string>): Sentence[] {
  const blocks: Sentence[][] = [];
  let previous = '';
  for (const [index, text] of spellOutLayout(ownWords(lines, given), lines).entries()) {
    const continues =
      previous !== '' &&
      !lines[index - 1]?.heading &&
      !BLOCK_START.test(text) &&
      (previous.length >= WRAPPED || /^\s*[a-z`(]/.test(text));
    previous = text;
    if (text === '') continue;
    if (!continues) blocks.push([]);
    blocks.at(-1)?.push({ text: text.replace(BLOCK_START, '').trim(), line: index + 1 });
  }
  return blocks.flatMap(splitBlock).flatMap(withAnswer);
}

/** A heading or a question, and the "None." below it, are one statement. */
function withAnswer({ text, line }: Sentence, index: number, all: Sentence[]): Sentence[] {
  const next = all[index + 1]?.text ?? '';
  if (index > 0 && ANSWER.test(text)) return [];
  return [{ text: ANSWER.test(next) ? `${text.replace(/[\s?:.]+$/, '')}: ${next}` : text, line }];
}

function splitBlock(block: Sentence[]): Sentence[] {
  const sentences: Sentence[] = [];
  let isOpen = false;
  for (const { text, line } of block) {
    const pieces = `${text} `
      .replace(SENTENCE_END, '$&\n')
      .match(new RegExp(`.{1,${LONGEST}}(?:\\n|(?<=\\s)|$)|.{${LONGEST}}`, 'g'));
    for (const piece of pieces ?? []) {
      const last = sentences.at(-1);
      if (isOpen && last && last.text.length < LONGEST) last.text += piece;
      else sentences.push({ text: piece, line });
      isOpen = !piece.endsWith('\n');
    }
  }
  return sentences.map(({ text, line }) => ({ text: withoutMarkup(text), line }));
}

function withoutMarkup(text: string): string {
  return text
    .replace(/<[a-z]+\s+[a-z-]+="[^<>]*>/g, '')
    .replace(/\]\([^()\s]*\)/g, ']')
    .replace(/\[([^[\]]*)\]/g, (whole, label: string, at: number, all: string) =>
      /[\w/]/.test(all[at - 1] ?? '') || all[at + whole.length] === '/' ? whole : label,
    )
    .replace(/\b(?:[a-z]{2,10}:\/\/|www\.)\S+/gi, 'URL')
    .replace(/~~[^~]+~~/g, '')
    .replace(/["“]([^"“”]+)["”]/g, (_, quote: string) => (/\s/.test(quote) ? 'QUOTE' : quote))
    .replace(/\*\*(?!\/)|(?<=^|\s)[*_](?=[a-z]+[ *])|(?<=[a-z])[*_](?=[\s.,]|$)/gi, '')
    .replace(/\badded(?:\/| or )updated\b/gi, 'updated')
    .replace(/(?<=^|[,:] )0(?= new\b|\.?\s*$)/g, 'zero')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
}
