import { snakeCase } from 'change-case';
import pluralize from 'pluralize';
import { nameOf, type Outcome, type Site, type Value } from './calls.js';

/** The SQL that a Go migration executes, as goose and bun register it, and the calls of GORM's migrator. */
export function readGo({ call: { name, args } }: Site): Outcome | undefined {
  // The function for the way down follows the one for the way up.
  if (/^(AddMigration\w*|(Must)?Register(Tx)?)$/.test(name)) return { follow: args[0]?.chains ?? [] };
  if (name.startsWith('AddNamedMigration')) return { follow: args[1]?.chains ?? [] };
  if (/^(Must)?Exec(Context)?$|^(New)?Raw(Query)?$/.test(name))
    return {
      sql: name.endsWith('Context') || /^\$\{(ctx|context\.\w+\(\))\}$/.test(args[0]?.text ?? '') ? args[1] : args[0],
    };
  const [table, column, to] = [tableOf(args[0]), snakeCase(nameOf(args[1])), snakeCase(nameOf(args[2]))];
  if (name === 'DropTable' && args.length > 0)
    return args.map((each) => ({ action: 'drop-table', table: tableOf(each) }));
  if (name === 'RenameTable' && args.length === 2) return [{ action: 'rename-table', table, to: tableOf(args[1]) }];
  if (name === 'DropColumn' && args.length === 2) return [{ action: 'drop-column', table, column }];
  if (name === 'RenameColumn' && args.length === 3) return [{ action: 'rename-column', table, column, to }];
  return undefined;
}

/** GORM takes a table's name, or a model such as `&UserRole{}` for `user_roles`. */
function tableOf(value: Value | undefined): string {
  const model = /^\$\{&?(?:\w+\.)?([A-Z]\w*)\}$/.exec(value?.text ?? '')?.[1];
  return model ? pluralize(snakeCase(model)) : nameOf(value);
}
