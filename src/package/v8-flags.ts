// V8 optimises for programs that run long. These flags affect the whole process, so only the command asks for them.

type Flags = [flag: string, usual: string][];

/** V8 would compile a regular expression again on its second use, and most of ours are used a few times. */
const REGEXP: Flags = [
  ['--regexp-tier-up-ticks=100', '--regexp-tier-up-ticks=1'],
  ['--no-regexp-peephole-optimization', '--regexp-peephole-optimization'],
];
/** Optimising wasm costs a short run more than it saves. */
const WASM: Flags = [
  ['--no-wasm-dynamic-tiering', '--wasm-dynamic-tiering'],
  ['--no-wasm-tier-up', '--wasm-tier-up'],
  ['--wasm-lazy-validation', '--no-wasm-lazy-validation'],
];
/** That of Node 24. V8 complains on stderr of a flag that it no longer knows. */
const LAST_KNOWN_V8 = 13;

let applied: Flags = [];
const builtins = new Map<string, unknown>();

/** Call it after execa has loaded its built-in modules, and before our regular expressions are made. */
export function preferQuickStart(): void {
  applied = Number.parseInt(process.versions.v8, 10) <= LAST_KNOWN_V8 ? [...REGEXP, ...WASM] : WASM;
  for (const [flag] of applied) setFlag(flag);
}

/** A code cache, whether ours or a built-in module's, holds only under the flags that it was made with. */
export function withUsualFlags<Result>(work: () => Result): Result {
  for (const [, usual] of applied) setFlag(usual);
  try {
    return work();
  } finally {
    for (const [flag] of applied) setFlag(flag);
  }
}

/** For a built-in module that not every run needs. */
export const loadBuiltin = ((name: string) => {
  if (!builtins.has(name))
    builtins.set(
      name,
      withUsualFlags(() => process.getBuiltinModule(name)),
    );
  return builtins.get(name);
}) as typeof process.getBuiltinModule;

function setFlag(flag: string): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}
