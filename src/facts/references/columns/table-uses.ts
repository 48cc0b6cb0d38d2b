import escapeStringRegexp from 'escape-string-regexp';
import type { RemovedName } from '../../../model/migrations.js';
import { modelsOf } from './names.js';
import { queryAt } from './queries.js';
import type { SourceFile } from './source.js';

/** What stands before a table's name in a query builder or a model's mapping. */
const NAMES_A_TABLE =
  /(?:\b(?:knex|trx|db|(?<!Array\.|Buffer\.|String::)from|into|\w*[jJ]oin(?<!\.join)|selectFrom|insertInto|updateTable|deleteFrom|(?:pg|mysql|sqlite|To)?[tT]able|Entity)\((?:name ?= ?)?|(?:\b(?:table_?[nN]ame|db_table|__tablename__)|\$table) ?[=:] ?|\bschema )["'`]$/;
const CLIENT_METHOD =
  /^\s*\.(find(Many|First|Unique)\w*|(create|update|delete)(Many)?|upsert|count|aggregate|groupBy)\(/;

/** The offsets where code still uses a table: in SQL, in a query builder, or through a model named after it. */
export function findTableUses(source: SourceFile, name: RemovedName): number[] {
  const { code } = source;
  const table = name.table.replace(/^.*\./, '');
  const forms = modelsOf(name).flatMap((model) => model.forms);
  const pattern = new RegExp(`(?<![\\w$])(?:${[table, ...forms].map(escapeStringRegexp).join('|')})(?![\\w$])`, 'g');
  return Array.from(code.matchAll(pattern)).flatMap(({ 0: word, index }) => {
    const before = code.slice(Math.max(0, index - 60), index);
    const after = code.slice(index + word.length, index + word.length + 60);
    if (source.stringAt(index)) {
      const inQuery =
        queryAt(source, index)?.tables.some(({ offset }) => offset === index) && !definesAlias(code, table);
      return word === table && (inQuery || (NAMES_A_TABLE.test(before) && /^["'`]|^ as /.test(after))) ? [index] : [];
    }
    // A Prisma model may keep its name and map to the renamed table.
    const viaClient = !name.renamedTo && /\b(prisma|db|tx)\s*\.$/.test(before) && CLIENT_METHOD.test(after);
    const viaModel = before.endsWith('class ') && /^ < (ApplicationRecord|ActiveRecord::Base)/.test(after);
    return viaClient || (viaModel && isTopLevelModel(code, index)) ? [index] : [];
  });
}

/** A common table expression of that name. */
function definesAlias(code: string, table: string): boolean {
  return new RegExp(`\\b${escapeStringRegexp(table)}"? as \\(`, 'i').test(code);
}

/** Rails derives the table from the class, unless a namespace or a setting says otherwise. */
function isTopLevelModel(code: string, offset: number): boolean {
  return !/\b(table_name|abstract_class)\b/.test(code) && !/^module /m.test(code.slice(0, offset));
}
