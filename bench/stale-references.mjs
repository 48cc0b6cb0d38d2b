// How often STALE_REFERENCE catches a forgotten user: takes real commits that renamed or removed an export and
// updated its users, and puts one user's file back as it was. Cases are picked from the diff's text alone, so that
// the parser under test has no say in them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeCommit, loadEngine, recentCommits } from '../scripts/replay/engine.mjs';

const USERS_PER_COMMIT = 3;
const LANGUAGES = {
  typescript: {
    files: ['*.ts', '*.tsx'],
    definition: /^export (?:declare |async |abstract )*(?:function\*?|const|let|class|interface|type|enum) (\w+)/,
  },
  python: { files: ['*.py'], definition: /^(?:(?:async )?def |class |(?=[A-Z_]+ *[=:]))([A-Za-z]\w+)/ },
  go: { files: ['*.go'], definition: /^(?:func(?: \([^)]*\))?|type|var|const) ([A-Z]\w+)/ },
  java: { files: ['*.java'], definition: /^\s*public (?:[\w<>, ]+ )(\w+)(?:\(| \{)/ },
  csharp: { files: ['*.cs'], definition: /^\s*public (?:[\w<>, ]+ )(\w+)(?:\(|$)/ },
  rust: { files: ['*.rs'], definition: /^\s*pub (?:async )?(?:fn|struct|enum|const) (\w+)/ },
  ruby: { files: ['*.rb'], definition: /^\s*(?:def (?:self\.)?|class )(\w+)/ },
  php: { files: ['*.php'], definition: /^\s*(?:public (?:static )?function|(?:final )?class) (\w+)/ },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: 'string', default: '1000' }, skip: { type: 'string', default: '0' } },
});
const [languageName, ...clones] = positionals;
const language = LANGUAGES[languageName];
if (!language || clones.length === 0) {
  console.error(
    `usage: node bench/stale-references.mjs ${Object.keys(LANGUAGES).join('|')} CLONE... [--count 1000] [--skip 0]`,
  );
  process.exit(2);
}

const engine = await loadEngine();
for (const clone of clones) {
  const copy = mkdtempSync(join(tmpdir(), 'stale-references-'));
  try {
    git(copy, ['clone', '--quiet', '--shared', '--bare', resolve(clone), '.']);
    await measure(copy, basename(clone));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

async function measure(copy, label) {
  const tally = { commits: 0, cases: 0, caught: 0 };
  for (const commit of recentCommits(copy, values.count).slice(Number(values.skip))) {
    const cases = findCases(copy, commit);
    tally.commits += Number(cases.length > 0);
    for (const { user, names } of cases) {
      const report = await analyzeCommit(engine, copy, putBack(copy, commit, user), (each) => each.report, [
        'references',
      ]);
      if (!report) continue;
      const caught = report.facts.warnings.some(
        ({ code, related }) => code === 'STALE_REFERENCE' && related.some(({ path }) => path === user),
      );
      tally.cases++;
      tally.caught += Number(caught);
      if (!caught) console.log(`missed ${label} ${commit.slice(0, 9)} ${user} (${names.slice(0, 3).join(', ')})`);
    }
  }
  console.log(`${label}: ${((100 * tally.caught) / tally.cases).toFixed(1)}% caught ${JSON.stringify(tally)}`);
}

/** A user is another edited file that dropped its every mention of a name whose definition the commit took away. */
function findCases(copy, commit) {
  const files = readDiff(copy, commit);
  const defined = (lines) => lines.flatMap((line) => language.definition.exec(line)?.[1] ?? []);
  const everyAddedWord = wordsOf(files.flatMap(({ added }) => added));
  const lost = new Set(files.flatMap(({ removed }) => defined(removed)).filter((name) => !everyAddedWord.has(name)));
  if (lost.size === 0) return [];
  const cases = [];
  for (const { path, modified, removed } of files) {
    const dropped = [...wordsOf(removed)].filter((name) => lost.has(name));
    if (!modified || dropped.length === 0 || defined(removed).some((name) => dropped.includes(name))) continue;
    const remaining = wordsOf(git(copy, ['show', `${commit}:${path}`]).split('\n'));
    const names = dropped.filter((name) => !remaining.has(name));
    if (names.length > 0 && cases.push({ user: path, names }) === USERS_PER_COMMIT) break;
  }
  return cases;
}

function readDiff(copy, commit) {
  let patch = '';
  try {
    patch = git(copy, ['diff-tree', '-p', '-U0', '-M', commit, '--', ...language.files]);
  } catch {
    // The clone lacks this commit's objects.
  }
  return patch
    .split(/^diff --git /m)
    .slice(1)
    .map((section) => {
      const [header, ...hunks] = section.split(/^@@.*/m);
      const lines = (sign) =>
        hunks
          .join('')
          .split('\n')
          .filter((line) => line[0] === sign)
          .map((line) => line.slice(1));
      const modified = !/^(new file|deleted file|rename)/m.test(header);
      return { path: /^\+\+\+ b\/(.*?)\t?$/m.exec(header)?.[1], modified, removed: lines('-'), added: lines('+') };
    });
}

/** Without comments and one-line strings. */
function wordsOf(lines) {
  const code = lines.map((line) => line.replace(/"[^"]*"|'[^']*'|(\/\/|#|^\s*\/?\*).*/g, ''));
  return new Set(code.join(' ').match(/\w+/g));
}

function putBack(copy, commit, path) {
  git(copy, ['read-tree', commit]);
  git(copy, ['update-index', '--index-info'], git(copy, ['ls-tree', `${commit}^`, '--', path]));
  const tree = git(copy, ['write-tree', '--missing-ok']).trim();
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  return git(copy, [...identity, 'commit-tree', '--no-gpg-sign', '-p', `${commit}^`, '-m', 'Put back', tree]).trim();
}

function git(cwd, args, input) {
  return execFileSync('git', args, { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
}
