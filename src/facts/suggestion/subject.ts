import type { DependencyChange } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import { addedLines } from '../../model/hunks.js';
import { subjectOf } from '../../model/migrations.js';
import { folderOf, nameOf } from '../../model/paths.js';
import type { SymbolChange } from '../../model/symbols.js';
import { counted } from '../../model/text.js';
import type { ChangeFacts } from './breaking.js';

/** A change is named after the first of these kinds that it holds. */
const MAIN_KINDS: FileKind[] = ['source', 'migration', 'test', 'manifest', 'ci', 'config', 'docs', 'asset'];
const OWN_VERSION = /^(?: {0,4}|\t)"?version"?\s*[:=]\s*["'](\d[\w.+-]{0,40})["']/;

/** Ways to say what the change does, in the imperative and in lower case: the most telling first, the shortest last. */
export function describeChange(facts: ChangeFacts, dependencies: DependencyChange[]): string[] {
  const kind = MAIN_KINDS.find((kind) => facts.files.some((file) => file.kind === kind));
  const main = kind ? facts.files.filter((file) => file.kind === kind) : facts.files;
  const cosmetic = new Set(facts.symbols.cosmetic);
  const isCosmetic = main.every((file) => cosmetic.has(file.path));
  const paths = new Set(main.map((file) => file.path));
  const symbols = facts.symbols.changes.filter((symbol) => paths.has(symbol.path));
  const packaging = [...describeVersion(facts.files), ...describeDependencies(dependencies)];
  return [
    ...describeMigration(facts),
    ...describeOperations(facts),
    ...(kind === 'source' && !isCosmetic ? [...describeSymbols(symbols), ...describeVersion(facts.files)] : packaging),
    ...describeFiles(main, isCosmetic ? 'tidy' : 'update'),
  ];
}

function describeMigration({ migrations }: ChangeFacts): string[] {
  const step = migrations.steps.find(({ breaking }) => breaking) ?? migrations.steps[0];
  const effect = step?.effects[0];
  if (!effect?.table) return [];
  const verb = effect.action.replace(/-(object|all)$/, effect.object ? ` ${effect.object}` : '').replaceAll('-', ' ');
  const isPartOfTable = /-(index|constraint)$/.test(effect.action);
  return [`${verb}${isPartOfTable ? ' on' : ''} ${subjectOf(effect)}${effect.to ? ` to ${effect.to}` : ''}`];
}

function describeOperations({ api }: ChangeFacts): string[] {
  const breaking = api.changes.filter((change) => change.breaking);
  const changes = breaking.length > 0 ? breaking : api.changes;
  const isAll = (wanted: string) => changes.every(({ action }) => action === wanted);
  const verb = isAll('added') ? 'add' : isAll('removed') ? 'remove' : 'change';
  return listNames(
    verb,
    changes.map(({ operation }) => operation),
    'operation',
  );
}

function describeVersion(files: ClassifiedFile[]): string[] {
  const lines = files.filter((file) => file.kind === 'manifest' && file.status === 'modified').flatMap(addedLines);
  const versions = new Set(lines.flatMap((line) => OWN_VERSION.exec(line.text)?.[1] ?? []));
  return versions.size === 1 ? [`set the version to ${[...versions][0]}`] : [];
}

function describeDependencies(all: DependencyChange[]): string[] {
  const changes = all.some(({ direct }) => direct) ? all.filter(({ direct }) => direct) : all;
  const names = changes.map(({ name }) => name);
  const isAll = (side: 'from' | 'to') => changes.every((change) => change[side] === null);
  const verb = isAll('from') ? 'add' : isAll('to') ? 'remove' : 'update';
  const [first] = changes;
  const isOneMove = verb === 'update' && changes.every(({ name, to }) => name === first?.name && to === first.to);
  return [
    ...(first && isOneMove
      ? [`update ${first.name} from ${first.from} to ${first.to}`, `update ${first.name} to ${first.to}`]
      : []),
    ...listNames(verb, names, 'dependency', 'dependencies'),
  ];
}

function describeSymbols(symbols: SymbolChange[]): string[] {
  const having = (change: SymbolChange['change']) => symbols.filter((symbol) => symbol.change === change);
  const [renamed, added, removed, modified] = [
    having('renamed'),
    having('added'),
    having('removed'),
    having('modified'),
  ];
  const isExported = ({ exported }: SymbolChange) => exported;
  const name = (verb: string, group: SymbolChange[]) => {
    const names = new Set((group.some(isExported) ? group.filter(isExported) : group).map((symbol) => symbol.name));
    // A new class speaks for its methods.
    return listNames(
      verb,
      [...names].filter((own) => !names.has(own.slice(0, Math.max(0, own.lastIndexOf('.'))))),
    );
  };
  if (added.some(isExported)) return name('add', added);
  if (renamed[0] && renamed.length === 1) return [`rename ${renamed[0].oldName} to ${renamed[0].name}`];
  if (removed.some(isExported)) return name('remove', removed);
  if (renamed.length > 0)
    return name(
      'rename',
      renamed.map((symbol) => ({ ...symbol, name: symbol.oldName ?? symbol.name })),
    );
  if (having('moved').length > 0) return name('move', having('moved'));
  if (modified.length > 0) return name('update', modified);
  return added.length > 0 ? name('add', added) : name('remove', removed);
}

function describeFiles(files: ClassifiedFile[], otherwise: string): string[] {
  const isAll = (status: ClassifiedFile['status']) => files.every((file) => file.status === status);
  const verb = isAll('added') ? 'add' : isAll('deleted') ? 'remove' : isAll('renamed') ? 'move' : otherwise;
  const { path = '', oldPath } = files[0] ?? {};
  let folder = folderOf(path);
  while (!files.every((file) => file.path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  const count = `${verb} ${counted(files.length, 'file')}`;
  const move = oldPath && files.length === 1 && verb === 'move';
  const isRename = move && nameOf(oldPath) !== nameOf(path);
  const names = files.map((file) => nameOf(file.path));
  return [
    ...(move
      ? [isRename ? `rename ${nameOf(oldPath)} to ${nameOf(path)}` : `move ${nameOf(path)} to ${folder || './'}`]
      : []),
    ...listNames(verb, files.length === 1 && /^(index|mod|main|__init__)\./.test(nameOf(path)) ? [path] : names),
    ...(folder ? [`${count} in ${folder.slice(0, -1)}`] : []),
    count,
  ];
}

/** Up to three names in full; then their number, where they have a noun. */
function listNames(verb: string, all: string[], noun?: string, plural?: string): string[] {
  const names = [...new Set(all)];
  if (names.length === 0) return [];
  const list = names.length === 1 ? names[0] : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
  return [
    ...(names.length <= 3 ? [`${verb} ${list}`] : []),
    ...(noun ? [`${verb} ${counted(names.length, noun, plural)}`] : []),
  ];
}
