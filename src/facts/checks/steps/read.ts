import type { Codebase } from '../../../code/codebase.js';
import { asNode, entryOf } from '../../../code/data/values.js';
import { type Data, dataFormatOf, type Leaf, tryParseData } from '../../../code/data.js';
import { splitCommands } from '../../../code/shell.js';
import { holdsScripts } from '../files.js';
import { type Check, checkOf } from './tools.js';

/** One simple command that a file runs. */
export interface Step {
  command: string;
  line: number;
  check: Check | undefined;
  /** The script that holds it, in a manifest. */
  script?: string;
  /** The folder that it runs in, where the step names one. */
  folder?: string;
  /** What keeps it from failing the build, as written. */
  excuse?: { kind: 'failure-ignored' | 'step-disabled'; text: string; line: number };
}

const COMMAND_KEYS = ['run', 'script', 'before_script', 'command', 'commands', 'cmd', 'cmds', 'bash', 'pwsh', 'entry'];

/** Settings of a step or job, by their key and value. */
const EXCUSES: [kind: NonNullable<Step['excuse']>['kind'], key: string, value: RegExp][] = [
  ['failure-ignored', 'continue-on-error', /^(?:true|\$\{\{ ?true ?\}\})$/],
  ['failure-ignored', 'allow_failure', /^true$/],
  ['failure-ignored', 'continueOnError', /^true$/],
  ['failure-ignored', 'soft_fail', /^true$/],
  ['failure-ignored', 'failure', /^ignore$/],
  ['step-disabled', 'if', /^(?:\$\{\{ ?)?false\b(?! \|\|)/],
  ['step-disabled', 'when', /^(?:never|manual)$/],
  ['step-disabled', 'stages', /^manual$/],
  ['step-disabled', 'enabled', /^false$/],
  ['step-disabled', 'condition', /^false$/],
  ['step-disabled', 'skip', /^true$/],
];
/** What follows a command: `|| true` within its own list, or a last `; exit 0`. */
const IGNORES_FAILURE =
  /(?<!;.*)\|\| *(?:(?:\/bin\/)?true\b|:(?= |$)|exit 0|echo\b(?!.*(?:\bexit|\bfalse|>>)))|; ?(?:true|exit 0) *$/;
const NEVER_FAILS = /--exit-zero|--issues-exit-code[= ]0/;
const SKIPS_TESTS = /-D(?:skipTests|maven\.test\.skip)(?:=true)?(?= |$)|(?<= )-x test\b/;
/** Actions that are a check in themselves. */
const CHECK_ACTION = /\/(golangci-lint|ruff|staticcheck|shellcheck|hadolint)-action@/;

/** Undefined where the file cannot be read, which is not the same as running nothing. */
export async function readSteps(path: string, codebase: Codebase): Promise<Step[] | undefined> {
  const text = await codebase.read(path);
  if (text === undefined) return [];
  if (!dataFormatOf(path)) return stepsIn(text.replace(/^(\t-?)@|^[ \t]*commands ?=/gm, '$1'), 1);
  const data = await tryParseData(path, text);
  return data?.leaves().flatMap((leaf) => (holdsScripts(path) ? stepsOfScript(leaf) : stepsOfPipeline(leaf, data)));
}

function stepsOfScript({ keys: [section, script], value, line }: Leaf): Step[] {
  if (section !== 'scripts' || typeof value !== 'string') return [];
  return stepsIn(value || ':', line).map((step) => ({ ...step, script }));
}

function stepsOfPipeline({ keys, value, line, document }: Leaf, data: Data): Step[] {
  const key = keys.findLast((name) => !/^\d+$/.test(name)) ?? '';
  if (typeof value !== 'string') return [];
  let steps: Step[] = [];
  if (COMMAND_KEYS.includes(key)) {
    const isBlock = /[|>][+-]?\s*$/.test(data.text.split('\n', line).at(-1) ?? '');
    steps = stepsIn(value, line + Number(isBlock));
  } else if (key === 'uses' || (key === 'id' && keys.includes('hooks')) || keys[0] === 'include') {
    const check = checkOf(key === 'id' ? value : (CHECK_ACTION.exec(value)?.[1] ?? ''));
    steps = [{ command: value.replace(/@.*/, ''), line, check }];
  }

  let node = data.documents[document];
  for (const [depth, name] of steps.length > 0 ? keys.entries() : []) {
    for (const [kind, setting, pattern] of EXCUSES) {
      const given = String(entryOf(node, setting));
      // A later step may fail in its place, once the logs are saved.
      if (!pattern.test(given) || data.text.includes(`steps.${entryOf(node, 'id')}.outcome`)) continue;
      const excuse = {
        kind,
        text: `${setting}: ${given}`,
        line: data.lineOf([...keys.slice(0, depth), setting], document),
      };
      for (const step of steps) step.excuse ??= excuse;
    }
    const folder = asNode(node)['working-directory'];
    if (typeof folder === 'string') for (const step of steps) step.folder = folder;
    node = entryOf(node, name);
  }
  return steps;
}

/** In a Makefile, a leading `-` ignores a failure. */
function stepsIn(script: string, firstLine: number): Step[] {
  return splitCommands(script).map(({ text, line: offset, rest }) => {
    const [command, line] = [text.replace(/^-(?=[\w$./])/, ''), firstLine + offset];
    const outsideSubshells = rest.replace(/\([^()]*\)/g, '()');
    const ignoring =
      command === text ? (NEVER_FAILS.exec(command) ?? IGNORES_FAILURE.exec(outsideSubshells))?.[0] : '-';
    const skipping = SKIPS_TESTS.exec(command)?.[0];
    const step: Step = { command, line, check: checkOf(command) };
    if (ignoring) step.excuse = { kind: 'failure-ignored', text: ignoring, line };
    if (skipping) step.excuse = { kind: 'step-disabled', text: skipping, line };
    return step;
  });
}
