import { isBreaking, type MigrationEvidence, type MigrationStep } from '../../model/migrations.js';
import { toEffect } from './effect.js';
import { hazardOf, noteFresh, startFresh } from './hazards.js';
import { keyOf, type Operation, operationsOf, type ReadMigration, type Statement } from './operation.js';
import type { Past } from './past.js';
import { findRebuilds, type Rebuild, resolveRebuild } from './rebuild.js';
import { findRemovedNames, type Performed } from './removed.js';
import { applyOperation, resolveDefinition } from './schema.js';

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
  const performed: Performed[] = [];
  const steps: MigrationStep[] = [];
  for (const { path, tool, dialect, statements, earlier } of files) {
    const postgres = dialect === 'postgres';
    // What an older migration creates may well hold rows by now, so it is new to that file alone.
    const fresh = earlier ? startFresh([], absent) : sharedFresh;
    const additions = findAdditions(statements, earlier ?? []);
    const isKnownCreation = creationsIn(earlier ?? []);
    const rebuilds = findRebuilds(statements);
    const wholes = new Map<Operation, Rebuild>(rebuilds.map((rebuild) => [rebuild.drop, rebuild]));
    const parts = new Set(rebuilds.flatMap((rebuild) => rebuild.parts));

    for (const statement of statements) {
      const { line, operations } = statement;
      const brought = additions.has(statement);
      const effects = [];
      for (const written of operations.filter((operation) => !parts.has(operation))) {
        const rebuild = wholes.get(written);
        if (rebuild?.copy.sources && brought && !schema.has(keyOf(rebuild.table)))
          skip(`line ${line}: no earlier migration creates the table it rebuilds, so lost columns are unknown`, path);
        for (const stated of rebuild ? resolveRebuild(schema, rebuild) : [written]) {
          for (const operation of resolveDefinition(schema, stated)) {
            const hazard = hazardOf(operation, fresh, postgres);
            noteFresh(fresh, operation);
            if (!isKnownCreation(operation)) effects.push(toEffect(operation, hazard));
            performed.push({ path, line, operation, hazardous: brought && hazard !== undefined });
          }
          applyOperation(schema, stated);
        }
      }
      if (brought && effects.length > 0)
        steps.push({ path, line, effects, breaking: effects.some(isBreaking), tool, postgres });
    }
  }
  return { steps, removed: findRemovedNames(performed, schema) };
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

/** Answers whether a key is among these, counting each of them once. */
function createTally(keys: string[]): (key: string) => boolean {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count > 0;
  };
}
