// What the authors did, which the models are held against.

const TYPES = /^(feat|fix|refactor|perf|docs|test|ci|build|chore|style)$/;

/** The commit changed source, and added or edited a test. */
export function hadTests({ files }) {
  return files.some((file) => file.kind === 'source') && files.some((file) => file.changesTests);
}

/** Test files go. Tests inside a Rust file stop counting as tests, and their lines stay. */
export function stripTests(files) {
  return files.filter((file) => file.kind !== 'test').map((file) => ({ ...file, changesTests: false }));
}

export function readHeader(subject) {
  const [, type, scope = null] = /^(\w+)(?:\((.*?)\))?!?: /.exec(subject) ?? [];
  return type && { type: type.toLowerCase(), scope };
}

export function usesTypes(commits) {
  return commits.filter(({ subject }) => TYPES.test(readHeader(subject)?.type)).length > commits.length / 2;
}
