import type { RemovedName } from '../../model/migrations.js';
import { escapeRegExp, spellingsOf, tableMatcher } from './names.js';
import { isOwnedBy, statementBefore } from './owners.js';
import { queryAt } from './queries.js';
import type { SourceFile } from './source.js';

type IsTable = (identifier: string) => boolean;

/** The offsets where code still reads a column. With `needsTable`, only where the table is seen to be this one. */
export function findColumnUses(source: SourceFile, name: RemovedName, needsTable: boolean): number[] {
  const spellings = spellingsOf(name);
  const pattern = new RegExp(`(?<![\\w$@-])(${spellings.map(escapeRegExp).join('|')})(?:__[a-z]+)?(?![\\w$-])`, 'g');
  const isTable = tableMatcher(name);
  return Array.from(source.code.matchAll(pattern))
    .filter(({ 0: word, 1: spelling, index }) =>
      isUse(source, index, word, isTable, needsTable || spelling !== name.column),
    )
    .map(({ index }) => index);
}

/** The table's model now defines the name itself, so that its readers keep working. */
export function declaresAttribute(source: SourceFile, name: RemovedName, column: string): boolean {
  const word = escapeRegExp(column);
  const pattern = new RegExp(
    `\\b(?:def |get |(?:alias_attribute|attribute|attr_accessor|attr_reader|delegate|store_accessor)\\b.{0,200}:)${word}\\b`,
    'g',
  );
  return Array.from(source.code.matchAll(pattern)).some(
    ({ index }) => isOwnedBy(source, index, tableMatcher(name)) === 'model',
  );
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
  const isMember = receiver !== undefined || /(?<!\.)\.$|->$/.test(before);
  const isField = Boolean(isKey || inTag) || /(?<![:\w]):$/.test(before) || /^\??:(?!:)|^=(?!=)/.test(after);
  if (!needsTable) return isMember || isField || isOwnedBy(source, offset, isTable) !== undefined;
  if (isMember) return /^(self|this)$/.test(receiver ?? '') && isOwnedBy(source, offset, isTable) === 'model';
  const owner =
    (isField || /^ = (models\.|(\w+\.)?Column\(|mapped_column\()/.test(after)) && isOwnedBy(source, offset, isTable);
  return owner === 'query' || (owner === 'model' && declaresColumn(before, after));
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
