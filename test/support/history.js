import { createRepository } from './repository.js';

/** A repository with these commits after a first one, oldest first. Each is its paths, or { subject, paths }. */
export function createHistory(commits, files = { 'README.md': 'Start\n' }) {
  const repository = createRepository(files);
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map((commit, index) => {
    const { subject = 'Change things', paths } = Array.isArray(commit) ? { paths: commit } : commit;
    const header = `commit refs/heads/main\ncommitter Test <test@example.com> ${2e9 + index} +0000\n${data(subject)}`;
    const writes = paths.map((path) => `M 100644 inline ${path}\n${data(contentOf(path, index))}`);
    return `${header}${index === 0 ? 'from refs/heads/main^0\n' : ''}${writes.join('')}`;
  });
  const { status, stderr } = repository.run('git', ['fast-import', '--quiet'], { input: stream.join('') });
  if (status !== 0) throw new Error(stderr);
  repository.git('reset', '--quiet', '--hard');
  return repository;
}

/** One line that differs with each revision. */
export function contentOf(path, revision) {
  return path.endsWith('.json') ? `{ "revision": ${revision} }\n` : `export const revision = ${revision}; // ${path}\n`;
}

/** A one-line edit to each path, to stage or commit. */
export function editsTo(...paths) {
  return Object.fromEntries(paths.map((path) => [path, contentOf(path, 9999)]));
}

/** `commits` several times over. A function is given the round's number. */
export function repeat(times, ...commits) {
  return Array.from({ length: times }, (_, round) =>
    commits.map((commit) => (typeof commit === 'function' ? commit(round) : commit)),
  ).flat();
}

/** One rule's findings after staging `files`. */
export async function stagedFindings(repository, code, files) {
  repository.stage(files);
  return (await repository.facts()).warnings.filter((finding) => finding.code === code);
}
