// These lines stand in people's hooks and configs, so every release must keep recognising them.

export const HOOK_NAMES = ['prepare-commit-msg', 'pre-push'] as const;

export type HookName = (typeof HOOK_NAMES)[number];

/** For a hook in git's default folder, where the runner lies beside it. pre-commit appends `.legacy` to a hook. */
export const NEARBY_CALL = '[ ! -f "${0%.legacy}.change-facts" ] || . "${0%.legacy}.change-facts"';

/** For a script anywhere else. It holds no path of this machine, and does nothing in a clone without a runner. */
export function portableCall(name: HookName): string {
  return `cf_hook="$(git rev-parse --git-common-dir)/hooks/${name}.change-facts"; [ ! -f "$cf_hook" ] || . "$cf_hook"`;
}

/** Whether a script starts change-facts, through one of our lines or through one that someone wrote by hand. */
export function callsChangeFacts(script: string): boolean {
  return script
    .split('\n')
    .some((line) => !/^\s*#/.test(line) && /\.change-facts"|change-facts(\.cjs"?)?( hook |\/hooks\/)/.test(line));
}
