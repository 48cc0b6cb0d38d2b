// Replays the last commits of any clones, each against its parent, and prints what the rules say.
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeCommit, loadEngine, recentCommits } from './replay/engine.mjs';
import { agreesWithGit } from './replay/numstat.mjs';

const USAGE = 'usage: npm run replay -- CLONE... [--count 300] [--only CODE,CODE] [--numstat] [--json]';

const COLLECTORS_OF = {
  CONFLICT_MARKER: ['conflicts'],
  API_BREAKING: ['api'],
  MIGRATION_RISK: ['migrations'],
  MIGRATION_EDITED: ['migrations'],
  MIGRATION_CHANGED: ['migrations'],
  STALE_REFERENCE: ['references'],
  MISSING_REFERENCE: ['references'],
  DEPENDENCY_UNDECLARED: ['references'],
  LOCKFILE_OUT_OF_SYNC: ['dependencies'],
  LOCKFILE_CHANGED: ['dependencies'],
  DEPENDENCY_RISK: ['dependencies'],
  ENV_UNDOCUMENTED: ['env'],
  TEST_WEAKENED: ['tests'],
  STRAY_FILE: ['strays'],
  DEBUG_LEFTOVER: ['leftovers'],
  CHECK_WEAKENED: ['weakenedChecks'],
  SYNTAX_ERROR: ['syntaxFaults'],
  TEAM_RULE: ['team'],
  COMPANION_NOT_CHANGED: ['unlisted', 'history', 'migrationGaps', 'symbols'],
  TESTS_NOT_CHANGED: ['history', 'symbols'],
};

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '300' },
    only: { type: 'string' },
    numstat: { type: 'boolean' },
    json: { type: 'boolean' },
  },
});
if (clones.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const codes = values.only?.split(',');
const engine = await loadEngine(`export { inert } from './src/report/terminal-text.js';
  export { JUDGED } from './src/engine/collectors.js';`);
const collectors = codes?.flatMap((code) => COLLECTORS_OF[code] ?? []) ?? engine.JUDGED;
for (const clone of clones) await replay(resolve(clone));

async function replay(clone) {
  const name = basename(clone);
  const tally = {
    replayed: 0,
    missing: 0,
    warned: 0,
    errors: 0,
    skipped: 0,
    unlikeGit: values.numstat ? 0 : undefined,
    rules: {},
  };
  for (const commit of recentCommits(clone, values.count)) {
    const report = await analyzeCommit(engine, clone, commit, (analysis) => analysis.report, collectors);
    if (!report) {
      tally.missing++;
      continue;
    }
    const { warnings, skipped } = report.facts;
    const findings = warnings.filter(({ code, level }) => level !== 'note' && (!codes || codes.includes(code)));
    tally.replayed++;
    tally.warned += Number(findings.length > 0);
    tally.errors += findings.filter(({ level }) => level === 'error').length;
    tally.skipped += Number(skipped.length > 0);
    if (values.numstat) tally.unlikeGit += Number(!agreesWithGit(clone, report));
    for (const code of new Set(findings.map((finding) => finding.code)))
      tally.rules[code] = (tally.rules[code] ?? 0) + 1;

    if (values.json) console.log(JSON.stringify({ clone: name, commit, warnings, skipped }));
    else printCommit(`${name} ${commit.slice(0, 9)}`, findings, skipped);
  }
  const share = ((100 * tally.warned) / Math.max(1, tally.replayed)).toFixed(1);
  console.error(`${name}: ${share}% of commits warned ${JSON.stringify(tally)}`);
}

function printCommit(label, findings, skipped) {
  for (const { level, code, path = '', line, message, related = [] } of findings) {
    const uses = related.map((use) => ` ${use.path}:${use.line}`).slice(0, 3);
    console.log(engine.inert(`${label} ${level} ${code} ${path}${line ? `:${line}` : ''}  ${message}${uses.join('')}`));
  }
  for (const { check, path = '', reason } of skipped.slice(0, 3)) {
    console.log(engine.inert(`${label} skipped ${check} ${path}  ${reason}`));
  }
}
