import { execFileSync } from 'node:child_process';

/** Scenarios drive the built command, and the parsers load their wasm from the build. */
export function setup() {
  if (!process.env.CHANGE_FACTS_NO_BUILD)
    execFileSync(process.execPath, ['scripts/build.mjs', '--no-types'], { stdio: 'inherit' });
}
