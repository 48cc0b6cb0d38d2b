import { type Column, type ConstraintKind, type Operation, qualifiedName } from '../operation.js';
import {
  argument,
  type Call,
  isFalse,
  isSet,
  isTrue,
  isVolatileValue,
  nameOf,
  type Outcome,
  type Site,
} from './calls.js';

const CONSTRAINTS = new Map<string, ConstraintKind>([
  ['AddForeignKey', 'foreign key'],
  ['AddCheckConstraint', 'check'],
  ['AddUniqueConstraint', 'unique constraint'],
  ['AddPrimaryKey', 'primary key'],
]);

/** The methods of EF Core's `MigrationBuilder`. Nearly all take a name and then its table. */
export function readEfCore({ call, chain }: Site): Outcome | undefined {
  const isOnBuilder = /builder$|^(mb?|b)$/i.test(chain.receiver) || call.options.has('table');
  if (!isOnBuilder || call !== chain.calls[0]) return undefined;
  const method = call.name.replace(/<.*/s, '');
  const inSchema = (name: string, key = 'schema') => {
    const schema = call.options.get(key) ?? call.options.get('schema');
    return qualifiedName([isSet(schema) ? nameOf(schema) : undefined, name]);
  };
  const name = nameOf(argument(call, 0, 'name'));
  const table = inSchema(nameOf(argument(call, 1, 'table')));
  const newName = argument(call, 2, 'newName');
  const annotations = chain.calls.filter((each) => each.name === 'Annotation').map(({ args }) => nameOf(args[0]));
  const kind = CONSTRAINTS.get(method);
  if (kind) return [{ action: 'add-constraint', table, kind, blocking: true }];
  switch (method) {
    case 'Sql':
      return { sql: argument(call, 0, 'sql') };
    case 'CreateTable':
      return [{ action: 'create-table', table: inSchema(name), columns: [] }];
    case 'DropTable':
      return [{ action: 'drop-table', table: inSchema(name) }];
    case 'RenameTable':
      return [
        { action: 'rename-table', table: inSchema(name), to: inSchema(newName ? nameOf(newName) : name, 'newSchema') },
      ];
    case 'AddColumn': {
      const column = readColumn(call, name);
      const isIdentity = annotations.some((key) => /Identity|ValueGenerationStrategy/.test(key));
      return [{ action: 'add-column', table, ...column, computed: column.computed || isIdentity }];
    }
    case 'AlterColumn':
      return readAlterColumn(call, table, name);
    case 'DropColumn':
      return [{ action: 'drop-column', table, column: name }];
    case 'RenameColumn':
      return [{ action: 'rename-column', table, column: name, to: nameOf(newName) }];
    case 'CreateIndex':
      return [{ action: 'add-index', table, blocking: !annotations.includes('Npgsql:CreatedConcurrently') }];
    case 'DropIndex':
      return [{ action: 'drop-object', object: 'index', table: name }];
    case 'InsertData':
    case 'UpdateData':
    case 'DeleteData':
      return [readDataCall(method, inSchema(nameOf(argument(call, 0, 'table'))))];
    default:
      if (/^Drop\w+(Key|Constraint)$/.test(method)) return [{ action: 'drop-constraint', table }];
      return /^(Alter|Rename|Create|Drop|Ensure|Restart)/.test(method) ? [] : undefined;
  }
}

function readColumn({ options }: Call, column: string): Column {
  return {
    column,
    notNull: !isTrue(options.get('nullable')),
    filled: ['defaultValue', 'defaultValueSql', 'computedColumnSql', 'rowVersion'].some((key) =>
      isSet(options.get(key)),
    ),
    computed: isTrue(options.get('stored')) || isVolatileValue(options.get('defaultValueSql')),
  };
}

/** It states the old definition beside the new, and leaves `oldNullable` out where that is false. */
function readAlterColumn({ name, options }: Call, table: string, column: string): Operation[] {
  // Before EF Core 3, only the types of C# were written.
  const [type, from] = options.has('oldType')
    ? ['type', 'oldType'].map((key) => options.get(key)?.text)
    : [/<(\w+)/.exec(name)?.[1], /typeof\((\w+)/.exec(options.get('oldClrType')?.text ?? '')?.[1]];
  const operations: Operation[] = [];
  if (type && from && type.toLowerCase() !== from.toLowerCase())
    operations.push({ action: 'change-type', table, column, type, from });
  if (isTrue(options.get('oldNullable')) && (isFalse(options.get('nullable')) || !options.has('nullable')))
    operations.push({ action: 'set-not-null', table, column });
  return operations.length > 0 ? operations : [{ action: 'alter-column', table, column }];
}

/** These go by key, so none reaches every row. */
function readDataCall(method: string, table: string): Operation {
  if (method === 'InsertData') return { action: 'insert', table };
  return method === 'UpdateData'
    ? { action: 'update', table, everyRow: false, columns: [] }
    : { action: 'delete', table, everyRow: false };
}
