let pending: string[] = [];

/** Optimising wasm costs a short run more than it saves. The flags affect the whole process, so only the command asks. */
export function preferQuickWasmStart(): void {
  pending = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up', '--wasm-lazy-validation'];
}

/** As late as possible: once a flag has changed, V8 rejects the code cache of each built-in module that loads after. */
export function applyWasmFlags(): void {
  for (const flag of pending.splice(0)) process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}
