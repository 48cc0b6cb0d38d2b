import { findErrors } from '../../../code/syntax/damage.js';
import { parseFile } from '../../../code/syntax/parse.js';
import type { MigrationTool } from '../../../model/migrations.js';
import type { Dialect, Reading, Statement } from '../operation.js';
import { readSql } from '../sql/read-sql.js';
import { readAlembic } from './alembic.js';
import type { Call, Chain, Framework, Outcome, Value } from './calls.js';
import { findChains } from './chains.js';
import { djangoReader } from './django.js';
import { readEfCore } from './efcore.js';
import { readGo } from './go.js';
import { readKnex } from './knex.js';
import { readLaravel } from './laravel.js';
import { readRails } from './rails.js';

const ENTRY_POINT = /^([uU]p|change|safeUp|upgrade\w*)$/;
const GO_ENTRY_POINT = /^init$|^[uU]p($|[A-Z\d_])/;

interface Reader {
  framework: Framework;
  dialect: Dialect;
}

/** Reads a migration that is a program, by the schema calls that it makes. Nothing of it is run. */
export async function readCode(
  path: string,
  text: string,
  tool: Exclude<MigrationTool, 'sql'>,
  dialect: Dialect,
): Promise<Reading> {
  const { root } = await parseFile(path, text);
  const python = /^\s*(from|import) alembic\b/m.test(text) || tool === 'alembic' ? readAlembic : djangoReader(path);
  const framework = {
    rails: readRails,
    django: python,
    alembic: python,
    knex: readKnex,
    laravel: readLaravel,
    efcore: readEfCore,
    go: readGo,
  }[tool];
  try {
    const statements = readChains(findChains(root, tool === 'go' ? GO_ENTRY_POINT : ENTRY_POINT), undefined, {
      framework,
      dialect,
    });
    const [error] = findErrors(root);
    // C# and Go have several tools each, and a migration for another must not pass as an empty one.
    if (statements.length === 0 && (tool === 'go' || (tool === 'efcore' && !text.includes('MigrationBuilder'))))
      return { statements, fault: 'it has no SQL or schema call of a known tool' };
    return { statements, fault: error && `line ${error.startPosition.row + 1}: syntax error` };
  } finally {
    root.tree.delete();
  }
}

function readChains(chains: Chain[], outerTable: string | undefined, reader: Reader): Statement[] {
  return chains.flatMap((chain) => {
    let table = outerTable;
    return chain.calls.flatMap((call) => {
      const outcome = reader.framework({ call, chain, table });
      if (!outcome) return readChains(inside(call), table, reader);
      if (Array.isArray(outcome)) {
        const calls = table === undefined && /schema$/i.test(chain.receiver) ? [call] : chain.calls;
        return [{ line: call.line, identity: `${table} ${calls.map(spellCall)}`, operations: outcome }];
      }
      if ('table' in outcome && inside(call).length === 0) table = outcome.table;
      return readNested(outcome, call, table, reader);
    });
  });
}

function readNested(
  outcome: Exclude<Outcome, unknown[]>,
  call: Call,
  table: string | undefined,
  reader: Reader,
): Statement[] {
  if ('sql' in outcome) {
    const { sql } = outcome;
    const texts = sql?.items?.map((item) => item.items?.[0] ?? item) ?? (sql ? [sql] : []);
    // Knex, Python and Rails each have marks for values and names that are filled in later.
    const statements = texts.flatMap(
      ({ text, line }) =>
        readSql(text.replace(/\?\?|%s|\{\w*\}(?<!\$\{\w*\})/g, '${?}'), reader.dialect, line).statements,
    );
    if (statements.some(({ operations, identity }) => operations.length > 0 || identity === 'COMMIT'))
      return statements;
    return [
      {
        line: call.line,
        identity: statements.map(({ identity }) => identity).join(';'),
        operations: [{ action: 'run-sql', table: '' }],
      },
    ];
  }
  if ('follow' in outcome) {
    const { follow, adjust = (operation) => operation } = outcome;
    return readChains(follow, table, reader).map((statement) => ({
      ...statement,
      operations: statement.operations.map(adjust),
    }));
  }
  const statements = readChains(inside(call), outcome.table, reader);
  if (!outcome.creates) return statements;
  const columns = statements.flatMap(({ operations }) =>
    operations.filter((operation) => operation.action === 'add-column'),
  );
  return [
    {
      line: call.line,
      identity: spellCall(call),
      operations: [{ action: 'create-table', table: outcome.table, columns }],
    },
  ];
}

function inside({ args, options, block }: Call): Chain[] {
  return [...new Set([...args, ...options.values()].flatMap(({ chains }) => chains)), ...block];
}

/** Options that never reach the database. */
const COSMETIC = /^(help_text|verbose_name\w*|choices|validators|reverse_sql|reverse_code)$/;

/** A call without its format: quotes, parentheses, symbols against strings, and the order of options. */
function spellCall({ name, args, options, block }: Call): string {
  const positional = args.filter((value, index) => index < args.length - 1 || !value.options?.size);
  return `${name}(${positional.map(spellValue)}${spellOptions(options)})${block.map(spellChain)}`;
}

function spellOptions(options: Map<string, Value> = new Map()): string {
  const entries = [...options].filter(([key]) => !COSMETIC.test(key));
  return entries
    .map(([key, value]) => ` ${key}=${spellValue(value)}`)
    .sort()
    .join('');
}

function spellValue({ text, items, options, chains }: Value): string {
  if (items) return `[${items.map(spellValue)}${spellOptions(options)}]`;
  return chains.length > 0 ? chains.map(spellChain).join() : text;
}

function spellChain({ calls }: Chain): string {
  return calls.map(spellCall).join('.');
}
