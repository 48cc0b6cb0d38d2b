import { nearest } from '../config/nearest.js';
import { PROBE } from '../model/diagnosis.js';
import { ChangeFactsError, messageOf } from '../model/errors.js';
import { inert } from '../report/terminal-text.js';
import { oneOf, sourceOptionFor, usageError } from './arguments.js';
import { HELP } from './help.js';
import { print } from './output.js';

type Load = () => Promise<{ run(args: string[]): Promise<number> }>;

const HOOKS = {
  'prepare-commit-msg': () => import('./hooks/prepare-commit-msg.js'),
  'pre-push': () => import('./hooks/pre-push.js'),
  'agent-stop': () => import('./hooks/agent-stop.js'),
} satisfies Record<string, Load>;

const COMMANDS = new Map<string, Load>([
  ['draft', () => import('./commands/draft.js')],
  ['check', () => import('./commands/check.js')],
  ['context', () => import('./commands/context.js')],
  ['allow', () => import('./commands/allow.js')],
  ['explain', () => import('./commands/explain.js')],
  ['install', () => import('./commands/install.js')],
  ['uninstall', () => import('./commands/uninstall.js')],
  ['doctor', () => import('./commands/doctor.js')],
]);

/** Gives the exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    return printFailure(error, args);
  }
}

async function dispatch(args: string[]): Promise<number> {
  const [first = '--staged', ...rest] = args;
  if (first === 'help' || args.includes('--help') || args.includes('-h')) {
    print('stdout', HELP);
    return 0;
  }
  if (first === 'hook') {
    const hook = oneOf('hook', rest[0] ?? '', Object.keys(HOOKS) as (keyof typeof HOOKS)[]);
    if (rest[1] === PROBE) return (await import('./hooks/probe.js')).run();
    return (await HOOKS[hook]()).run(rest.slice(1));
  }
  if (first.startsWith('-')) return (await import('./commands/report.js')).run(args);
  const load = COMMANDS.get(first);
  if (!load)
    throw usageError(
      `unknown command ${first} (did you mean ${sourceOptionFor(first) ?? nearest(first, [...COMMANDS.keys()])}?)`,
    );
  return (await load()).run(rest);
}

/** Gives the exit code. The arguments may be what failed, so they are searched and not parsed. */
export async function printFailure(error: unknown, args: string[]): Promise<number> {
  const { redactSecrets } = await import('../facts/secrets/index.js');
  const message = redactSecrets(messageOf(error));
  const isSystemError = error instanceof Error && 'syscall' in error;
  const code = error instanceof ChangeFactsError ? error.code : isSystemError ? 'FILE_ERROR' : 'INTERNAL';
  const format = /--format[ =](\w+)/.exec(args.join(' '))?.[1];
  const json = format ? format === 'json' : args.includes('--json') || args.includes('--pretty');
  const text = json
    ? JSON.stringify({ ok: false, error: { code, message } })
    : `change-facts: ${inert(message)}  ${code}`;
  print('stderr', `${text}\n`);
  // Any other status would stop a commit, or send an agent back for ever.
  return args[0] === 'hook' && (args[1] === 'prepare-commit-msg' || args[1] === 'agent-stop') ? 0 : 2;
}
