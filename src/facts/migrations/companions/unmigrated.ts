import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { foldersAbove } from '../../../code/file-set.js';
import { groupBy } from '../../../helpers/groups.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { MigrationGap, ModelEdit } from '../../../model/migrations.js';
import type { RepositoryContext } from '../../collector.js';
import { listSeries } from '../layout.js';
import { type Dialect, keyOf } from '../operation.js';
import { DJANGO_WORDS, replay } from '../past.js';
import type { Schema } from '../schema.js';
import { readDjangoModels } from './django.js';
import { type Declared, signatureOf } from './model.js';
import { readPrismaModels } from './prisma.js';

interface Edit {
  action: ModelEdit['action'];
  declared: Declared;
  before?: Declared;
}

const DIALECTS: Record<string, Dialect> = { postgresql: 'postgres', mysql: 'mysql', sqlite: 'sqlite' };

/** Edits to Prisma or Django models that no migration makes, in this change or an earlier one. */
export async function findUnmigrated(models: ClassifiedFile[], context: RepositoryContext): Promise<MigrationGap[]> {
  const { before, after } = context.code;
  const tree = await after.files();
  const seriesFor = ({ path }: ClassifiedFile) => {
    // Prisma's files may lie in `schema/` or `models/` beside the migrations, and Django's below `models/`.
    const folders = path.endsWith('.py')
      ? [posix.dirname(path.replace(/(^|\/)models\/.*/, '$1models.py'))]
      : foldersAbove(path).slice(0, 3);
    const marker = path.endsWith('.py') ? '__init__.py' : 'migration_lock.toml';
    return folders
      .map((folder) => posix.join(folder, 'migrations'))
      .find((folder) => tree.has(`${folder}/${marker}`) || hasMigrations(folder));
  };
  const hasMigrations = (folder: string) =>
    tree.all.some((path) => path.startsWith(`${folder}/`) && /\/(\d{4}_\w+\.py|migration\.sql)$/.test(path));

  const gaps: MigrationGap[] = [];
  for (const [series, files] of groupBy(models, seriesFor)) {
    if (!series || context.files.some(({ path, kind }) => kind === 'migration' && path.startsWith(`${series}/`)))
      continue;
    const tool = files[0].path.endsWith('.py') ? 'django' : 'prisma';
    const provider =
      /provider\s*=\s*"(\w+)"/.exec((await after.read(`${series}/migration_lock.toml`)) ?? '')?.[1] ?? '';
    const read = (code: Codebase) =>
      tool === 'django' ? readApp(series, files, code) : readSchema(series, files, provider, code);
    const [old, now] = await Promise.all([read(before), read(after)]);
    const edits = old && now ? compare(old, now) : [];
    if (edits.length === 0) continue;

    const paths = await listSeries(series, after);
    const words = edits.flatMap(({ declared: { table, name, label } }) => [table, name, label.split('.')[0] ?? '']);
    const { schema } = await replay(
      paths,
      tool === 'django' ? [...words, ...DJANGO_WORDS] : words,
      after,
      () => DIALECTS[provider] ?? 'other',
    );
    const texts = await Promise.all(paths.map(after.read));
    const missing = edits.filter((edit) => !isMigrated(edit, schema, texts.join('\n'), tool));
    const [first] = missing.toSorted((a, b) => Number(a.action === 'removed') - Number(b.action === 'removed'));
    if (!first) continue;
    const line = first.action === 'removed' ? undefined : first.declared.line;
    const distinct = [...groupBy(missing, ({ declared }) => declared.label).values()];
    const listed = distinct.map(([{ action, declared }]) => ({ action, name: declared.label }));
    gaps.push({ type: 'no-migration', tool, path: first.declared.path, line, series, edits: listed });
  }
  return gaps;
}

/** A model may move between files, and a field's type may be declared in any of them. */
async function readSchema(series: string, changed: ClassifiedFile[], provider: string, code: Codebase) {
  const home = posix.dirname(series);
  const all = (await code.files()).all.filter((path) => path.endsWith('.prisma') && foldersAbove(path).includes(home));
  const sources = (await Promise.all(all.map(code.open))).filter((source) => source !== undefined);
  const roots = sources.filter(({ text }) => /^\s*datasource\s/m.test(text));
  // Each file with a datasource is a schema of its own, and only `schema.prisma` is sure to be the one that is migrated.
  const own = roots.length > 1 ? roots.filter(({ path }) => path === posix.join(home, 'schema.prisma')) : sources;
  return own.some(({ path }) => changed.some((file) => file.path === path || file.oldPath === path)) ||
    roots.length === 1
    ? readPrismaModels(own, provider)
    : undefined;
}

async function readApp(series: string, changed: ClassifiedFile[], code: Codebase): Promise<Declared[] | undefined> {
  const tree = await code.files();
  const paths = changed.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path])).filter(tree.has);
  const parsed = await Promise.all([...new Set(paths)].map(code.parse));
  if (parsed.some((file) => !file || /\b(tortoise|peewee)\b/.test(file.text))) return undefined;
  const app = series.split('/').at(-2) ?? '';
  return parsed.flatMap((file) => (file ? readDjangoModels(app, file) : []));
}

function compare(before: Declared[], after: Declared[]): Edit[] {
  const byKey = (list: Declared[]) => new Map(list.map((each) => [`${each.kind} ${each.table} ${each.name}`, each]));
  const [old, now] = [byKey(before), byKey(after)];
  const edits: Edit[] = [];
  for (const [key, declared] of now) {
    const earlier = old.get(key);
    if (!earlier) edits.push({ action: 'added', declared });
    else if (
      declared.signature &&
      earlier.signature &&
      (earlier.signature !== declared.signature || earlier.notNull !== declared.notNull)
    )
      edits.push({ action: 'changed', declared, before: earlier });
  }
  for (const [key, declared] of old) if (!now.has(key)) edits.push({ action: 'removed', declared });

  // A new or removed table speaks for its parts, and a class with other bases may now inherit what it had.
  const wholes = new Set(
    edits.filter(({ declared }) => declared.kind === 'table').map(({ declared }) => declared.table),
  );
  const inheritable = new Set(
    edits.flatMap(({ action, declared }) =>
      action === 'added' && now.get(`table ${declared.table} `)?.isDoubtful ? declared.name : [],
    ),
  );
  return edits.filter(({ action, declared: { kind, table, name } }) =>
    kind === 'table' ? action !== 'changed' : !wholes.has(table) && !(action === 'removed' && inheritable.has(name)),
  );
}

/** Also true where the migrations do not know the table, which is then made in some other way. */
function isMigrated({ action, declared, before }: Edit, schema: Schema, text: string, tool: string): boolean {
  const table = schema.get(keyOf(declared.table));
  if (declared.kind === 'table')
    return action === 'added' ? table !== undefined || declared.isDoubtful === true : !table;
  if (declared.kind === 'other')
    return action !== 'changed' && text.includes(declared.trace ?? '') === (action === 'added');
  const column = table?.get(keyOf(declared.name));
  if (!table || action !== 'changed') return !table || (column !== undefined) === (action === 'added');
  const signature = tool === 'django' && column ? signatureOf(column) : before?.signature;
  return !column || (signature === declared.signature && column.notNull === declared.notNull);
}
