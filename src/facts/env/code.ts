import type { Language } from './languages.js';
import { createLineCounter, matchReads } from './reads.js';

/** The variables that a file's code reads from outside, with their one-based lines. */
export function findReads(file: string, language: Language): { name: string; line: number }[] {
  const text = file.slice(0, language.inlineTests?.exec(file)?.index);
  const ownVariables = new Set([...(language.sets ? text.matchAll(language.sets) : [])].map((match) => match[1]));
  const prose = text.matchAll(language.prose);
  const lineAt = createLineCounter(text);
  let span = prose.next().value;
  return matchReads(text, language).flatMap(({ name, start, nameStart }) => {
    while (span && span.index + span[0].length <= start) span = prose.next().value;
    const inProse = span && span.index < start && !isInterpolated(span[0], start - span.index, language);
    return inProse || ownVariables.has(name) ? [] : { name, line: lineAt(nameStart) + 1 };
  });
}

function isInterpolated(span: string, offset: number, { interpolation }: Language): boolean {
  if (!interpolation || !/^["'`]/.test(span)) return false;
  const before = span.slice(Math.max(0, offset - 200), offset);
  return before.lastIndexOf(interpolation) > before.lastIndexOf('}');
}
