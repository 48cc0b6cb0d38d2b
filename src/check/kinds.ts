import { lexLines } from '../code/code-lines.js';
import { addedLines, removedLines } from '../helpers/hunks.js';
import type { ClassifiedFile, Evidence } from '../model/evidence.js';
import type { DetailedHighlight, Topic } from '../model/highlights.js';
import { wordList } from './words.js';

/** A kind of thing that a text may say was added, changed or left alone, without naming one. */
export interface Kind {
  /** As in "the change has no …". */
  label: string;
  /** Its names, for `anyOf`. */
  nouns: string;
  /** Further names, which are clear only in a denial: "the database is untouched". */
  deniedAs?: string;
  /** What it does itself, as in "a new test reproduces it". */
  ownVerbs?: string;
  /** Words before it that say, without a verb of work, that the change has one: "with a test". */
  broughtBy?: string;
  /** In a sentence with these, the name means something else. */
  otherSense?: RegExp;
  /** Things are written in it, as in the README. */
  isPlace?: boolean;
  /** Reviewers act on its denial, so "none is needed" is a claim and not an opinion. */
  isReliedOn?: boolean;
  /** What the change certainly has of it. Any of these refutes a denial. */
  found(evidence: Evidence): DetailedHighlight[];
  /** Whether a file may hold one in a form that no collector reads. Without this, only denials are checked. */
  mayHold?(file: ClassifiedFile, noun?: string): boolean;
}

const TEST_PATH = /test|spec|fixture|e2e|snap|playground|bench|\.feature$/i;
const TEST_LINE =
  /\b(?:assert|expect\(|it\(|describe\(|def test|func Test|unittest)|#\[\w*test|^\s*>>> |^\s*\/\/[/!] ?```/;
/** A line from the middle of a comment or a docstring, whose marks are outside the hunk. */
const PROSE_LINE = /^\s*(?:\*|[A-Z][a-z]* \w+ \w+ )/;
const INSTALLS = /setup\.|\.(?:sh|gemspec|nix|cmake)$|docker|makefile|requirements|importmap/i;

/** A line of a workflow or of settings that may name something to install. */
const INSTALL_LINE = /\d\.\d|install|depend|uses:|image:|version|\b(?:add|get|require|upgrade|update) /;
const MIGRATION_LINE = /migrat|(?:schema|user|db)_?version|\b(?:alter|create|drop|add)[ _]?(?:table|index|column)/i;

const about =
  (...topics: Topic[]) =>
  ({ highlights }: Evidence) =>
    highlights.filter(({ topic }) => topics.includes(topic));

const filesThat =
  (matches: (file: ClassifiedFile) => boolean) =>
  ({ highlights, files }: Evidence) => {
    const paths = new Set(files.filter(matches).map(({ path }) => path));
    return highlights.filter(({ topic, subject }) => topic === 'file' && paths.has(subject));
  };

const adds = (file: ClassifiedFile, line: RegExp) => addedLines(file).some(({ text }) => line.test(text));

function speaksOf({ path, hunks = [] }: ClassifiedFile, noun: string): boolean {
  const stem = noun.toLowerCase().replace(/(?:y|ies|s| ?file)$/, '');
  return [path, ...hunks.flat().map(({ text }) => text)].some((text) => text.toLowerCase().includes(stem));
}

function page(label: string, nouns: string, name: RegExp): Kind {
  const matches = ({ path }: ClassifiedFile) => name.test(path);
  return { label, nouns, isPlace: true, found: filesThat(matches), mayHold: matches };
}

export const TESTS: Kind = {
  label: 'test',
  nouns: `test, tests, test case*, testcase*, test-case*, test coverage, test suite*, test file*, unit coverage, e2e coverage,
    regression coverage, integration coverage, unit spec*, model spec*, request spec*, system spec*, feature spec*, specs`,
  ownVerbs: `cover*, check*, guard*, assert*, show*, confirm*, pin, pins, pinning, fail*, ensur*, prov*, exercis*, reproduc*,
    verif*, demonstrat*, lock*, captur*, catch*, validat*, accompan*`,
  broughtBy: `with, with a, with a *, with unit, with regression, with new, with matching, plus, plus a, now has, now have, accompanied by,
    accompanied by a, now covered by, and its, and their, fix and, cover* _ with, cover* _ _ with, cover* _ _ _ with`,
  otherSense: wordList(
    'run* with, conflict* with, issue* with, problem* with, interfer* with, help* with, work* with, line with, verified with, confirmed with, tested with',
  ),
  found: about('test'),
  // Wider than the classifier, because a project may test in ways that it does not know.
  mayHold(file) {
    if (file.changesTests || file.kind === 'test') return true;
    if (['docs', 'lockfile', 'manifest'].includes(file.kind)) return false;
    if (file.kind === 'ci') return adds(file, /\btest|test\b(?<!latest)|fixture/i);
    return (file.kind !== 'source' && TEST_PATH.test(file.path)) || adds(file, TEST_LINE);
  },
};

/** These mean something else in a project whose own lines speak of them. */
const PACKAGE_NOUNS = 'package, packages, library, libraries, crate, crates, gem, gems, lockfile, lock file';

export const DEPENDENCIES: Kind = {
  label: 'dependency',
  nouns: `dependency, dependencies, dep, deps, devDependenc*, dependency update*, dependency upgrade*, dependency bump*,
    third-party package*, third-party librar*, external package*, external librar*, npm package*, ${PACKAGE_NOUNS}`,
  deniedAs: 'third-party code, to install, install anything',
  broughtBy: 'is now a, is now a _, becomes a, becomes a _',
  otherSense: wordList(
    'the package, the library, the gem, the crate, circular, cyclic, hook*, *effect, module*, inject*, dependency to the, dependenc* between, dependenc* of, dependenc* in',
  ),
  isReliedOn: true,
  found: (evidence) =>
    about('dependency')(evidence).filter(
      ({ path }) => !evidence.files.some((file) => file.path === path && file.kind === 'ci'),
    ),
  mayHold: (file, noun = '') =>
    (PACKAGE_NOUNS.split(', ').includes(noun.toLowerCase()) && (file.status !== 'modified' || speaksOf(file, noun))) ||
    ['manifest', 'lockfile', 'generated'].includes(file.kind) ||
    INSTALLS.test(file.path) ||
    (['ci', 'config'].includes(file.kind) &&
      [...addedLines(file), ...removedLines(file)].some(({ text }) => INSTALL_LINE.test(text))),
};

export const BREAKING: Kind = {
  label: 'breaking change',
  nouns: 'breaking change*, breaking, breakage, break, breaks, broken, incompatib*',
  isReliedOn: true,
  found: ({ highlights }) => highlights.filter(({ breaking }) => breaking),
};

export const KINDS: Kind[] = [
  TESTS,
  DEPENDENCIES,
  {
    label: 'migration',
    nouns:
      'migration, migrations, migration file*, migration script*, schema change*, database change*, database schema, DB schema',
    deniedAs: 'schema, database, DB, data model, migrate, table, tables, column, columns',
    ownVerbs: 'adds, adding, creates, creating, drops, renames, backfills, alters, updates',
    broughtBy:
      'with a, with a *, by a, by a *, via, via a, via a *, has a, has a *, also a, also a *, is a, is a *, through a, through a *, requires a *, needs a *',
    isReliedOn: true,
    found: (evidence) => [
      ...about('migration')(evidence),
      ...filesThat(({ kind, status }) => kind === 'migration' && status === 'added')(evidence),
    ],
    mayHold(file, noun = '') {
      if (file.kind === 'migration') return true;
      // Any code that speaks of a schema may change one, but a migration takes more.
      if (!/migration/i.test(noun) && (/schema|database|\bdb\b/i.test(file.path) || adds(file, /schema/i))) return true;
      if (['test', 'lockfile'].includes(file.kind)) return false;
      return /migrat|upgrade|\.sql$/i.test(file.path) || (file.kind !== 'docs' && adds(file, MIGRATION_LINE));
    },
  },
  BREAKING,
  {
    label: 'API change',
    nouns: 'API, APIs, public interface*, public surface, endpoint, endpoints, routes',
    found: ({ highlights }) =>
      highlights.filter(
        ({ topic, breaking }) => topic === 'api' || topic === 'route' || (topic === 'export' && breaking),
      ),
  },
  {
    label: 'environment variable',
    nouns: 'environment variable*, env var*, env variable*',
    isReliedOn: true,
    found: about('variable'),
    mayHold: (file) => /env/i.test(file.path) || adds(file, /env|[A-Z]{2}_[A-Z]|settings|config/i),
  },
  {
    label: 'documentation',
    nouns: 'docs, documentation',
    otherSense: /^docs\b/,
    found: filesThat(({ kind }) => kind === 'docs'),
    mayHold: (file) =>
      (file.kind !== 'source' && file.kind !== 'test') ||
      /doc/i.test(file.path) ||
      adds(file, PROSE_LINE) ||
      lexLines(file.path, addedLines(file)).some(
        ({ comment, text }) => comment !== undefined || text.includes('"""'),
      ) ||
      adds(file, /doc|help|descr|usage/i),
  },
  page('README', 'README', /readme/i),
  page('changelog', 'changelog, changelog entry, changeset', /change|history|news|release/i),
];
