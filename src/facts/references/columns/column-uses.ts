import escapeStringRegexp from 'escape-string-regexp';
import type { RemovedName } from '../../../model/migrations.js';
import { spellingsOf, tableMatcher } from './names.js';
import { isOwnedBy, statementBefore } from './owners.js';
import { queryAt } from './queries.js';
import type { SourceFile } from './source.js';

type IsTable = (identifier: string) => boolean;

/** An API often keeps a field after its column is gone. */
const PAYLOAD =
  /^(params|payload|body|json|spec|args|kwargs|\w*_args|options|opts|config|settings|env|headers|POST|GET)$/;
const QUERY_CALL = /\b(where|filter|find|select|order|create|insert|update|upsert|fill|values)\w{0,20}!?\(/i;

/** The offsets where code still reads a column. With `needsTable`, only where the table is seen to be this one. */
export function findColumnUses(source: SourceFile, name: RemovedName, needsTable: boolean): number[] {
  const spellings = spellingsOf(name);
  const pattern = new RegExp(
    `(?<![\\w$@-])(${spellings.map(escapeStringRegexp).join('|')})(?:__[a-z]+)?(?![\\w$-])`,
    'g',
  );
  const isTable = tableMatcher(name);
  // Where a query gives the name to something else, the code around it reads that.
  const isAliased = new RegExp(`[\\w)}] as ${escapeStringRegexp(name.column ?? '')}\\b`, 'i').test(source.code);
  return Array.from(source.code.matchAll(pattern))
    .filter(({ index }) => !isAliased || queryAt(source, index))
    .filter(({ 0: word, 1: spelling, index }) =>
      isUse(source, index, word, isTable, needsTable || spelling !== name.column),
    )
    .map(({ index }) => index);
}

/** The table's model now defines the name itself, so that its readers keep working. */
export function declaresAttribute(source: SourceFile, name: RemovedName, column: string): boolean {
  const word = escapeStringRegexp(column);
  // A model that makes methods as it loads takes their names from a constant.
  const listed = /\bdefine_method\b/.test(source.code) ? '|[A-Z_]{2,40} = (?:%[iw])?\\[[^\\]]{0,500}\\b' : '';
  const pattern = new RegExp(
    `\\b(?:def |get |(?:alias_attribute|attribute|attr_accessor|attr_reader|delegate|store_accessor)\\b.{0,200}:${listed})${word}\\b`,
    'g',
  );
  return Array.from(source.code.matchAll(pattern)).some(
    ({ index }) => isOwnedBy(source, index, tableMatcher(name)) === 'model',
  );
}

/** A function has the name too, and does more than pass the column on. */
export function definesNamesake({ code }: SourceFile, column: string): boolean {
  const word = escapeStringRegexp(column);
  return new RegExp(`\\b(?:def|function|func|fn) (?:self\\.)?${word}\\b(?![^]{0,120}[.>:"']${word}\\b)`).test(code);
}

function isUse(source: SourceFile, offset: number, word: string, isTable: IsTable, needsTable: boolean): boolean {
  const before = source.code.slice(Math.max(0, offset - 120), offset);
  const after = source.code.slice(offset + word.length, offset + word.length + 20);
  if (/\bignored_columns\b/.test(statementBefore(source, offset))) return false;
  const string = source.stringAt(offset);
  const qualifier = /(\w+)["'`\\\])]{0,2}[?&!]?(?:\.|->)["`\\]{0,2}$|(\w+)(?:\[:|\[["']|\.get\(["'])$/.exec(before);
  const receiver = qualifier?.[1] ?? qualifier?.[2];
  const interpolated =
    string && /[$#]?\{[^{}\n]*$|\$\w+->$/.test(before.slice(-(offset - string.start) || before.length));

  const query = interpolated ? undefined : queryAt(source, offset);
  if (query) {
    if (/(\bas\s+["`]?|[:'])$/i.test(before)) return false;
    const own = query.tables.filter(({ name }) => isTable(name));
    if (receiver)
      return (
        own.some(({ name, alias }) => receiver === name || receiver === alias) ||
        (!needsTable && query.tables.length === 0) ||
        isTable(receiver)
      );
    return needsTable
      ? own.length > 0 && own.length === query.tables.length
      : own.length > 0 || query.tables.length === 0;
  }

  // A string names a column when it holds little else: 'name', '-name', 'users.name', 'name DESC', 'name = ?'.
  const isKey =
    string &&
    /^[-"']{0,2}(\w+\.)?$/.test(source.code.slice(string.start, offset).slice(0, 80)) &&
    /^(["'`]| (asc|desc|[=<>!]|is |in |like ))/i.test(after);
  const inTag = /\b(db|column|gorm):"?(column:)?$/.test(before);
  if (string && !isKey && !interpolated && !inTag) return false;
  if (receiver && isTable(receiver))
    return !(string && !interpolated && /\bt\(["']\w+\.$/.test(before)) && !isForeignChain(before);
  const isMember = receiver !== undefined || /(?<![."'])\.$|->$/.test(before);
  const isField = Boolean(isKey || inTag) || /(?<![:\w]):$/.test(before) || /^\??:(?!:)|^=(?!=)/.test(after);
  if (!needsTable) {
    if (receiver && PAYLOAD.test(receiver)) return false;
    if (isKey && /^["'] ?(:|=>)|^["'] in /.test(after)) return QUERY_CALL.test(statementBefore(source, offset));
    return (
      isMember || isField || isUnpacked(before, source, offset) || isOwnedBy(source, offset, isTable) !== undefined
    );
  }
  if (isMember) return /^(self|this)$/.test(receiver ?? '') && isOwnedBy(source, offset, isTable) === 'model';
  const owner =
    (isField || /^ = (models\.|(\w+\.)?Column\(|mapped_column\()/.test(after)) && isOwnedBy(source, offset, isTable);
  return owner === 'query' || (owner === 'model' && declaresColumn(before, after));
}

/** As in `const { id, legacy_code } = row`. */
function isUnpacked(before: string, { code }: SourceFile, offset: number): boolean {
  const from = /^[\w\s,]*\} = (?:await )?(?:\w+\.)*(\w+)/.exec(code.slice(offset, offset + 300))?.[1];
  return /[{,]\s*$/.test(before) && from !== undefined && !PAYLOAD.test(from) && !/^(require|import)$/.test(from);
}

/** A user that came from a session, a request or a payload is not a row of the table. */
function isForeignChain(before: string): boolean {
  return /\b(session|token|payload|params|body|response|res|event|config|options|env)[?!]?(\.|->)\w+[?!]?(\.|->)$/.test(
    before,
  );
}

/** Among all that a model's class holds, the lines that take a column's name. */
function declaresColumn(before: string, after: string): boolean {
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return (
    /^\s*(validates\w*|enum|encrypts|serialize|normalizes|field)\b[\s(](:\w+, )*:$|\b(where|order|pluck|find_by|update\w*)[!(]+:?$|(db|column):"?$|Column\((name ?= ?)?["']$/.test(
      line,
    ) || after.startsWith(' = ')
  );
}
