import { type Column, type ConstraintKind, type Operation, qualifiedName } from '../operation.js';
import {
  argument,
  type Call,
  callOf,
  isFalse,
  isSet,
  isTrue,
  isVolatileValue,
  nameOf,
  type Outcome,
  type Site,
  sizedType,
  type Value,
} from './calls.js';

const CONSTRAINTS = new Map<string, ConstraintKind>([
  ['create_foreign_key', 'foreign key'],
  ['create_check_constraint', 'check'],
  ['create_unique_constraint', 'unique constraint'],
  ['create_primary_key', 'primary key'],
  ['create_exclude_constraint', 'exclusion constraint'],
]);

export function readAlembic({ call, chain, table: batch }: Site): Outcome | undefined {
  const { name, options } = call;
  if (name === 'execute' || name === 'exec_driver_sql') return { sql: argument(call, 0, 'sqltext') };
  const direct = /(^|\.)op$/.test(chain.receiver);
  if (!direct && batch === undefined) return undefined;
  const tableAt = (position: number, keyword = 'table_name') => {
    const schema = isSet(options.get('schema')) ? nameOf(options.get('schema')) : undefined;
    return direct ? qualifiedName([schema, nameOf(argument(call, position, keyword))]) : (batch ?? '');
  };
  const table = tableAt(0);
  // In a batch the table goes without saying.
  const next = direct ? 1 : 0;
  const column = nameOf(argument(call, next, 'column_name'));
  const kind = CONSTRAINTS.get(name);
  if (kind) {
    const source = tableAt(1, options.has('source_table') ? 'source_table' : 'table_name');
    return [{ action: 'add-constraint', table: source, kind, blocking: !isTrue(options.get('postgresql_not_valid')) }];
  }
  switch (name) {
    case 'batch_alter_table':
      return { table };
    case 'create_table': {
      const columns = call.args.map(callOf).filter((each) => each?.name === 'Column');
      return [{ action: 'create-table', table, columns: columns.map(readColumn) }];
    }
    case 'drop_table':
      return [{ action: 'drop-table', table }];
    case 'rename_table':
      return [{ action: 'rename-table', table: tableAt(0, 'old_table_name'), to: tableAt(1, 'new_table_name') }];
    case 'add_column':
      return [{ action: 'add-column', table, ...readColumn(callOf(argument(call, next, 'column'))) }];
    case 'drop_column':
      return [{ action: 'drop-column', table, column }];
    case 'alter_column':
      return readAlterColumn(call, table, column);
    case 'create_index':
      return [{ action: 'add-index', table: tableAt(1), blocking: !isTrue(options.get('postgresql_concurrently')) }];
    case 'drop_index':
      return [{ action: 'drop-object', object: 'index', table: nameOf(argument(call, 0, 'index_name')) }];
    case 'drop_constraint':
      return [{ action: 'drop-constraint', table: tableAt(1) }];
    case 'bulk_insert':
      return [{ action: 'insert', table: nameOf(argument(call, 0, 'table')) }];
    default:
      return undefined;
  }
}

function readAlterColumn({ options }: Call, table: string, column: string): Operation[] {
  const [type, existing] = [typeOf(options.get('type_')), typeOf(options.get('existing_type'))];
  const operations: Operation[] = [];
  if (type && type !== existing) operations.push({ action: 'change-type', table, column, type, from: existing });
  if (isFalse(options.get('nullable')) && !isFalse(options.get('existing_nullable')))
    operations.push({ action: 'set-not-null', table, column });
  if (options.has('new_column_name'))
    operations.push({ action: 'rename-column', table, column, to: nameOf(options.get('new_column_name')) });
  return operations.length > 0 ? operations : [{ action: 'alter-column', table, column }];
}

function readColumn(call: Call | undefined): Column {
  if (!call) return { column: nameOf(undefined) };
  const generated = call.args.some((value) => /^(Identity|Computed)$/.test(callOf(value)?.name ?? ''));
  return {
    column: nameOf(argument(call, 0, 'name')),
    type: typeOf(argument(call, 1, 'type_')),
    notNull: isFalse(call.options.get('nullable')),
    // `default` lives in Python, and does nothing for the rows that are there.
    filled: isSet(call.options.get('server_default')) || generated,
    computed: generated || isVolatileValue(call.options.get('server_default')),
  };
}

function typeOf(value: Value | undefined): string | undefined {
  if (!isSet(value)) return undefined;
  const call = value?.chains[0]?.calls[0];
  const sizes = [...(call?.args ?? []), ...['length', 'precision', 'scale'].map((key) => call?.options.get(key))];
  const name = call?.name ?? /(\w+)\W*$/.exec(value?.text ?? '')?.[1] ?? '';
  return sizedType(name.replace(/^(String|Unicode)$/, 'varchar').replace(/^(Big|Small)Integer$/, '$1int'), sizes);
}
