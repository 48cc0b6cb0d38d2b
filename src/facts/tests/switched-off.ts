import { classifyPath } from '../../code/paths/classify.js';
import { isFixture } from '../../code/paths/roles.js';
import { addedLines } from '../../helpers/hunks.js';
import { nameOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { frameworksOf } from './frameworks.js';

const SUFFIX = /\.(?:skip(?:ped)?|disabled?|ignored?|off|bak|old|broken|txt)$/i;
/** Only where the runner goes by a file's first letters. */
const PREFIX = /^(?:(?:skip(?:ped)?|disabled?|broken|x)_?|_)(?=test_.*\.py$)|^_(?=.*_test\.go$)/i;

/** A whole file of tests that its runner now passes over: `a.test.js.skip`, `_test_a.py`, or `//go:build ignore`. */
export function isSwitchedOff(file: ClassifiedFile): boolean {
  const { path, oldPath = path, status } = file;
  if (status === 'modified')
    return path.endsWith('_test.go') && addedLines(file).some(({ text }) => text.trimEnd() === '//go:build ignore');
  const name = nameOf(path);
  return (
    status === 'renamed' &&
    name !== nameOf(oldPath) &&
    name.replace(SUFFIX, '').replace(PREFIX, '') === nameOf(oldPath) &&
    classifyPath(oldPath) === 'test' &&
    frameworksOf(oldPath) !== undefined &&
    !isFixture(oldPath)
  );
}
