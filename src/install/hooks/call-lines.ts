// These lines stand in people's hooks and configs, so every release must keep recognising them.

export const HOOK_NAMES = ['prepare-commit-msg', 'pre-push'] as const;

export type HookName = (typeof HOOK_NAMES)[number];

/** Each of these has a shim in `hooks/`, and a runner. */
export type RunnerName = HookName | 'agent-stop';

/** For a hook in git's default folder, where the runner lies beside it. pre-commit appends `.legacy` to a hook. */
export const NEARBY_CALL = '[ ! -f "${0%.legacy}.change-facts" ] || . "${0%.legacy}.change-facts"';

/** For a script anywhere else. It holds no path of this machine, and does nothing in a clone without a runner. */
export function portableCall(name: HookName): string {
  return `cf_hook="$(git rev-parse --git-common-dir)/hooks/${name}.change-facts"; [ ! -f "$cf_hook" ] || . "$cf_hook"`;
}

/**
 * For an agent's settings, which are committed. It uses this clone's runner, or else the project's or a global copy,
 * from any folder and under any login shell.
 */
export function agentCall(argument: string): string {
  const start =
    'cd "$(git rev-parse --show-toplevel)"; f="$(git rev-parse --git-common-dir)/hooks/agent-stop.change-facts"';
  const installed = `PATH="$PWD/node_modules/.bin:$PATH" change-facts hook agent-stop ${argument}`;
  return `sh -c '${start}; if [ -f "$f" ]; then sh "$f" ${argument}; else ${installed}; fi; exit 0'`;
}

/** Whether a script starts change-facts, through one of our lines or through one that someone wrote by hand. */
export function callsChangeFacts(script: string): boolean {
  return script
    .split('\n')
    .some((line) => !/^\s*#/.test(line) && /\.change-facts"|change-facts(\.cjs"?)?( hook |\/hooks\/)/.test(line));
}
