// Installers copy one skill's folder at a time, so every skill carries an identical copy of this file.
import { spawnSync } from 'node:child_process';
import { realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LAUNCHER = join('bin', 'change-facts.cjs');
const INSTALLED = join('node_modules', 'change-facts', LAUNCHER);
const STANDALONE = join('change-summary', 'engine', LAUNCHER);

const NOT_FOUND =
  'change-facts is not installed here. It is not on a registry: in this project, run ' +
  '`npm install --save-dev git+URL` with the URL of its repository. Where packages cannot be installed, ' +
  'run `change-facts install --skills --standalone` on a machine that has it and commit the skills.';

/** Runs `change-facts ARGS` on this process's streams, and takes on its exit code. */
export function runEngine(args) {
  start(args, { stdio: 'inherit' });
}

/** The same, but gives back `{ stdout, stderr }`. Where the engine could not run, prints why and gives nothing. */
export function readEngine(args, options = {}) {
  const env = { ...(options.env ?? process.env), NO_COLOR: '1', FORCE_COLOR: undefined };
  const result = start(args, {
    ...options,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: [options.input ? 'pipe' : 'inherit', 'pipe', 'pipe'],
  });
  if (result?.status !== 2) return result;
  process.stderr.write(result.stderr);
}

function start(args, options) {
  const engine = findEngine();
  if (!engine) return fail('ENGINE_NOT_FOUND', NOT_FOUND);
  const [program, ...rest] = engine.endsWith('.cjs') ? [process.execPath, engine] : [engine];
  const result = spawnSync(program, [...rest, ...args], options);
  const { status, signal, error } = result;
  if (status === null) return fail('ENGINE_FAILED', `${engine} did not finish: ${error?.message ?? signal}`);
  process.exitCode = status;
  return result;
}

function findEngine() {
  const skills = join(dirname(realpathSync(fileURLToPath(import.meta.url))), '..', '..');
  const around = [...foldersAbove(process.cwd()), ...foldersAbove(skills)];
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const found = [
    join(skills, '..', LAUNCHER),
    join(skills, STANDALONE),
    ...around.map((folder) => join(folder, '.agents', 'skills', STANDALONE)),
    ...around.map((folder) => join(folder, INSTALLED)),
    // On Windows, npm keeps a global package beside a command that only a shell can run.
    ...onPath.flatMap((folder) => [join(folder, INSTALLED), join(folder, 'change-facts')]),
  ].find(isFile);
  return found && realpathSync(found);
}

function foldersAbove(folder) {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];
}

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function fail(code, message) {
  console.error(JSON.stringify({ ok: false, error: { code, message } }));
  process.exitCode = 2;
}
