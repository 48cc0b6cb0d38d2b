// The engine compares two versions in git, so two loose files are staged in a repository of their own.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join, posix, relative } from 'node:path';

/** Deep enough for `$ref: ../../x`, and named so that the spec is not taken for a fixture. */
const FOLDER = 'd/d/d/d/d/d';
const REFERENCE = /\$ref["']?\s*:\s*["']?([^#"'\s,}]+)/g;

export const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Commits `before` and stages `after` in the empty folder `root`. `pathOf` gives a staged file's real path. */
export function stageSpecs(before, after, root) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) => execFileSync('git', args, { cwd: root, env, stdio: 'pipe' });
  const spec = `${FOLDER}/compared.openapi.${[before, after].every((file) => /\.json$/i.test(file)) ? 'json' : 'yaml'}`;
  const stage = (file) => {
    rmSync(join(root, 'd'), { recursive: true, force: true });
    copyWithReferences(file, spec, root, new Set());
    git('add', '--all', '--force');
  };
  git('init', '--quiet', '--template=');
  stage(before);
  git('-c', 'user.name=none', '-c', 'user.email=none', 'commit', '--quiet', '--no-verify', '--message=before');
  stage(after);
  const pathOf = (path) => (path === spec ? after : join(dirname(after), relative(FOLDER, path)));
  return { options: { cwd: root, env }, pathOf };
}

function copyWithReferences(file, place, root, done) {
  if (done.has(place) || !place.startsWith('d/') || !isFile(file)) return;
  done.add(place);
  mkdirSync(dirname(join(root, place)), { recursive: true });
  copyFileSync(file, join(root, place));
  for (const [, written] of readFileSync(file, 'utf8').matchAll(REFERENCE)) {
    const target = written.replaceAll('%20', ' ');
    copyWithReferences(join(dirname(file), target), posix.join(posix.dirname(place), target), root, done);
  }
}
