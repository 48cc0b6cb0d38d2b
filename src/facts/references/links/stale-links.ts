import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { foldersAbove, indexFiles } from '../../../code/file-set.js';
import { goLinks } from '../../../code/languages/go/resolve.js';
import { javascriptLinks } from '../../../code/languages/javascript/resolve.js';
import { pythonLinks } from '../../../code/languages/python/resolve.js';
import { linkWords } from '../../../code/uses/link-words.js';
import type { LinkKind } from '../../../code/uses/links.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import { addedLines } from '../../../model/hunks.js';
import { extensionOf } from '../../../model/paths.js';
import type { StaleReference } from '../../../model/references.js';
import { markdownLinks } from '../resolve/markdown.js';
import { otherLinks } from '../resolve/others.js';
import { isIgnored, lineOfLiveLink } from './confirm.js';

const KINDS = [markdownLinks, javascriptLinks, pythonLinks, goLinks, ...otherLinks];

/** A record of the past links to things as they were. */
const HISTORY = /(^|\/)(change(s|log)|history|releases?|news)[^/]*\.md$|(^|\/)\.changeset\//i;

interface Scene {
  codebase: Codebase;
  /** From each vacated path to its new one, if it has one. */
  moves: Map<string, string | undefined>;
  /** From a moved file's new path to its old one. */
  origins: Map<string, string>;
  words: Set<string>;
}

/** Imports and links that led to a file before the change and now lead nowhere. */
export async function findStaleLinks(
  vacated: ClassifiedFile[],
  codebase: Codebase,
  changed: ClassifiedFile[],
): Promise<StaleReference[]> {
  const moves = new Map(vacated.map(({ path, oldPath }) => [oldPath ?? path, oldPath && path]));
  const travelled = vacated.filter(
    ({ path, oldPath, kind }) => oldPath && kind !== 'generated' && posix.dirname(oldPath) !== posix.dirname(path),
  );
  const origins = new Map(travelled.map(({ path, oldPath }) => [path, oldPath ?? path]));
  const files = await codebase.files();
  const gone = [...moves.keys()].filter((path) => !files.has(path));
  const words = new Set(gone.flatMap((path) => linkWords(path, files)));
  const kinds = KINDS.filter(({ targets }) => gone.some((path) => targets?.test(path) ?? true));
  const matches = await codebase.search(
    [...words],
    kinds.flatMap(({ extensions }) => extensions),
  );
  // `import '.'` names its target in no word.
  const indexFolders = new Set(gone.filter((path) => /(^|\/)index\.[jt]sx?$/.test(path)).map(posix.dirname));
  const users = new Set([...matches, ...origins.keys(), ...[...indexFolders].flatMap(files.inFolder)]);

  const scene = { codebase, moves, origins, words };
  const examined = [...users].map((path) => {
    const kind = KINDS.find(({ extensions }) => extensions.includes(extensionOf(path)));
    return kind && !HISTORY.test(path) ? findBrokenLinks(path, kind, scene) : [];
  });
  const dependencies = changed
    .filter(({ kind }) => kind === 'manifest')
    .flatMap(addedLines)
    .map(({ text }) => text);
  const installed = new Set(dependencies.join(' ').toLowerCase().replaceAll('-', '_').match(/\w+/g));
  const references = new Map<string, StaleReference>();
  for (const { target, specifier, use } of (await Promise.all(examined)).flat()) {
    // A copy of a library made way for the library itself.
    if (!moves.get(target) && !use.path.endsWith('.md') && installed.has(specifier.split(/[./]/)[0] ?? '')) continue;
    const reference = references.get(target) ?? { ...describe(target, moves), uses: [] };
    reference.uses.push(use);
    references.set(target, reference);
  }
  return [...references.values()];
}

async function findBrokenLinks(path: string, kind: LinkKind, { codebase, moves, origins, words }: Scene) {
  const [text = '', files, formerFiles] = await Promise.all([
    codebase.read(path),
    codebase.files(),
    codebase.remember('former files', async () => indexFiles([...(await codebase.files()).all, ...moves.keys()])),
  ]);
  const oldPath = origins.get(path);
  const now = { path, codebase, files };
  const broken = [];
  const explained = new Set<number>();
  for (const link of kind.find(text)) {
    const { specifier, offset } = link;
    const isRelative = specifier.startsWith('.') || (kind === markdownLinks && !specifier.startsWith('/'));
    const isLead =
      (oldPath && isRelative) ||
      /^[./]+$/.test(specifier) ||
      specifier.split(/[^\p{L}\p{N}_%-]+/u).some((word) => words.has(word));
    if (!isLead || explained.has(offset) || (await kind.resolve(specifier, now))) continue;
    let target = await kind.resolve(specifier, { ...now, files: formerFiles });
    if (!target && oldPath && isRelative) {
      target = (await kind.resolve(specifier, { path: oldPath, codebase, files: formerFiles })) && oldPath;
    }
    if (!target || (await kind.mayStillWork?.(specifier, now, moves.get(target)))) continue;
    const line =
      !(target !== oldPath && (await isIgnored(target, codebase))) && (await lineOfLiveLink(link, path, codebase));
    if (line) broken.push({ target, specifier, use: { path, line } });
    explained.add(offset);
  }
  return broken;
}

function describe(target: string, moves: Scene['moves']): Omit<StaleReference, 'uses'> {
  // A package or a linked folder is no file of its own.
  const name = moves.has(target) ? target : target.replace(/\/__init__\.py$/, '');
  const inside = moves.has(name) ? name : ([...moves.keys()].find((path) => foldersAbove(path).includes(name)) ?? name);
  const movedTo = moves.get(inside);
  const rest = inside.slice(name.length);
  const destination =
    movedTo && (movedTo.endsWith(rest) ? movedTo.slice(0, movedTo.length - rest.length) : posix.dirname(movedTo));
  return {
    path: movedTo ?? inside,
    subject: 'file',
    name,
    breach: destination ? { type: 'moved', to: destination } : { type: 'removed' },
  };
}
