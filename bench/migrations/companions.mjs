// Usage: node bench/migrations.mjs companions CLONE...
// Replays every commit that touches a model or a migration, and prints what is missing from it. Then it takes the new
// migrations, or the dump, out of each commit that has both, and counts how often that is noticed.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { analyzeCommit } from '../../scripts/replay/engine.mjs';
import { engine } from './each-migration.mjs';

const PATHS = ['*.prisma', '*models.py', '*/models/*.py', '*migrations/*', 'db/migrate/*', '*/versions/*.py'];
const isDump = ({ path }) => /(^|\/)db\/(schema\.rb|structure\.sql)$/.test(path);
const isMigration = ({ kind }) => kind === 'migration';
const collector = engine.migrationGapsCollector;

for (const clone of process.argv.slice(2)) {
  const log = execFileSync('git', ['-C', clone, 'rev-list', '--no-merges', '--max-count=300', 'HEAD', '--', ...PATHS]);
  const tally = { commits: 0, findings: 0, withoutMigration: [0, 0], withoutDump: [0, 0] };
  for (const commit of String(log).split('\n').filter(Boolean)) {
    const judge = async ({ evidence: { files, migrationGaps, migrations }, repository }) => {
      tally.commits++;
      for (const { path, message } of migrationGaps.map(engine.describeGap)) {
        tally.findings++;
        console.log(`${basename(clone)} ${commit.slice(0, 9)} ${path}  ${message}`);
      }
      if (migrationGaps.length > 0 || !files.some((file) => isMigration(file) && file.status === 'added')) return;
      const count = async (key, isLeftOut) => {
        const gaps = await collectWithout(files.filter(isLeftOut), files, repository, migrations);
        tally[key] = [tally[key][0] + Number(gaps.length > 0), tally[key][1] + 1];
      };
      if (files.some((file) => !isMigration(file) && collector.concerns(file)))
        await count('withoutMigration', isMigration);
      if (files.some(isDump)) await count('withoutDump', isDump);
    };
    await analyzeCommit(engine, clone, commit, judge, ['migrationGaps', 'migrations']);
  }
  console.log(basename(clone), JSON.stringify(tally));
}

async function collectWithout(leftOut, files, { before, after }, migrations) {
  const statusOf = new Map(leftOut.map(({ path, status }) => [path, status]));
  const tree = {
    read: (path) => (statusOf.has(path) ? before : after).read(path),
    list: async () => (await after.list()).filter((path) => statusOf.get(path) !== 'added'),
  };
  const kept = files.filter((file) => !leftOut.includes(file));
  const skip = () => {};
  const code = { before: engine.openCodebase(before, skip), after: engine.openCodebase(tree, skip) };
  const { collect } = await collector.load();
  return collect({
    files: kept,
    concerned: kept.filter((file) => collector.concerns(file)),
    code,
    skip,
    need: async () => migrations,
  });
}
