import { snakeCase } from 'change-case';
import pluralize from 'pluralize';
import { dropColumns, type Operation } from '../operation.js';
import {
  type Call,
  type Chain,
  isFalse,
  isSet,
  isTrue,
  isVolatileValue,
  nameOf,
  namesOf,
  type Outcome,
  type Site,
  sizedType,
} from './calls.js';

/** The calls on `t` in a table's block, by the calls that they stand for. */
const IN_TABLE = new Map(
  Object.entries({
    column: 'add_column',
    remove: 'remove_columns',
    rename: 'rename_column',
    change: 'change_column',
    change_null: 'change_column_null',
    change_default: 'change_column_default',
    index: 'add_index',
    references: 'add_reference',
    belongs_to: 'add_reference',
    remove_references: 'remove_reference',
    remove_belongs_to: 'remove_reference',
    timestamps: 'add_timestamps',
    foreign_key: 'add_foreign_key',
    check_constraint: 'add_check_constraint',
    unique_constraint: 'add_unique_constraint',
  }),
);
const TIMESTAMPS = ['created_at', 'updated_at'];

export function readRails({ call, chain, table }: Site): Outcome | undefined {
  const { name, args, block } = call;
  if (name === 'down') return { follow: [] };
  if (name === 'revert') return { follow: block, adjust: invert };
  if (/^(execute|exec_query|exec_update|exec_delete|update|delete)$/.test(name) && onConnection(chain))
    return { sql: args[0] };
  if (/^(update|delete|destroy)_all$/.test(name)) return readBulkWrite(call, chain);
  if (name === 'create_table' || name === 'change_table')
    return { table: nameOf(args[0]), creates: name === 'create_table' };
  if (onConnection(chain)) return readSchemaCall(name, nameOf(args[0]), { ...call, args: args.slice(1) });
  if (table === undefined || !/^[a-z]\w*$/.test(chain.receiver) || chain.calls.length > 1 || name.endsWith('?'))
    return undefined;
  const known = IN_TABLE.get(name) ?? (/^(remove|rename)_/.test(name) ? name : undefined);
  if (known) return readSchemaCall(known, table, call);
  const columns = namesOf(args.filter(({ options }) => !options?.size));
  return columns.length > 0 ? columns.flatMap((column) => addColumn(table, column, name, call)) : undefined;
}

function onConnection({ receiver, calls }: Chain): boolean {
  return /^(|self|connection|conn|@connection)$/.test(receiver) || calls[0]?.name === 'connection';
}

function readSchemaCall(name: string, table: string, call: Call): Operation[] | undefined {
  const { args, options } = call;
  const names = namesOf(args.filter((value) => !value.options?.size));
  const [column, second] = [nameOf(args[0]), nameOf(args[1])];
  const reference = [
    `${column}_id`,
    ...(options.has('polymorphic') && !isFalse(options.get('polymorphic')) ? [`${column}_type`] : []),
  ];
  const blocking = !isFalse(options.get('validate'));
  switch (name) {
    case 'drop_table':
      return [table, ...names].map((each) => ({ action: 'drop-table', table: each }));
    case 'create_join_table':
    case 'drop_join_table': {
      const joined = options.has('table_name') ? nameOf(options.get('table_name')) : [table, column].sort().join('_');
      return [
        name === 'drop_join_table'
          ? { action: 'drop-table', table: joined }
          : { action: 'create-table', table: joined, columns: [] },
      ];
    }
    case 'create_view':
      return [{ action: 'create-table', table, columns: [], view: true }];
    case 'rename_table':
      return [{ action: 'rename-table', table, to: column }];
    case 'truncate':
    case 'truncate_tables':
      return [table, ...namesOf(args)].map((each) => ({ action: 'truncate', table: each }));
    case 'add_column':
      return addColumn(table, column, second, call);
    case 'add_timestamps':
      return TIMESTAMPS.map((each) => ({
        action: 'add-column',
        table,
        column: each,
        notNull: !isTrue(options.get('null')),
        filled: isSet(options.get('default')),
      }));
    case 'add_reference':
    case 'add_belongs_to':
      return reference.flatMap((each, index) => addColumn(table, each, index ? 'string' : 'bigint', call, index === 0));
    case 'remove_column':
      return dropColumns(table, [column]);
    case 'remove_columns':
      return dropColumns(table, names);
    case 'remove_reference':
    case 'remove_belongs_to':
      return dropColumns(table, reference);
    case 'remove_timestamps':
      return dropColumns(table, TIMESTAMPS);
    case 'rename_column':
      return [{ action: 'rename-column', table, column, to: second }];
    case 'change_column':
      return [{ action: 'redefine-column', table, column, likelyRetyped: true, ...definitionOf(second, call) }];
    case 'change_column_null':
      return [{ action: isFalse(args[1]) ? 'set-not-null' : 'drop-not-null', table, column }];
    case 'change_column_default':
      return [{ action: 'alter-column', table, column }];
    case 'add_index':
      return [{ action: 'add-index', table, blocking: options.get('algorithm')?.text !== 'concurrently' }];
    case 'add_foreign_key':
      return [{ action: 'add-constraint', table, kind: 'foreign key', blocking }];
    case 'add_check_constraint':
      return [{ action: 'add-constraint', table, kind: 'check', blocking }];
    case 'add_unique_constraint':
      return [{ action: 'add-constraint', table, kind: 'unique constraint', blocking: !options.has('using_index') }];
    case 'remove_index':
      return [{ action: 'drop-index', table }];
    case 'enable_extension':
      return [{ action: 'create-object', object: 'extension', table }];
    default:
      if (/^validate_(foreign_key|(check_)?constraint)$/.test(name)) return [{ action: 'validate', table }];
      if (/^remove_(foreign_key|\w+_constraint)$/.test(name)) return [{ action: 'drop-constraint', table }];
      return /^(rename_index|change_(table|column)_comment)$/.test(name)
        ? [{ action: 'alter-table', table }]
        : undefined;
  }
}

function definitionOf(type: string, { options }: Call) {
  const sizes = ['limit', 'precision', 'scale'].map((key) => options.get(key));
  const filled = isSet(options.get('default')) || /serial|primary_key|virtual/.test(type);
  const computed =
    /serial|primary_key/.test(type) || isTrue(options.get('stored')) || isVolatileValue(options.get('default'));
  return { type: sizedType(type, sizes), notNull: isFalse(options.get('null')), filled, computed };
}

function addColumn(table: string, column: string, type: string, call: Call, indexedByDefault = false): Operation[] {
  const added: Operation = { action: 'add-column', table, column, ...definitionOf(type, call) };
  const index = call.options.get('index');
  if (index ? isFalse(index) : !indexedByDefault) return [added];
  return [added, { action: 'add-index', table, blocking: index?.options?.get('algorithm')?.text !== 'concurrently' }];
}

/** `User.delete_all`, with nothing before it that narrows it or makes batches. */
function readBulkWrite(call: Call, { receiver, calls }: Chain): Operation[] | undefined {
  const model = /(?:^|::)([A-Z]\w*)$/.exec(receiver)?.[1];
  if (!model) return undefined;
  const table = pluralize(snakeCase(model));
  const everyRow = calls.every((each) => each === call || /^(all|unscoped)$/.test(each.name));
  if (call.name !== 'update_all') return [{ action: 'delete', table, everyRow }];
  const assigned = call.args[0]?.text.match(/\w+(?= ?=)/g) ?? [];
  return [{ action: 'update', table, everyRow, columns: [...call.options.keys(), ...assigned] }];
}

function invert(operation: Operation): Operation {
  const { table } = operation;
  if (operation.action === 'create-table') return { action: 'drop-table', table };
  if (operation.action === 'drop-table') return { action: 'create-table', table, columns: [] };
  if (operation.action === 'add-column') return { action: 'drop-column', table, column: operation.column };
  if (operation.action === 'drop-column') return { action: 'add-column', table, column: operation.column };
  if (operation.action === 'rename-column') return { ...operation, column: operation.to, to: operation.column };
  if (operation.action === 'rename-table') return { ...operation, table: operation.to, to: table };
  return { action: 'alter-table', table };
}
