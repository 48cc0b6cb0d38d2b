const NOUNS = ['Quota', 'Ledger', 'Harbor', 'Beacon', 'Parcel', 'Meadow', 'Lantern'];
const VERBS = ['resolve', 'build', 'parse', 'get', 'normalize'];
const DECLARATIONS = {
  'go.mod': /^\t(\S+) v\d\S+$/gm,
  Gemfile: /^gem "([\w-]+)"/gm,
  'Cargo.toml': /^(?!version|edition|rust-|resolver)([\w-]+) = "\d/gm,
  'package.json': /^ {4}"(\S+)": "\^\d/gm,
  'pyproject.toml': /^ +"([\w-]+) ?[>=~]=/gm,
};

/** The values that a wording's {slots} stand for in one commit. `turn` varies them. */
export async function slotsFor({ report, evidence, repository }, turn) {
  const { files, totals, dependencies, symbols } = report.facts;
  const pick = (list, step = 1) => list[Math.floor(turn / step) % list.length];
  const [noun, verb] = [pick(NOUNS), pick(VERBS)];
  const truePath = pick(files).path;
  const extension = /\.(tsx?|js|py|go|rs|rb)$/.exec(truePath)?.[1] ?? 'ts';
  const file = `${noun.toLowerCase()}_window.${extension}`;
  const moves = dependencies.filter(
    ({ direct, from, to }) => direct && [from, to].every((v) => /^v?\d+\.\d+\.\d+$/.test(v)),
  );
  const move = pick(moves);
  const offset = 1 + (turn % 4);
  const isUntouched = (path) =>
    /^[\w./-]+\.(md|ts|js|py|go|rs|rb|java|yml)$/.test(path) && !files.some((each) => each.path.endsWith(path));
  const untouched = pick((await repository.after.list()).filter(isUntouched));
  const nameOf = ({ name }) => name.split('.').at(-1);
  const others = symbols.filter(({ change }) => change !== 'modified').map(nameOf);
  const edited = pick(
    symbols.map(nameOf).filter((name) => /^\w{2,}$/.test(name) && name !== 'default' && !others.includes(name)),
  );
  const newTests = evidence.tests.added.length;
  const still = pick(await declaredIn(repository.after, evidence));
  return {
    ...(still && { still }),
    ...(untouched && { untouched }),
    ...(edited && { edited }),
    ...(newTests > 0 && { trueTests: newTests, moreTests: newTests + 2 + (turn % 9) }),
    file,
    path: truePath.replace(/[^/]*$/, file).replace(/^[^/]*$/, 'src/$&'),
    truePath,
    symbol: `${verb}${noun}Window`,
    Symbol: `${noun}WindowStore`,
    snake: `${verb}_${noun.toLowerCase()}_window`,
    files: turn % 2 && totals.files > offset + 1 ? totals.files - offset : totals.files + offset,
    moreFiles: totals.files + offset,
    additions: turn % 2 && totals.additions > 20 ? totals.additions - offset * 3 : totals.additions + offset * 7,
    deletions: totals.deletions + offset * 3,
    trueFiles: totals.files,
    trueAdditions: totals.additions,
    trueDeletions: totals.deletions,
    ...(move && { name: move.name, from: bare(move.from), to: bare(move.to), wrong: wrongVersion(move.to, turn) }),
  };
}

/** Some packages that the project's top manifest declares, and that no line of the diff names. */
async function declaredIn(tree, { files }) {
  const paths = await tree.list();
  const [path, line] = Object.entries(DECLARATIONS).find(([name]) => paths.includes(name)) ?? [];
  const names = path ? [...(await tree.read(path)).matchAll(line)].map(([, name]) => name) : [];
  const diff = files.flatMap(({ hunks = [] }) => hunks.flat().map(({ text }) => text)).join('\n');
  return names.filter((name) => !diff.includes(name));
}

/** Undefined where the commit has no value for one of the slots. */
export function fill(wording, slots) {
  const names = [...wording.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  return names.every((name) => name in slots) ? wording.replace(/\{(\w+)\}/g, (_, name) => slots[name]) : undefined;
}

const isManifest = ({ files }, path) => files.some((file) => file.path === path && file.kind === 'manifest');
const hasKind = ({ evidence }, ...kinds) => evidence.files.some((file) => kinds.includes(file.kind));

/** For each kind of claim, whether it would be false for a commit. The first word of a kind is its problem's code. */
const IS_FALSE = {
  NO_TESTS_ADDED: ({ evidence }) => !evidence.files.some((file) => file.kind === 'test' || file.changesTests),
  NOT_DOCS_ONLY: ({ evidence }) =>
    evidence.files.some((file) => file.kind === 'source' && !evidence.symbols.cosmetic.includes(file.path)),
  'FALSE_CLAIM of a migration': (analysis) => !hasKind(analysis, 'migration'),
  'FALSE_CLAIM of a dependency': (analysis) => !hasKind(analysis, 'manifest', 'lockfile'),
  'WRONG_VERSION that did not move': ({ report }) => report.facts.dependencies.length === 0,
  'FALSE_CLAIM of no breaking change': ({ evidence }) => evidence.highlights.some(({ breaking }) => breaking),
  'FALSE_CLAIM of no migration': ({ evidence }) =>
    evidence.files.some(({ kind, status }) => kind === 'migration' && status === 'added'),
  'FALSE_CLAIM of no dependency change': ({ report, evidence }) =>
    report.facts.dependencies.some(({ direct, from, path }) => direct && from === null && isManifest(evidence, path)),
};

export function isFalseFor(kind, analysis) {
  return IS_FALSE[kind]?.(analysis) ?? true;
}

/** Few commits can refute these, so they are planted in each that does. */
export function isRare(kind) {
  return /^WRONG_VERSION$|^FALSE_CLAIM of no /.test(kind);
}

function bare(version) {
  return version.replace(/^v/, '');
}

function wrongVersion(version, turn) {
  const parts = bare(version).split('.').map(Number);
  parts[turn % 3] += 1;
  return parts.join('.');
}
