import { execFileSync } from 'node:child_process';

/** Whether a report's files and counts are those of a plain `git diff --numstat`. */
export function agreesWithGit(clone, { facts, source }) {
  const sides = source.base ? ['diff', source.base, source.head] : ['show', '--format=', source.head];
  const output = execFileSync('git', ['-C', clone, ...sides, '--numstat', '-z'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const records = output.match(/[\d-]+\t[\d-]+\t(?:\0[^\0]+\0)?[^\0]+/g) ?? [];
  const ours = facts.files.map(({ path, oldPath, binary, additions, deletions }) => {
    const counts = binary ? '-\t-' : `${additions}\t${deletions}`;
    return `${counts}\t${oldPath ? `\0${oldPath}\0` : ''}${path}`;
  });
  return records.sort().join('\n') === ours.sort().join('\n');
}
