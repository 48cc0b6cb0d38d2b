import { groupBy } from '../model/groups.js';
import { describeEffects, type Hazard, LOCK_HAZARDS, type Migration } from '../model/migrations.js';
import { adviceFor, HAZARDS_BY_GRAVITY } from './advice/migrations.js';
import type { Problem, Rule } from './rule.js';

type Statement = Migration['statements'][number];

const MOST_FINDINGS = 5;

export const migrationRisk: Rule = {
  summary: 'A migration loses data, breaks running code or locks an existing table',
  check: ({ migrations }) => migrations.migrations.flatMap(findRisks),
};

function findRisks(migration: Migration): Problem[] {
  const risky = migration.statements
    .map(({ line, effects }) => ({ line, effects: effects.filter(({ hazard }) => hazard) }))
    .filter(({ effects }) => effects.length > 0);
  if (risky.length <= MOST_FINDINGS)
    return withDistinctIdentities(risky.map((statement) => toProblem(migration, [statement])));
  const onlyLocks = ({ effects }: Statement) => effects.every(({ hazard }) => hazard && LOCK_HAZARDS.includes(hazard));
  return [...groupBy(risky, onlyLocks).values()].map((statements) => toProblem(migration, statements));
}

function toProblem(migration: Migration, statements: [Statement, ...Statement[]]): Problem {
  const { path } = migration;
  const [{ line }, ...others] = statements;
  const gravity = (hazard?: Hazard) => (hazard ? HAZARDS_BY_GRAVITY.indexOf(hazard) : 0);
  const effects = statements
    .flatMap((statement) => statement.effects)
    .sort((a, b) => gravity(a.hazard) - gravity(b.hazard));
  const hazards = [...new Set(effects.flatMap(({ hazard }) => hazard ?? []))];
  const description = describeEffects(effects);
  return {
    level: 'warning',
    message: `${description.charAt(0).toUpperCase()}${description.slice(1)}`,
    help: [...new Set(hazards.slice(0, 2).map((hazard) => adviceFor(hazard, migration)))].join(' '),
    path,
    line,
    ...(others.length > 0 && { related: others.map((other) => ({ path, line: other.line })) }),
    identity: description,
  };
}

/** Two statements may read the same, as two indexes on one table do. */
function withDistinctIdentities(problems: Problem[]): Problem[] {
  return problems.map((problem, index) => {
    const twins = problems.slice(0, index).filter(({ identity }) => identity === problem.identity);
    return { ...problem, identity: `${problem.identity} ${twins.length}` };
  });
}
