import { dropColumns, type Operation } from '../operation.js';
import { readBuilderCall, readBuilderColumn, readQuery } from './builder.js';
import { type Call, isFalse, isSet, isTrue, nameOf, namesOf, type Outcome, type Site } from './calls.js';

const COLUMN_TYPES =
  /^((big)?[iI]ncrements|(big|tiny|small|medium)?[iI]nt(eger)?|text|string|float|double|decimal|boolean|date|date[tT]ime|time|timestamp|binary|enum?|jsonb?|uuid|geometry|geography|point|specificType)$/;

export function readKnex({ call, chain, table }: Site): Outcome | undefined {
  const { name, args } = call;
  const [first] = chain.calls;
  if (/^(raw|query|sql|addSql|runSql)$/.test(name)) return { sql: args[0] };
  if (/^createTable(IfNotExists|Like)?$/.test(name)) {
    const named = args[0]?.chains[0]?.calls[0]?.options.get('name');
    return { table: nameOf(named ?? args[0]), creates: true };
  }
  if (name === 'alterTable' || (name === 'table' && args.length > 1)) return { table: nameOf(args[0]) };
  if (/^dropTable(IfExists)?$/.test(name)) return [{ action: 'drop-table', table: nameOf(args[0]) }];
  if (name === 'renameTable') return [{ action: 'rename-table', table: nameOf(args[0]), to: nameOf(args[1]) }];
  const queried = first && /^(knex|trx|db|table|from)$/.test(first.name) && first.args[0];
  if (queried) return readQuery(call, chain, nameOf(queried));
  if (table === undefined) return readTableFirstCall(call);
  // The calls after the first are modifiers, unless the chain itself named the table, as in Kysely.
  if (call !== first)
    return chain.calls.some((each) => each.name === 'alterTable') ? readBuilderCall(call, table) : { follow: [] };
  if (name === 'timestamps')
    return ['created_at', 'updated_at'].map((column) => ({ action: 'add-column', table, column }));
  return COLUMN_TYPES.test(name)
    ? readBuilderColumn(chain, table, nameOf(args[0]), false)
    : readBuilderCall(call, table);
}

/** Sequelize, TypeORM and node-pg-migrate give the table as the first argument. */
function readTableFirstCall({ name, args, options }: Call): Operation[] | undefined {
  const [table, column] = [nameOf(args[0]), nameOf(args[1])];
  switch (name) {
    case 'removeColumn':
    case 'dropColumn':
    case 'dropColumns':
      return dropColumns(table, namesOf([args[1]]));
    case 'renameColumn':
      return [{ action: 'rename-column', table, column, to: nameOf(args[2]) }];
    case 'addColumn': {
      const definition = args[2]?.options;
      const filled = isSet(definition?.get('defaultValue')) || isTrue(definition?.get('autoIncrement'));
      return [{ action: 'add-column', table, column, notNull: isFalse(definition?.get('allowNull')), filled }];
    }
    case 'changeColumn':
      return [{ action: 'alter-column', table, column }];
    case 'addIndex':
      return [{ action: 'add-index', table, blocking: !isTrue(options.get('concurrently')) }];
    case 'removeIndex':
      return [{ action: 'drop-index', table }];
    default:
      return undefined;
  }
}
