import { addedLines } from '../../helpers/hunks.js';
import type { ChangedFile } from '../../model/change.js';

const TEST_ATTRIBUTE = /^\s*#\[(?:(?:\w+::)*(?:test|rstest|test_case)\b|cfg\((?:all\()?test\b)/;

/** Whether a Rust change adds or edits tests that live beside the code. `text` is the new file, where it is known. */
export function changesInlineTests(file: ChangedFile, text: string | undefined): boolean {
  if (!file.path.endsWith('.rs')) return false;
  const lines =
    text?.split('\n').map((line, index) => ({ text: line, number: index + 1 })) ??
    (file.hunks ?? []).flat().filter((line) => line.kind !== '-');
  const added = new Set(addedLines(file).flatMap((line) => (line.text.trim() ? line.number : [])));
  let itemEnd: RegExp | undefined;
  for (const line of lines) {
    // The item under the attribute ends at the next `}` or `;` of the same indentation.
    if (!itemEnd && TEST_ATTRIBUTE.test(line.text))
      itemEnd = new RegExp(`^${/^\s*/.exec(line.text)?.[0]}(?:\\}|\\S.*;$)`);
    if (itemEnd && added.has(line.number)) return true;
    if (itemEnd?.test(line.text)) itemEnd = undefined;
  }
  return false;
}
