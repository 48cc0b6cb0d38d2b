import { groupBy } from '../helpers/groups.js';
import { type Hazard, isOrdinaryLock, type MigrationStep } from '../model/migrations.js';
import type { Problem, Rule } from './rule.js';
import { adviceFor } from './wording/migration-advice.js';
import { clausesOf, describeEffects } from './wording/migrations.js';

const MOST_FINDINGS = 5;

/**
 * The gravest hazard first. Ids hash these and not the message, so neither they nor their order ever change.
 * Most read as sentences, since the first ids hashed those.
 */
const IDENTITIES: Record<Hazard, string> = {
  'drop-schema': 'drops schema(s) *',
  'drop-table': 'drops table(s) *',
  'drop-column': 'drops column(s) *',
  truncate: 'truncates table(s) *',
  'delete-all': 'deletes every row of *',
  'update-all': 'updates every row of *',
  'rename-table': 'renames table(s) *',
  'rename-column': 'renames column(s) *',
  'change-type': 'changes the type of *',
  'required-column': 'adds NOT NULL column(s) * without a default',
  'set-not-null': 'sets NOT NULL on *',
  backfill: 'updates every row of *',
  'blocking-index': 'builds a blocking index on *',
  'blocking-unique': 'adds a blocking # on *',
  'blocking-exclusion': 'adds a blocking # on *',
  'blocking-check': 'adds a blocking # on *',
  'blocking-foreign-key': 'adds a blocking # on *',
  'default-in-code': 'default-in-code *',
  duplicates: 'duplicates *',
  rewrite: 'rewrite *',
  'blocking-rewrite': 'blocking-rewrite *',
  'validate-under-lock': 'validate-under-lock *',
};
const SAME_GRAVITY: Record<string, Hazard> = {
  'blocking-exclusion': 'blocking-unique',
  'blocking-foreign-key': 'blocking-check',
};

export const migrationRisk: Rule = {
  summary: 'A migration loses data, breaks running code or locks an existing table',
  check: ({ migrations }) => [...groupBy(migrations.steps, ({ path }) => path).values()].flatMap(findRisks),
};

function findRisks(steps: MigrationStep[]): Problem[] {
  const risky = steps
    .map((step) => ({
      ...step,
      effects: step.effects.filter((effect) => effect.hazard && !(step.isLockUsual && isOrdinaryLock(effect))),
    }))
    .filter(({ effects }) => effects.length > 0);
  if (risky.length <= MOST_FINDINGS) return withDistinctIdentities(risky.map((step) => toProblem([step])));
  return [...groupBy(risky, ({ breaking }) => breaking).values()].map(toProblem);
}

function toProblem(steps: [MigrationStep, ...MigrationStep[]]): Problem {
  const [first, ...others] = steps;
  const { path, line } = first;
  const gravity = (hazard?: Hazard) => Object.keys(IDENTITIES).indexOf(SAME_GRAVITY[hazard ?? ''] ?? hazard ?? '');
  const effects = steps.flatMap((step) => step.effects).sort((a, b) => gravity(a.hazard) - gravity(b.hazard));
  const hazards = [...new Set(effects.flatMap(({ hazard }) => hazard ?? []))];
  const description = describeEffects(effects);
  return {
    level: 'warning',
    message: `${description.charAt(0).toUpperCase()}${description.slice(1)}`,
    help: [...new Set(hazards.slice(0, 2).map((hazard) => adviceFor(hazard, first)))].join(' '),
    path,
    line,
    ...(others.length > 0 && { related: others.map((other) => ({ path, line: other.line })) }),
    identity: clausesOf(effects, undefined, IDENTITIES).join('; '),
  };
}

/** Two statements may read the same, as two indexes on one table do. */
function withDistinctIdentities(problems: Problem[]): Problem[] {
  return problems.map((problem, index) => {
    const twins = problems.slice(0, index).filter(({ identity }) => identity === problem.identity);
    return { ...problem, identity: `${problem.identity} ${twins.length}` };
  });
}
