import type { Language } from './languages.js';
import { createLineCounter, matchReads, type Read } from './reads.js';

/** The variables that a file's code reads from outside, with their one-based lines. */
export function findReads(file: string, language: Language): { name: string; line: number }[] {
  const text = file.slice(0, language.inlineTests?.exec(file)?.index);
  const ownVariables = new Set([...(language.sets ? text.matchAll(language.sets) : [])].map((match) => match[1]));
  const prose = text.matchAll(language.prose);
  const lineAt = createLineCounter(text);
  let span = prose.next().value;
  return matchReads(text, language).flatMap(({ name, start, nameStart }, index, reads) => {
    while (span && span.index + span[0].length <= start) span = prose.next().value;
    const inProse = span && span.index < start && !isInterpolated(span[0], start - span.index, language);
    const isAside = inProse || ownVariables.has(name) || isSecondName(text, start, reads[index - 1]);
    return isAside ? [] : { name, line: lineAt(nameStart) + 1 };
  });
}

function isInterpolated(span: string, offset: number, { interpolation }: Language): boolean {
  if (!interpolation || !/^["'`]/.test(span)) return false;
  const before = span.slice(Math.max(0, offset - 200), offset);
  return before.lastIndexOf(interpolation) > before.lastIndexOf('}');
}

/** In `x = env.NEW || env.OLD`, the example need only list the first. */
function isSecondName(text: string, start: number, previous: Read | undefined): boolean {
  if (!previous || start - previous.start > 200) return false;
  const between = text.slice(previous.nameStart + previous.name.length, start);
  const lead = text.slice(Math.max(0, previous.start - 40), previous.start);
  return /^["'\])]*\s*(?:\|\||\?\?|or)\s*(?:os\.)?$/.test(between) && /[=:]\s*(?:os\.)?$/.test(lead);
}
