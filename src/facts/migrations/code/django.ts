import type { Column, Operation } from '../operation.js';
import { argument, type Call, callOf, type Framework, isSet, isTrue, nameOf, sizedType, type Value } from './calls.js';

/** Tables get Django's default names, from the app's folder and the model; columns are named as their fields. */
export function djangoReader(path: string): Framework {
  const app = path.split('/').at(-3);
  const tableOf = (model: Value | undefined) => [app, nameOf(model)].filter(Boolean).join('_').toLowerCase();

  return ({ call, chain }) => {
    const { name } = call;
    const table = tableOf(argument(call, 0, 'model_name'));
    const model = tableOf(argument(call, 0, 'name'));
    const column = nameOf(argument(call, 1, 'name'));
    const field = callOf(argument(call, 2, 'field'));
    switch (name) {
      case 'CreateModel': {
        const fields = argument(call, 1, 'fields')?.items ?? [];
        const columns = fields.map(({ items: [first, second] = [] }) => readField(nameOf(first), callOf(second)));
        return [{ action: 'create-table', table: model, columns }];
      }
      case 'DeleteModel':
        return [{ action: 'drop-table', table: model }];
      case 'RenameModel':
        return [
          {
            action: 'rename-table',
            table: tableOf(argument(call, 0, 'old_name')),
            to: tableOf(argument(call, 1, 'new_name')),
          },
        ];
      case 'AlterModelTable': {
        const to = isSet(argument(call, 1, 'table')) ? nameOf(argument(call, 1, 'table')) : model;
        return [to === model ? { action: 'alter-table', table: model } : { action: 'rename-table', table: model, to }];
      }
      case 'AddField': {
        const indexed = isTrue(field?.options.get('db_index')) || isTrue(field?.options.get('unique'));
        const index: Operation[] = indexed ? [{ action: 'add-index', table, blocking: true }] : [];
        return [{ action: 'add-column', table, ...readField(column, field) }, ...index];
      }
      case 'RemoveField':
        return [{ action: 'drop-column', table, column }];
      case 'RenameField':
        return [
          {
            action: 'rename-column',
            table,
            column: nameOf(argument(call, 1, 'old_name')),
            to: nameOf(argument(call, 2, 'new_name')),
          },
        ];
      // Most of these change only a label or the choices.
      case 'AlterField':
        return [{ action: 'redefine-column', table, likelyRetyped: false, ...readField(column, field) }];
      case 'AddIndex':
      case 'AddIndexConcurrently':
        return [{ action: 'add-index', table, blocking: name === 'AddIndex' }];
      case 'AddConstraint':
      case 'AddConstraintNotValid': {
        const kind =
          callOf(argument(call, 1, 'constraint'))?.name === 'CheckConstraint' ? 'check' : 'unique constraint';
        return [{ action: 'add-constraint', table, kind, blocking: name === 'AddConstraint' }];
      }
      case 'ValidateConstraint':
        return [{ action: 'validate', table }];
      case 'RemoveIndex':
      case 'RemoveIndexConcurrently':
        return [{ action: 'drop-index', table }];
      case 'RemoveConstraint':
        return [{ action: 'drop-constraint', table }];
      case 'AlterUniqueTogether':
      case 'AlterIndexTogether':
        return [{ action: 'alter-table', table: model }];
      case 'RunSQL':
        return { sql: argument(call, 0, 'sql') };
      case 'RunPython':
        return { follow: argument(call, 0, 'code')?.chains ?? [] };
      case 'SeparateDatabaseAndState':
        return { follow: argument(call, 0, 'database_operations')?.chains ?? [] };
      default:
        return name === 'execute' && /schema_editor|cursor/.test(chain.receiver) ? { sql: call.args[0] } : undefined;
    }
  };
}

/** Fields that differ only in how Django validates them, by the column that they share. */
const STORED_AS: [RegExp, string, string?][] = [
  [/^EmailField$/, 'varchar', '254'],
  [/^SlugField$/, 'varchar', '50'],
  [/^URLField$/, 'varchar', '200'],
  [/^(File|Image|FilePath)Field$/, 'varchar', '100'],
  [/^CharField$/, 'varchar'],
  [/^(Positive)?IntegerField$|^AutoField$/, 'integer'],
  [/^(Positive)?BigIntegerField$|^BigAutoField$/, 'bigint'],
  [/^(Positive)?SmallIntegerField$|^SmallAutoField$/, 'smallint'],
  [/^(Null)?BooleanField$/, 'boolean'],
  [/^(ForeignKey|OneToOneField)$/, 'foreign key'],
];
const OWN_TYPE = /^(Text|Date|DateTime|Time|Decimal|Float|UUID|JSON|Binary|Duration|Array)Field$/;

function readField(column: string, field: Call | undefined): Column {
  if (!field || field.name === 'ManyToManyField') return { column };
  const { name, options } = field;
  const [, base = OWN_TYPE.test(name) ? name.replace('Field', '') : undefined, length] =
    STORED_AS.find(([pattern]) => pattern.test(name)) ?? [];
  const sizes =
    base === 'varchar' ? [options.get('max_length')] : [options.get('max_digits'), options.get('decimal_places')];
  const type = base && (length && !sizes[0] ? `${base}(${length})` : sizedType(base, sizes));
  const emptyByDefault = isTrue(options.get('blank')) && (base === 'varchar' || base === 'Text' || !base);
  const filled = ['default', 'db_default', 'auto_now', 'auto_now_add', 'expression'].some((key) =>
    isSet(options.get(key)),
  );
  const notNull = !isTrue(options.get('null')) && name !== 'NullBooleanField';
  return { column, type, notNull, filled: filled || emptyByDefault || name.endsWith('AutoField') };
}
