// Records in fixtures/ what a built release prints and stores: node test/released/record.mjs FOLDER_OF_THE_RELEASE
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CHANGES, keysOf, SMALL_CHANGE, stageIn } from './changes.js';

const release = realpathSync(process.argv[2]);
const fixtures = join(import.meta.dirname, 'fixtures');
const scratch = mkdtempSync(join(tmpdir(), 'change-facts-record-'));
const stage = (commits) => stageIn(mkdtempSync(join(scratch, 'r')), commits);
const run = (cwd, ...args) =>
  execFileSync(process.execPath, [join(release, 'bin', 'change-facts.cjs'), ...args], { cwd, encoding: 'utf8' });
function keep(name, text) {
  mkdirSync(dirname(join(fixtures, name)), { recursive: true });
  writeFileSync(join(fixtures, name), typeof text === 'string' ? text : `${JSON.stringify(text, null, 2)}\n`);
}

rmSync(fixtures, { recursive: true, force: true });
const reports = Object.entries(CHANGES).map(([name, commits]) => [name, JSON.parse(run(stage(commits), '--json'))]);
const idsOf = ({ warnings }) => warnings.map(({ code, id, message }) => `${code} ${id} ${message.slice(0, 90)}`);
keep('ids.json', Object.fromEntries(reports.map(([name, { facts }]) => [name, idsOf(facts)])));
keep('keys.json', [...new Set(reports.flatMap(([, report]) => keysOf(report)))].sort());

const root = stage(SMALL_CHANGE);
const read = (name) => readFileSync(join(root, name), 'utf8');
const draft = run(root, 'draft');
keep(
  'draft.md',
  draft.replace(/\[TODO: why[^\]]*\]/, 'Prices now include tax.').replace(/\[TODO: [^\]]*\]/g, 'nothing'),
);
keep('unedited-draft.md', draft);

const [{ id }] = JSON.parse(run(root, '--json')).facts.warnings;
const settings = { failOn: 'error', strict: false, base: 'main', rules: { API_BREAKING: 'error', LARGE_FILE: 'off' } };
const team = [
  { paths: ['src/'], pattern: 'tax', requires: ['docs/'], message: 'Tax', level: 'note', checklist: 'README.md' },
];
const config = JSON.stringify({ ...settings, kinds: { generated: ['client/'] }, ignore: ['data/'], team }, null, 2);
writeFileSync(join(root, '.change-facts.json'), `// Ours\n${config}\n`);
run(root, 'allow', id, '--why', 'Covered elsewhere');
run(root, 'install', '--skills', '--draft');
keep('config.jsonc', read('.change-facts.json'));
for (const name of ['pre-push', 'prepare-commit-msg'].flatMap((hook) => [hook, `${hook}.change-facts`]))
  keep(
    `hooks/${name}`,
    read(`.git/hooks/${name}`).replaceAll(release, '@PACKAGE@').replaceAll(process.execPath, '@NODE@'),
  );
const filter = (path) => !/\/(evals|references|assets|SKILL\.md)$/.test(path);
cpSync(join(root, '.agents', 'skills'), join(fixtures, 'skills'), { recursive: true, filter });
rmSync(scratch, { recursive: true });
