import { createTally, groupBy } from '../../helpers/groups.js';
import { isBreaking, type MigrationEvidence, type MigrationStep } from '../../model/migrations.js';
import { toEffect } from './effect.js';
import { hazardOf, noteFresh, startFresh } from './hazards.js';
import { keepNetEffects } from './net-effects.js';
import {
  keyOf,
  type Operation,
  operationsOf,
  type Performed,
  type ReadMigration,
  type Statement,
} from './operation.js';
import type { Past } from './past.js';
import { findRebuilds, type Rebuild, resolveRebuild } from './rebuild.js';
import { findRemovedNames } from './removed.js';
import { resolveOperation } from './resolve.js';
import { applyOperation } from './schema.js';
import { withHeldLocks } from './transactions.js';

/** Follows a series' changed migrations in order, from the schema that the others leave. */
export function assessSeries(
  files: ReadMigration[],
  { schema, absent }: Past,
  skip: (reason: string, path: string) => void,
): Omit<MigrationEvidence, 'edits'> {
  const sharedFresh = startFresh(
    files.flatMap((file) => (file.earlier ? [] : operationsOf(file))),
    absent,
  );
  const rebuilds = findRebuilds(files);
  const wholes = new Map<Operation, Rebuild>(rebuilds.map((rebuild) => [rebuild.drop, rebuild]));
  const parts = new Set(rebuilds.flatMap((rebuild) => rebuild.parts));
  const performed: Performed[] = [];
  for (const file of files) {
    const { path, statements, earlier } = file;
    // What an older migration creates may well hold rows by now, so it is new to that file alone.
    const fresh = earlier ? startFresh([], absent) : sharedFresh;
    const additions = findAdditions(statements, earlier ?? []);
    const isKnownCreation = creationsIn(earlier ?? []);

    for (const [statement, written] of withHeldLocks(file).filter(([, operation]) => !parts.has(operation))) {
      const brought = additions.has(statement);
      const rebuild = wholes.get(written);
      if (rebuild?.copy.sources && brought && !schema.has(keyOf(rebuild.table)))
        skip(
          `line ${statement.line}: no earlier migration creates the table it rebuilds, so lost columns are unknown`,
          path,
        );
      for (const stated of rebuild ? resolveRebuild(schema, rebuild) : [written]) {
        for (const operation of resolveOperation(schema, stated)) {
          const hazard = brought ? hazardOf(operation, fresh, file) : undefined;
          performed.push({ file, statement, operation, hazard, isNew: brought && !isKnownCreation(operation) });
        }
        noteFresh(fresh, stated);
        applyOperation(schema, stated);
      }
    }
  }
  const net = keepNetEffects(performed, schema);
  const byStatement = groupBy(
    net.filter(({ isNew }) => isNew),
    ({ statement }) => statement,
  );
  return { steps: Array.from(byStatement.values(), toStep), removed: findRemovedNames(net, schema) };
}

function toStep(performed: [Performed, ...Performed[]]): MigrationStep {
  const [
    {
      file: { path, tool, dialect },
      statement: { line },
    },
  ] = performed;
  const effects = performed.map(({ operation, hazard }) => toEffect(operation, hazard));
  return { path, line, effects, breaking: effects.some(isBreaking), tool, postgres: dialect === 'postgres' };
}

/** An edit to a `CREATE TABLE` creates nothing that was not there. */
function creationsIn(statements: Statement[]): (operation: Operation) => boolean {
  const isCreation = ({ action }: Operation) => action === 'create-table';
  const tables = new Set(
    operationsOf({ statements })
      .filter(isCreation)
      .map(({ table }) => keyOf(table)),
  );
  return (operation) => isCreation(operation) && tables.has(keyOf(operation.table));
}

/** The statements that an edit brought. One that was reworded and does what it did before is not among them. */
function findAdditions(statements: Statement[], earlier: Statement[]): Set<Statement> {
  const spell = (operation: Operation) => JSON.stringify(operation);
  const wasDone = createTally(
    subtractStatements(earlier, statements).flatMap(({ operations }) => operations.map(spell)),
  );
  return new Set(
    subtractStatements(statements, earlier).filter(({ operations }) => !operations.map(spell).every(wasDone)),
  );
}

export function subtractStatements(statements: Statement[], others: Statement[]): Statement[] {
  const isAmongOthers = createTally(others.map(({ identity }) => identity));
  return statements.filter(({ identity }) => !isAmongOthers(identity));
}
