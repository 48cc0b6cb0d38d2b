// Usage: node bench/migrations.mjs squawk CLONE SQUAWK
// Checks that MIGRATION_RISK names every dropped, renamed or retyped column and table that the squawk program does.
import { spawnSync } from 'node:child_process';
import { judgeEachMigration } from './each-migration.mjs';

const [clone, squawk] = process.argv.slice(2);
if (!squawk) throw new Error('Usage: node bench/migrations.mjs squawk CLONE SQUAWK');

const VERBS = {
  'ban-drop-column': /drops column/i,
  'ban-drop-table': /drops table/i,
  'renaming-column': /renames column/i,
  'renaming-table': /renames table/i,
  'changing-column-type': /changes the type/i,
};

const totals = { migrations: 0, theirs: 0, alsoOurs: 0, theirFindings: 0, ourFindings: 0, theirLines: 0, ourLines: 0 };
for (const { path, text, findings, skipped } of await judgeEachMigration(clone)) {
  const run = (...args) => spawnSync(squawk, args, { input: text, encoding: 'utf8' }).stdout;
  const violations = JSON.parse(run('--reporter', 'json'));
  totals.migrations++;
  totals.theirFindings += violations.length;
  totals.theirLines += violations.length > 0 ? run().split('\n').filter(Boolean).length : 0;
  totals.ourFindings += findings.length;
  totals.ourLines += findings.reduce((lines, { related }) => lines + (related ? 3 : 2), 0);
  for (const reason of skipped) console.log(`skipped  ${path}: ${reason}`);

  const clauses = findings.flatMap(({ message }) => message.split('; '));
  for (const { rule_name: rule, line } of violations.filter((each) => each.rule_name in VERBS)) {
    const source = text.split('\n')[line];
    const name = (/COLUMN (?:IF EXISTS )?"?(\w+)/i.exec(source) ?? /TABLE (?:IF EXISTS )?"?(\w+)/i.exec(source))?.[1];
    totals.theirs++;
    if (clauses.some((clause) => VERBS[rule].test(clause) && clause.split(/\W+/).includes(name))) totals.alsoOurs++;
    else console.log(`missed   ${path}:${line + 1} ${source}`);
  }
}
console.table(totals);
process.exitCode = totals.alsoOurs === totals.theirs ? 0 : 1;
