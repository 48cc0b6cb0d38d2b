import { dataFormatOf } from '../../code/data.js';
import { isEditedCode } from '../../code/languages/index.js';
import { isExample, isFixture } from '../../code/paths/roles.js';
import { changesLines, isRegularFile } from '../../helpers/hunks.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { SyntaxFault } from '../../model/syntax.js';
import type { Collector } from '../collector.js';
import { isDockerfile, isXmlProject } from './formats.js';
import { findPastedLine } from './pasted.js';

const BROKEN_ON_PURPOSE = /(?:^|[/._-])(?:invalid|broken|malformed|corrupt(?:ed)?|bad|syntax[-_]?errors?)[/._-]/i;

export const syntaxCollector: Collector<SyntaxFault[]> = {
  check: 'syntax',
  empty: [],
  // A conflict has a rule of its own.
  concerns: (file) =>
    ((!file.addsMarkers && (isData(file) || isCode(file))) || (isEditedCode(file) && !!findPastedLine(file))) &&
    !isFixture(file.path) &&
    !isBrokenOnPurpose(file.path),
  load: () => import('./collect.js'),
  wholeTree: true,
};

function isBrokenOnPurpose(path: string): boolean {
  return BROKEN_ON_PURPOSE.test(path) || (isExample(path) && /error/i.test(path));
}

function isData(file: ClassifiedFile): boolean {
  const { path, kind, status } = file;
  if (status === 'deleted' || !isRegularFile(file) || !changesLines(file)) return false;
  const format = dataFormatOf(path);
  // Other lockfiles are large, and the check of dependencies reads them anyway.
  if (kind === 'lockfile') return format === 'json';
  if (kind === 'test' || kind === 'generated') return false;
  return format === 'json' || format === 'yaml' || format === 'toml' || isXmlProject(path) || isDockerfile(path);
}

function isCode(file: ClassifiedFile): boolean {
  return (file.status === 'modified' || file.status === 'renamed') && file.kind !== 'generated' && isEditedCode(file);
}
