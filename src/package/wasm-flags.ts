const QUICK_START = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up', '--wasm-lazy-validation'];

let state: 'unwanted' | 'wanted' | 'applied' = 'unwanted';

/** Optimising wasm costs a short run more than it saves. The flags affect the whole process, so only the command asks. */
export function preferQuickWasmStart(): void {
  state = 'wanted';
}

/** As late as possible: once a flag has changed, V8 rejects the code cache of each built-in module that loads after. */
export function applyWasmFlags(): void {
  if (state !== 'wanted') return;
  state = 'applied';
  setFlags(QUICK_START);
}

/** A code cache holds the flags that it was made under. Gives false where no parser was loaded. */
export function restoreWasmFlags(): boolean {
  if (state !== 'applied') return false;
  setFlags(
    QUICK_START.map((flag) => (flag.startsWith('--no-') ? flag.replace('no-', '') : flag.replace('--', '--no-'))),
  );
  return true;
}

function setFlags(flags: string[]): void {
  for (const flag of flags) process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}
