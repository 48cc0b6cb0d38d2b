import { keyOf, type Operation, type ReadMigration, type Statement } from './operation.js';

/** How each tool is told to leave the transaction out. CONCURRENTLY cannot run in one. */
const OPT_OUTS = [
  /no[ _-]?transaction|\.autocommit\.|txmode:? none|\bCONCURRENTLY\b/i, // goose, sql-migrate, sqlx, pop, Atlas
  /transaction\w*["']? ?[:=] ?false|atomic ?= ?false/i, // dbmate, Liquibase, Knex, TypeORM, Laravel, Django
  /disable_ddl_transaction|commit_db_transaction|autocommit_block|suppressTransaction: ?true|NoTx/, // Rails, Alembic, EF Core, goose
];

export function isAtomic(path: string, text: string): boolean {
  return !OPT_OUTS.some((pattern) => pattern.test(path) || pattern.test(text));
}

/** A migration's operations. A validation is blocking where its transaction still holds the lock of an ADD CONSTRAINT. */
export function withHeldLocks({ statements, isAtomic }: ReadMigration): [Statement, Operation][] {
  const locked = new Set<string>();
  let isInTransaction = isAtomic;
  return statements.flatMap((statement) => {
    if (!isInTransaction) locked.clear();
    if (/^(BEGIN|START TRANSACTION)\b/.test(statement.identity)) isInTransaction = true;
    if (/^(COMMIT|END)\b/.test(statement.identity)) isInTransaction = false;
    return statement.operations.map((operation): [Statement, Operation] => {
      const table = keyOf(operation.table);
      if (operation.action === 'add-constraint' && !operation.blocking) locked.add(table);
      return [statement, operation.action === 'validate' ? { ...operation, blocking: locked.has(table) } : operation];
    });
  });
}
