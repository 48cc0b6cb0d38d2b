import { posix } from 'node:path';
import { classifyPath } from '../../../code/paths/classify.js';
import { groupBy } from '../../../helpers/groups.js';
import type { WeakenedCheck } from '../../../model/checks.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { RepositoryContext } from '../../collector.js';
import { holdsScripts, runsCommands } from '../files.js';
import { readSteps, type Step } from './read.js';
import { checkOf, covers, isRoutine } from './tools.js';

interface Sides {
  file: ClassifiedFile;
  before: Step[];
  after: Step[];
}

const DOES_NOTHING = /^(?:exit 0|true|:|echo\b.*|printf\b.*)$/;
const MOST_PIPELINES = 100;

/** The tests and linters that a change stops running, or whose failure no longer counts. */
export async function compareSteps(context: RepositoryContext): Promise<WeakenedCheck[]> {
  const { files, code } = context;
  const all: Sides[] = [];
  for (const file of files.filter(runsCommands)) {
    const [before, after] = await Promise.all([
      readSteps(file.oldPath ?? file.path, code.before),
      readSteps(file.path, code.after),
    ]);
    if (before && after) all.push({ file, before, after });
  }
  const found: WeakenedCheck[] = [];
  for (const sides of all) {
    const emptied = findEmptiedScripts(sides);
    const isTold = (step: Step) => emptied.some(({ subject }) => subject === step.script);
    found.push(...emptied, ...findExcused(sides));
    for (const step of findRemoved(sides, all).filter((step) => !isTold(step))) {
      if (await isStillRun(step, sides.file, context)) continue;
      found.push({ kind: 'step-removed', path: sides.file.path, subject: step.command });
    }
  }
  return found;
}

function findEmptiedScripts({ file, before, after }: Sides): WeakenedCheck[] {
  return [...groupBy(after, ({ script }) => script ?? '')].flatMap(([script, steps]) => {
    if (!script || !steps.every(({ command }) => DOES_NOTHING.test(command))) return [];
    // The script that `npm init` writes only says that there are no tests, and fails.
    const former = before.filter((step) => step.script === script && !/^(?:exit|true|echo|:)\b/.test(step.command));
    const step = former.find(({ check }) => check) ?? (checkOf(`npm run ${script}`) && former[0]);
    return step
      ? { kind: 'script-emptied', path: file.path, line: steps[0].line, subject: script, before: step.command }
      : [];
  });
}

/** A step that is new, and allowed to fail from the start, takes nothing away. One excuse gives one finding. */
function findExcused({ file, before, after }: Sides): WeakenedCheck[] {
  const count = (steps: Step[], like: Step, excused: boolean) =>
    steps.filter((step) => isSame(step, like) && Boolean(step.excuse) === excused).length;
  const byLine = new Map<number, WeakenedCheck>();
  for (const step of after) {
    const { excuse } = step;
    if (!excuse || !isCheck(step) || byLine.has(excuse.line)) continue;
    if (
      before.some((old) => old.command === step.command && old.excuse) &&
      !before.some((old) => old.command === step.command && !old.excuse)
    )
      continue;
    if (
      count(after, step, false) >= count(before, step, false) ||
      count(after, step, true) <= count(before, step, true)
    )
      continue;
    byLine.set(excuse.line, {
      kind: excuse.kind,
      path: file.path,
      line: excuse.line,
      subject: step.command,
      after: excuse.text,
    });
  }
  return [...byLine.values()];
}

/** Those for which the change brings nothing that could be their successor. */
function findRemoved({ file, before, after }: Sides, all: Sides[]): Step[] {
  // A manifest or a Makefile goes with its project.
  if (file.status === 'deleted' && file.kind !== 'ci') return [];
  const gained = all.flatMap((sides) =>
    sides.after.filter(
      (step) => !sides.before.some((old) => old.command === step.command && old.folder === step.folder),
    ),
  );
  const hasSuccessor = ({ check }: Step) =>
    gained.some((step) => (step.check ? step.check.family === check?.family : !isRoutine(step.command)));
  const gone = before.filter(
    (step) =>
      step.check &&
      !step.excuse &&
      !after.some((now) => isSame(now, step) || covers(now.check, step.check)) &&
      !hasSuccessor(step),
  );
  return gone.filter((step, index) => gone.findIndex((other) => isSame(other, step)) === index);
}

/** Whether another pipeline runs it, or its folder went too, so that nothing is left to check. */
async function isStillRun(step: Step, file: ClassifiedFile, { code }: RepositoryContext): Promise<boolean> {
  if (holdsScripts(file.path)) return false;
  // Scripts call one another for convenience. What must pass is what CI calls.
  if (file.kind !== 'ci' && /^\S*\/\S+$/.test(step.command)) return true;
  const files = await code.after.files();
  if (step.folder && !step.folder.includes('$') && !files.hasFolder(posix.join(step.folder, '.'))) return true;
  const holders = await code.after.search(step.check?.name.split(' ').slice(0, 1) ?? [], ['yml', 'yaml']);
  for (const path of holders.filter((path) => classifyPath(path) === 'ci').slice(0, MOST_PIPELINES)) {
    if ((await readSteps(path, code.after))?.some((other) => isSame(other, step) && !other.excuse)) return true;
  }
  return false;
}

/** In a script called `test`, any command is one. */
function isCheck({ check, script, command }: Step): boolean {
  return Boolean(
    check ??
      (script &&
        !DOES_NOTHING.test(command) &&
        !/^(?:rm|rimraf|kill|pkill|docker|mkdir)\b/.test(command) &&
        checkOf(`npm run ${script}`)),
  );
}

function isSame(a: Step, b: Step): boolean {
  return a.folder === b.folder && (a.check ? a.check.name === b.check?.name : a.command === b.command);
}
