import { dataFormatOf } from '../../code/data.js';
import { languageOf } from '../../code/languages/index.js';
import { counted } from '../../helpers/text.js';
import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { SyntaxFault } from '../../model/syntax.js';
import type { RepositoryContext } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { findLoneBracket, shiftsBrackets } from './brackets.js';
import { findDockerfileFault } from './dockerfile.js';
import { isDockerfile, isXmlProject } from './formats.js';
import { findIndentationFault, mayMisindent } from './indentation.js';
import { findPastedFault, findPastedLine } from './pasted.js';

const MOST_FILES = 300;
const MOST_CHARACTERS = 5_000_000;

export async function collect({ concerned, code, need, skip }: RepositoryContext): Promise<SyntaxFault[]> {
  // Source is parsed for its symbols anyway. Other code is worth a parser only if its hunks look wrong.
  const unparsed = new Set((await need(symbolsCollector)).unparsed);
  const mayNotParse = ({ path, kind, hunks = [] }: ClassifiedFile) =>
    kind === 'source' ? unparsed.has(path) : shiftsBrackets(hunks);
  const isMisindented = ({ path, hunks = [] }: ClassifiedFile) => languageOf(path) === 'python' && mayMisindent(hunks);
  const suspects = concerned.filter(
    (file) => !languageOf(file.path) || findPastedLine(file) || mayNotParse(file) || isMisindented(file),
  );
  if (suspects.length > MOST_FILES)
    skip(`${counted(suspects.length - MOST_FILES, 'file')} past the limit of ${MOST_FILES}`);

  async function findFault(file: ClassifiedFile) {
    const before = () => code.before.read(file.oldPath ?? file.path);
    const after = await code.after.read(file.path);
    if (after === undefined) return undefined;
    if (after.length > MOST_CHARACTERS) return void skip('too large to parse (over 5 MB)', file.path);
    if (dataFormatOf(file.path)) return (await import('./data.js')).findDataFault(file, before, after);
    if (isXmlProject(file.path)) return (await import('./xml.js')).findXmlFault(await before(), after);
    if (isDockerfile(file.path)) {
      const fault = findDockerfileFault(after);
      return fault && !findDockerfileFault((await before()) ?? '') ? fault : undefined;
    }
    if (findPastedLine(file)) return findPastedFault(file, after);
    // The hunks' brackets may have stood in strings.
    const isParsed = mayNotParse(file) && (file.kind === 'source' || findLoneBracket(file.path, after));
    const fault = isParsed && (await (await import('./code.js')).findCodeFault(file, (await before()) ?? '', after));
    if (fault || !isMisindented(file)) return fault;
    const misindented = findIndentationFault(file.path, after);
    return misindented && !findIndentationFault(file.path, (await before()) ?? '') ? misindented : undefined;
  }

  const faults = suspects.slice(0, MOST_FILES).map(async (file) => {
    const fault = await findFault(file).catch((error) => void skip(messageOf(error), file.path));
    return fault ? { path: file.path, ...fault } : [];
  });
  return (await Promise.all(faults)).flat();
}
