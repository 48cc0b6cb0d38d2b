// Usage: node bench/migrations.mjs rails CLONE
// Plays a Rails application's migrations as they are read, and compares the result with the schema that Rails dumped.
import { execFileSync } from 'node:child_process';
import { engine, judgeEachMigration } from './each-migration.mjs';

const [clone] = process.argv.slice(2);
if (!clone) throw new Error('Usage: node bench/migrations.mjs rails CLONE');

const migrations = (await judgeEachMigration(clone)).filter(({ path }) => path.startsWith('db/migrate/'));
const schema = new Map();
for (const { path, text, skipped } of migrations) {
  for (const reason of skipped) console.log(`skipped  ${path}: ${reason}`);
  const { statements } = await engine.readMigration(path, text, 'postgres');
  for (const operation of statements.flatMap(({ operations }) => operations)) engine.applyOperation(schema, operation);
}
const ours = new Set([...schema].flatMap(([table, columns]) => [...columns.keys()].map((name) => `${table}.${name}`)));

const dumped = new Set();
let table;
for (const line of execFileSync('git', ['-C', clone, 'show', 'HEAD:db/schema.rb'], { encoding: 'utf8' }).split('\n')) {
  table = /create_table "(\w+)"/.exec(line)?.[1] ?? table;
  const column = /^\s+t\.(?!index|check_constraint)\w+ "(\w+)"/.exec(line)?.[1];
  if (column) dumped.add(`${table}.${column}`);
}

const missing = [...dumped].filter((name) => !ours.has(name));
const extra = [...ours].filter((name) => !dumped.has(name));
console.log({ migrations: migrations.length, columns: dumped.size, missing, extra });
