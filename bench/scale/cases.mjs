import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { git, run } from '../speed/timing.mjs';

const MEGABYTE = 2 ** 20;
const PERSON = 'Bench <bench@example.com> 1700000000 +0000';

/** Each case builds its input of a given size in an empty folder, and says what to run on it. */
export const CASES = {
  files: {
    title: 'changed files',
    size: 50_000,
    prepare(folder, size) {
      importHistory(folder, [filesOf(size, 1), filesOf(size, 2)]);
      git(folder, 'read-tree', 'main');
      git(folder, 'update-ref', 'refs/heads/main', 'main^');
      return { args: ['--staged'], git: ['diff', '--cached'] };
    },
  },
  patch: {
    title: 'MB patch on stdin',
    size: 600,
    prepare(folder, size) {
      const body = Array.from(
        { length: 2000 },
        (_, line) => `+export const value${line} = compute(${line}, 'label');\n`,
      );
      const hunk = body.join('');
      const file = openSync(join(folder, 'patch'), 'w');
      for (let index = 0; index * hunk.length < size * MEGABYTE; index++) {
        writeSync(file, `${headerOf(`src/part${index}.ts`, body.length)}${hunk}`);
      }
      closeSync(file);
      return { args: ['--stdin'], stdin: join(folder, 'patch') };
    },
  },
  line: {
    title: 'MB line',
    size: 50,
    prepare(folder, size) {
      const piece = "var key=read('token'),total=key+1;";
      git(folder, 'init', '--quiet');
      writeFileSync(join(folder, 'bundle.js'), `${piece.repeat((size * MEGABYTE) / piece.length)}\n`);
      git(folder, 'add', '--all');
      return { args: ['--staged'], git: ['diff', '--cached'] };
    },
  },
  push: {
    title: 'commits in a first push',
    size: 25_000,
    prepare(folder, size) {
      importHistory(
        folder,
        Array.from({ length: size }, (_, index) => fileOf(index % 2000, index)),
      );
      const tip = git(folder, 'rev-parse', 'main');
      writeFileSync(join(folder, 'refs'), `refs/heads/main ${tip} refs/heads/main ${'0'.repeat(tip.length)}\n`);
      return { args: ['hook', 'pre-push', 'origin', 'origin'], stdin: join(folder, 'refs'), git: ['log', '--patch'] };
    },
  },
  branches: {
    title: 'new one-commit branches in a push',
    size: 500,
    prepare: (folder, size) =>
      pushOfRefs(
        folder,
        size,
        (index) => `${headerOfCommit(`refs/heads/b${index}`)}from refs/heads/main\n${fileOf(index, 2)}`,
      ),
  },
  tags: {
    title: 'tags on pushed commits in a push',
    size: 500,
    prepare: (folder, size) =>
      pushOfRefs(folder, size, (index) => `tag v${index}\nfrom :${index + 1}\ntagger ${PERSON}\ndata 8\nRelease\n`),
  },
  repository: {
    title: 'files around a small commit',
    size: 100_000,
    prepare(folder, size) {
      importHistory(folder, [filesOf(size, 1), fileOf(1, 2), fileOf(7, 2)]);
      git(folder, 'read-tree', 'main');
      git(folder, 'update-ref', 'refs/heads/main', 'main^');
      return { args: ['--staged'], git: ['diff', '--cached'] };
    },
  },
};

function importHistory(folder, commits, more = '') {
  git(folder, 'init', '--quiet', '--initial-branch=main');
  const history = commits.map((files, index) => headerOfCommit('refs/heads/main', `mark :${index + 1}\n`) + files);
  run(folder, ['git', 'fast-import', '--quiet'], { input: history.join('') + more });
}

function headerOfCommit(ref, mark = '') {
  return `commit ${ref}\n${mark}committer ${PERSON}\ndata 7\nChange\n`;
}

/** `main` is on the remote, and every ref that `create` makes is new there. */
function pushOfRefs(folder, size, create) {
  const indexes = Array.from({ length: size }, (_, index) => index);
  importHistory(
    folder,
    indexes.map((index) => fileOf(index, 1)),
    indexes.map(create).join(''),
  );
  const format = `--format=%(refname) %(objectname) %(refname) ${'0'.repeat(40)}`;
  const lines = git(folder, 'for-each-ref', format)
    .split('\n')
    .filter((line) => !line.includes('/main '));
  git(folder, 'update-ref', 'refs/remotes/origin/main', 'main');
  writeFileSync(join(folder, 'refs'), `${lines.join('\n')}\n`);
  return {
    args: ['hook', 'pre-push', 'origin', 'origin'],
    stdin: join(folder, 'refs'),
    git: ['log', '--patch', '--all', '^main'],
  };
}

function filesOf(count, version) {
  return Array.from({ length: count }, (_, index) => fileOf(index, version)).join('');
}

function fileOf(index, version) {
  const text = `export function part${index}(input: number): number {\n  const scale = ${version};\n  return input * scale;\n}\n`;
  return `M 100644 inline packages/p${index % 50}/src/d${Math.floor(index / 1000)}/part${index}.ts\ndata ${text.length}\n${text}`;
}

function headerOf(path, lines) {
  return `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines} @@\n`;
}
