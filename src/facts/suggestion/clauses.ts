import { isWhole } from '../highlights/index.js';

/** Where a sentence can end early and still be true to itself. */
const CLAUSE = /[,;:] | [-–—(]| (?:so|because|instead|rather|but|and|which|while|even|when|if|without) /g;
const PHRASE = / (?:in(?! line| place| order)|for|on|from|after|by|during|via|to (?:avoid|prevent|keep)) /g;
/** After one of these, the rest of a sentence decides what it means. */
const QUALIFIED = /\b(?:not|no|never|only|cannot|unless)\b|n't\b|^(?:if|when|as|on|for|in|with) /i;
/** A comment that starts so says what the code now does, as a subject would. */
const VERBS = new Set(
  `accept allow append avoid cache capture clamp clear defer detect disable drop emit enable enforce ensure escape exclude
  fall filter force guard handle hide ignore include inject keep limit normalize omit perform persist prefer prepend
  preserve prevent reject remove render replace reset restore retry reuse sanitize serve show skip sort stop strip
  support treat trim use validate wait`.split(/\s+/),
);

/** The sentence, then ever shorter beginnings of it. */
export function clausesOf(sentence: string): string[] {
  const cutAt = (pattern: RegExp) =>
    Array.from(sentence.matchAll(pattern), ({ index }) => sentence.slice(0, index)).reverse();
  const early = [...cutAt(CLAUSE), ...cutAt(PHRASE)].filter((start) => !QUALIFIED.test(start));
  const starts = [...cutAt(/[;:] | (?:so|because) /g), ...early].sort((a, b) => b.length - a.length);
  const whole = [sentence, ...starts.filter(isStatement)].filter(isWhole);
  return whole.map((text) => text.replace(/^[A-Z](?=[a-z]+ )/, (letter) => letter.toLowerCase()));
}

/** The same in quotes, with a mark where the sentence goes on. */
export function quotesOf(sentence: string): string[] {
  return clausesOf(sentence).map(
    ({ length }) => `"${sentence.slice(0, length)}${length < sentence.length ? '…' : ''}"`,
  );
}

export function isStatement(text: string): boolean {
  return text.split(' ').length >= 3;
}

/** It has a verb: "rejects empty carts" says what the code does, and "truncate invalid max" only names a case. */
export function statesBehaviour(title: string): boolean {
  return isInstruction(title) || /\b(?:[a-z]+[^\Wsu]s|is|not|can|cannot|should|must) \w/i.test(title);
}

export function isInstruction(text: string): boolean {
  return VERBS.has(/^(?:(?:always|only|never|don't|do not) )?(\w+) /.exec(text.toLowerCase())?.[1] ?? '');
}

/** "should skip archived items" and "skips archived items" both give "skip archived items". */
export function asInstruction(title: string): string {
  return title
    .replace(/^(?:(?:it )?should |does )?not (?!(?:found|\w+ed)\b)/i, 'do not ')
    .replace(/^(?:it )?should /i, '')
    .replace(/^(\w+)s(?= )/, (word, stem) => (VERBS.has(stem.toLowerCase()) ? stem : word));
}
