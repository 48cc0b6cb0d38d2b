import type { Analysis } from '../model/analysis.js';
import type { FileStatus } from '../model/change.js';
import type { FileFact } from '../model/files.js';
import type { Deed, Reading } from './actions.js';
import { isInLines } from './lookup.js';
import { wordList } from './words.js';

const STATUSES: Partial<Record<Deed, FileStatus[]>> = {
  added: ['added', 'copied', 'renamed'],
  removed: ['deleted', 'renamed'],
  renamed: ['renamed', 'deleted', 'added'],
  moved: ['renamed', 'deleted', 'added'],
};
/** The file is only the source of these: "the options listed in `a.md`". */
const SOURCE = wordList(
  'defined, described, documented, listed, declared, specified, found, used, shown, introduced, like, same',
);

/** What a file is made of. */
export const PARTS = wordList(
  'example*, section*, wording, formatting, comment*, content*, heading*, instructions, text, imports, links, typo*, logic',
);

export function isFileNamed(name: string, path = ''): boolean {
  return `/${path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`);
}

/** Why the change does not do that to the file, or undefined where it may. */
export async function refuteOfFile(name: string, reading: Reading, analysis: Analysis): Promise<string | undefined> {
  const deed = deedOnFile(reading);
  if (!deed) return undefined;
  const isNamed = ({ path, oldPath }: FileFact) => isFileNamed(name, path) || isFileNamed(name, oldPath);
  const changed = analysis.report.facts.files.filter(isNamed);
  const [first] = changed;
  // "Add `a.js` to the bundle" is about a list, and "adds `a.js` for the parser" about the file.
  const isNarrowed =
    reading.rest !== '' && deed in STATUSES && deed !== 'renamed' && !/^(?:with|for) /.test(reading.rest);
  if (isNarrowed) return undefined;
  if (first) {
    const isTrue = changed.some(({ status }) => STATUSES[deed]?.includes(status) ?? true);
    return isTrue ? undefined : `is ${deed}, but it is ${first.status === 'modified' ? 'only edited' : first.status}`;
  }
  // Code that names a `tsconfig.json` may handle its users' files of that name.
  const mayBeAnybodys = !name.includes('/') && !/\.md$/i.test(name);
  if ((mayBeAnybodys || reading.rest !== '') && isInLines(name, '+- ', analysis)) return undefined;
  const exists = (await analysis.repository?.after.list())?.some((path) => isFileNamed(name, path));
  return exists ? `is ${deed}, but the change does not touch it` : undefined;
}

function deedOnFile({ deed, link, modifiers }: Reading): Deed | undefined {
  if (link === undefined) return deed === 'worked' ? 'changed' : deed === 'supplied' ? undefined : deed;
  const isEdited = {
    in: deed !== 'supplied',
    inside: true,
    within: true,
    into: true,
    from: deed === 'removed' || deed === 'moved',
    to: deed === 'added' || deed === 'moved' || modifiers === '',
    of: deed === 'changed' || PARTS.test(modifiers),
  }[link];
  return isEdited && !SOURCE.test(modifiers) ? 'changed' : undefined;
}
