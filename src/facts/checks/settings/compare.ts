import type { Codebase } from '../../../code/codebase.js';
import { groupBy } from '../../../helpers/groups.js';
import { addedLines, removedLines } from '../../../helpers/hunks.js';
import type { HunkLine } from '../../../model/change.js';
import type { WeakenedCheck } from '../../../model/checks.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { RepositoryContext } from '../../collector.js';
import { holdsSettings, runsCommands, updatesPackages } from '../files.js';
import { findExcludedTests } from './excluded-tests.js';
import { directionsIn } from './known.js';
import { addsRules, COMPARISONS, type Loosened, missingFrom, type Values } from './loosened.js';
import { readOptions, readSettings, type Setting } from './read.js';

/** A shared config, or a block of rules for tests alone. */
const BRINGS_RULES = /\bimport\b|require\(|\.configs\b|\b(?:files|includes?)\b.*\b(?:tests?|spec)\b/;

/** The limits, strictness and exclusions that a change loosens. */
export async function compareSettings(context: RepositoryContext): Promise<WeakenedCheck[]> {
  const { concerned, files, code } = context;
  const updatesTools = files.some(updatesPackages);
  const found: WeakenedCheck[] = [];
  for (const file of concerned.filter((each) => holdsSettings(each) || runsCommands(each))) {
    if (file.status === 'added' || file.status === 'deleted') continue;
    const [before, after] = await Promise.all([
      read(file.oldPath ?? file.path, file, code.before),
      read(file.path, file, code.after),
    ]);
    if (!before || !after) continue;
    const directionOf = directionsIn(file.path);
    const changed = changedValues(before, after);
    const extendsOthers = changed.some(({ key }) => /(?:^|\.)(?:extends?|includes|inherit_\w+)$/.test(key));
    const selectsMore = changed.some((values) => addsRules(directionOf(values.key), values));
    const bringsRules =
      updatesTools || extendsOthers || selectsMore || addedLines(file).some(({ text }) => BRINGS_RULES.test(text));
    const isStrict = after.some(({ key, value }) => /(?:^|\.)strict$/.test(key) && /^true$/i.test(value));

    const loosened: Loosened[] = [];
    for (const values of changed) {
      const direction = directionOf(values.key);
      if (!direction || isRenamed(values, changed) || isMovedHere(values, file, files)) continue;
      if (direction === 'excluded') {
        loosened.push(...(await findExcludedTests(values, file, context)));
        continue;
      }
      const mayBeInherited =
        updatesTools ||
        after.some(({ key }) => key === 'extends') ||
        extendsOthers ||
        wentWithItsCommand(values, file) ||
        isWrittenAnew(values, values.after.length > 0 ? files.filter((other) => other !== file) : files);
      loosened.push(
        ...[COMPARISONS[direction](values, { isStrict, mayBeInherited, bringsRules })].flatMap((each) => each ?? []),
      );
    }
    // Four thresholds lowered together are one act.
    for (const [first, ...others] of groupBy(loosened, ({ kind }) => kind).values()) {
      found.push({
        ...first,
        path: file.path,
        ...(others.length > 0 && { others: others.map(({ subject }) => subject) }),
      });
    }
  }
  return found;
}

async function read(path: string, file: ClassifiedFile, codebase: Codebase): Promise<Setting[] | undefined> {
  const source = await codebase.open(path);
  const settings = holdsSettings(file) ? await readSettings(path, codebase) : [];
  return source && settings && [...settings, ...readOptions(source)];
}

function changedValues(before: Setting[], after: Setting[]): Values[] {
  const [old, now] = [groupBy(before, ({ key }) => key), groupBy(after, ({ key }) => key)];
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((key) => ({ key, before: old.get(key) ?? [], after: now.get(key) ?? [] }))
    .filter(
      (values) => missingFrom(values.before, values.after).length + missingFrom(values.after, values.before).length > 0,
    );
}

/** As from `ruff.ignore` to `ruff.lint.ignore`, or from `semi` to `@stylistic/semi`. */
function isRenamed({ key, before, after }: Values, changed: Values[]): boolean {
  const namesakes = changed.filter((other) => other.key !== key && lastWord(other.key) === lastWord(key));
  if (before.length === 0) return namesakes.some((other) => other.after.length === 0);
  return after.length === 0 && namesakes.some((other) => other.before.length === 0);
}

/** As from `-A clippy::too_many_lines` in a workflow to `too_many_lines = "allow"` in a manifest. */
function isMovedHere({ key, before }: Values, file: ClassifiedFile, files: ClassifiedFile[]): boolean {
  const word = lastWord(key);
  const lost = (other: ClassifiedFile) =>
    removedLines(other).some(({ text }) => text.replaceAll('-', '_').includes(word.replaceAll('-', '_')));
  return (
    before.length === 0 && /\w[-_]\w|[a-z][A-Z]/.test(word) && files.some((other) => other !== file && lost(other))
  );
}

function isWrittenAnew({ key }: Values, files: ClassifiedFile[]): boolean {
  const word = lastWord(key).replace(/^(?:--)?(?:cov-)?fail.under/, 'under');
  // A line that was commented out holds the word too.
  const holdsWord = ({ text }: HunkLine) => text.includes(word) && !/^\s*(?:\/[/*]|#|<!--)/.test(text);
  return files.some((file) => (holdsSettings(file) || runsCommands(file)) && addedLines(file).some(holdsWord));
}

/** The loss of a whole command is told among the steps. */
function wentWithItsCommand({ key, before: [option] }: Values, file: ClassifiedFile): boolean {
  const command =
    removedLines(file)
      .find(({ number }) => number === option?.line)
      ?.text.split(/ --?\w| -- /)[0] ?? '';
  return key.startsWith('-') && !addedLines(file).some(({ text }) => text.includes(command.trim()));
}

function lastWord(key: string): string {
  return key.replace(/\.Enabled$/, '').replace(/.*[./]/, '');
}
