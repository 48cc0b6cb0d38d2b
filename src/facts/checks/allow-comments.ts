import { ALLOW_COMMENT, addedLines, removedLines } from '../../helpers/hunks.js';
import type { WeakenedCheck } from '../../model/checks.js';
import type { ClassifiedFile } from '../../model/evidence.js';

/** Where `install --standalone` puts our code and pages, which name the comment. */
const OWN_COPY = '.agents/skills/change-summary/engine/';

/** The allow comments that a change adds; one that only moved, or whose line was reindented, is not new. */
export function findAllowComments(file: ClassifiedFile): WeakenedCheck[] {
  const added = addedLines(file).filter(({ text }) => text.includes(ALLOW_COMMENT));
  if (added.length === 0) return [];
  const old = new Set(removedLines(file).map(({ text }) => text.trim()));
  return added.flatMap(({ text, number }) => {
    const [code = '', rest = ''] = text.split(ALLOW_COMMENT);
    // In quotes of its own it is only mentioned, as in a manual.
    const isQuoted = /^[`'"]/.test(rest) && /[`'"](?:#|\/\/)? ?$/.test(code.slice(-4));
    if (old.has(text.trim()) || (isQuoted && (file.kind === 'docs' || file.path.startsWith(OWN_COPY)))) return [];
    const why = rest
      .replace(/\*\/.*|-->.*/, '')
      .replace(/^\W+/, '')
      .trim();
    return { kind: 'allowance', path: file.path, line: number, subject: '', after: why || undefined };
  });
}
