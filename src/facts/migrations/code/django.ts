import type { Column, ConstraintKind, Operation, TableOptions } from '../operation.js';
import {
  argument,
  type Call,
  callOf,
  type Framework,
  isFalse,
  isSet,
  isTrue,
  isVolatileValue,
  nameOf,
  namesOf,
  sizedType,
  type Value,
} from './calls.js';

const CONSTRAINTS = new Map<string | undefined, ConstraintKind>([
  ['CheckConstraint', 'check'],
  ['ExclusionConstraint', 'exclusion constraint'],
]);

/** Tables get Django's default names, from the app's folder and the model; columns are named as their fields. */
export function djangoReader(path: string): Framework {
  const app = path.split('/').at(-3);

  return ({ call, chain }) => {
    const { name } = call;
    const nameAt = (position: number, keyword: string) => nameOf(argument(call, position, keyword));
    const tableAt = (position: number, keyword: string) =>
      [app, nameAt(position, keyword)].filter(Boolean).join('_').toLowerCase();
    const [table, model, column] = [tableAt(0, 'model_name'), tableAt(0, 'name'), nameAt(1, 'name')];
    const setOptions = (options: TableOptions): Operation[] => [{ action: 'set-options', table: model, options }];
    const field = callOf(argument(call, 2, 'field'));
    switch (name) {
      case 'CreateModel': {
        const fields = argument(call, 1, 'fields')?.items ?? [];
        const columns = fields.map(({ items: [first, second] = [] }) => readField(nameOf(first), callOf(second)));
        const meta = argument(call, 2, 'options')?.options;
        const options = {
          dbTable: givenName(meta?.get('db_table')),
          uniqueSets: setsOf(meta?.get('unique_together')),
          indexSets: setsOf(meta?.get('index_together')),
        };
        return [{ action: 'create-table', table: model, columns, options }];
      }
      case 'DeleteModel':
        return [{ action: 'drop-table', table: model }];
      case 'RenameModel':
        return [{ action: 'rename-table', table: tableAt(0, 'old_name'), to: tableAt(1, 'new_name') }];
      case 'AlterModelTable':
        return setOptions({ dbTable: givenName(argument(call, 1, 'table')) });
      case 'AddField': {
        const indexed = isTrue(field?.options.get('db_index')) || isTrue(field?.options.get('unique'));
        const index: Operation[] = indexed ? [{ action: 'add-index', table, blocking: true }] : [];
        return [{ action: 'add-column', table, ...readField(column, field) }, ...index];
      }
      case 'RemoveField':
        return [{ action: 'drop-column', table, column }];
      case 'RenameField':
        return [{ action: 'rename-column', table, column: nameAt(1, 'old_name'), to: nameAt(2, 'new_name') }];
      // Most of these change only a label or the choices.
      case 'AlterField':
        return [{ action: 'redefine-column', table, likelyRetyped: false, ...readField(column, field) }];
      case 'AddIndex':
      case 'AddIndexConcurrently':
        return [{ action: 'add-index', table, blocking: name === 'AddIndex' }];
      case 'AddConstraint':
      case 'AddConstraintNotValid': {
        const kind = CONSTRAINTS.get(callOf(argument(call, 1, 'constraint'))?.name) ?? 'unique constraint';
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
        return setOptions({ uniqueSets: setsOf(argument(call, 1, 'unique_together')) });
      case 'AlterIndexTogether':
        return setOptions({ indexSets: setsOf(argument(call, 1, 'index_together')) });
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

export function readField(column: string, field: Call | undefined): Column {
  if (!field || /ManyToMany|TaggableManager|GenericRelation/.test(field.name)) return { column };
  const { name, options } = field;
  const [, base = OWN_TYPE.test(name) ? name.replace('Field', '') : undefined, length] =
    STORED_AS.find(([pattern]) => pattern.test(name)) ?? [];
  const sizes =
    base === 'varchar' ? [options.get('max_length')] : [options.get('max_digits'), options.get('decimal_places')];
  const type = base && (length && !sizes[0] ? `${base}(${length})` : sizedType(base, sizes));
  const emptyByDefault = isTrue(options.get('blank')) && (base === 'varchar' || base === 'Text' || !base);
  const hasDefault =
    isSet(options.get('default')) || ['auto_now', 'auto_now_add'].some((key) => isTrue(options.get(key)));
  const computed =
    name.endsWith('AutoField') || isTrue(options.get('db_persist')) || isVolatileValue(options.get('db_default'));
  const isIndexed =
    base === 'foreign key' || name === 'SlugField'
      ? !isFalse(options.get('db_index'))
      : isTrue(options.get('db_index'));
  const isUnique = name === 'OneToOneField' || ['unique', 'primary_key'].some((key) => isTrue(options.get(key)));
  return {
    column,
    type,
    notNull: !isTrue(options.get('null')) && name !== 'NullBooleanField',
    filled: computed || options.has('db_default') || options.has('expression'),
    computed,
    defaultInCode: hasDefault || emptyByDefault,
    dbColumn: givenName(options.get('db_column')) ?? null,
    index: isUnique ? 'unique' : isIndexed ? 'plain' : 'none',
  };
}

function givenName(value: Value | undefined): string | undefined {
  return isSet(value) ? nameOf(value) : undefined;
}

/** `{('a', 'b')}`, `set([('a', 'b')])`, or `('a', 'b')` alone. */
function setsOf(value: Value | undefined): string[] {
  const items = value?.items ?? callOf(value)?.args[0]?.items ?? [];
  const sets = items.every((item) => item.items) ? items : [{ text: '', line: 0, chains: [], items }];
  return sets.map((set) => namesOf([set]).join());
}
