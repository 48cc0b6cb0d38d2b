const NOUNS = ['Quota', 'Ledger', 'Harbor', 'Beacon', 'Parcel', 'Meadow', 'Lantern'];
const VERBS = ['resolve', 'build', 'parse', 'get', 'normalize'];

/** The values that a wording's {slots} stand for in one commit. `turn` varies them. */
export function slotsFor({ files, totals, dependencies }, turn) {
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
  return {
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

/** Undefined where the commit has no value for one of the slots. */
export function fill(wording, slots) {
  const names = [...wording.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  return names.every((name) => name in slots) ? wording.replace(/\{(\w+)\}/g, (_, name) => slots[name]) : undefined;
}

/** Whether a claim of this kind would be false for the commit. */
export function isFalseFor(code, { report, evidence }) {
  if (code === 'NO_TESTS_ADDED') return !evidence.files.some((file) => file.kind === 'test' || file.changesTests);
  if (code !== 'NOT_DOCS_ONLY') return true;
  return report.facts.files.some((file) => file.kind === 'source' && !evidence.symbols.cosmetic.includes(file.path));
}

function bare(version) {
  return version.replace(/^v/, '');
}

function wrongVersion(version, turn) {
  const parts = bare(version).split('.').map(Number);
  parts[turn % 3] += 1;
  return parts.join('.');
}
