import { lex } from '../../code/lexer.js';
import type { Tree } from '../../model/change.js';
import type { MigrationEdit } from '../../model/migrations.js';
import { hashOf } from '../../package/hash.js';
import { subtractStatements } from './assess.js';
import { isRepeatable, nameOf } from './layout.js';
import type { Dialect, Statement } from './operation.js';
import { readMigration, toolOf } from './read.js';

export interface Versions {
  path: string;
  oldPath: string;
  before?: string;
  after?: string;
}

/** How the change alters a migration that `shared` already has; undefined where no database would notice. */
export async function findEdit(
  { path, oldPath, before, after }: Versions,
  shared: Tree,
  dialect: Dialect,
): Promise<MigrationEdit | undefined> {
  const published = before === undefined || isRepeatable(oldPath) ? undefined : await shared.read(oldPath);
  if (published === undefined || before === undefined) return undefined;
  if (after === undefined) return { path, change: 'deleted', digest: '' };
  if (versionOf(path) !== versionOf(oldPath)) return { path, change: 'renamed', digest: oldPath };

  const [original = [], previous = [], current = []] = await Promise.all(
    [published, before, after].map((text) => substanceOf(path, text, dialect)),
  );
  const digest = digestOf(current);
  // An edit back to the published text is the way out, and one in format alone adds nothing to an earlier edit.
  if ([original, previous].some((earlier) => effectOf(earlier) === effectOf(current))) return undefined;
  if (isChangelog(path, after) && onlyGrows(original, current)) return undefined;
  return { path, line: subtractStatements(current, original)[0]?.line, change: 'edited', digest };
}

/** Most tools record only the number in front; Alembic and EF Core keep theirs in the code, and Go may. */
function versionOf(path: string): string {
  const tool = toolOf(path);
  if (!tool || ['alembic', 'efcore', 'go'].includes(tool)) return '';
  const name = nameOf(path);
  const byNumber = tool === 'rails' || (tool === 'sql' && !/\/migration\.sql$|__/.test(path));
  return (byNumber && /^\d[\d_-]*\d|^\d/.exec(name)?.[0]) || name;
}

async function substanceOf(path: string, text: string, dialect: Dialect): Promise<Statement[]> {
  // Much of what these do is done by code that is not read.
  if (toolOf(path) === 'go' || toolOf(path) === 'efcore') return wordsOf(path, text);
  const { statements } = await readMigration(path, text, dialect);
  return statements.length > 0 || toolOf(path) === 'sql' ? statements : wordsOf(path, text);
}

const HEADER = /^\s*(import|from \S+ import|using|use|package|namespace|require|class|["']use strict)\b/;

/** For a file without statements that we know: its words, less comments and imports. */
function wordsOf(path: string, text: string): Statement[] {
  return lex(path, text)
    .without('comment')
    .split('\n')
    .flatMap((content, index) =>
      (HEADER.test(content) ? [] : (content.match(/[\p{L}\p{N}_]+/gu) ?? [])).map((identity) => ({
        line: index + 1,
        identity,
        operations: [],
      })),
    );
}

/** A guard lets a migration run twice, and leaves a database that ran it as it is. */
function effectOf(statements: Statement[]): string {
  const guard = / IF (?:NOT )?EXISTS\b(?! \()| if_(?:not_)?exists=true/gi;
  return statements.map(({ identity }) => identity.replace(guard, '')).join('\0');
}

function digestOf(statements: Statement[]): string {
  return hashOf(statements.map(({ identity }) => identity).join('\0'));
}

/** Liquibase keeps many migrations in a file, and adding one is the usual thing. */
function isChangelog(path: string, text: string): boolean {
  return /\.(xml|ya?ml|json)$/i.test(path) || /^-- ?liquibase formatted sql/im.test(text);
}

function onlyGrows(original: Statement[], current: Statement[]): boolean {
  let found = 0;
  for (const { identity } of current) if (identity === original[found]?.identity) found++;
  return found === original.length;
}
