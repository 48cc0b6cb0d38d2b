import { folderOf } from '../../helpers/paths.js';
import type { Tree } from '../../model/change.js';

/** The `linguist-*` attributes that are set (true) or unset (false) for a path. */
export type Linguist = Partial<Record<'generated' | 'vendored' | 'documentation', boolean>>;

interface AttributeLine {
  matches(pathInFolder: string): boolean;
  values: Linguist;
}

const ATTRIBUTE = /\s([-!]?)linguist-(generated|vendored|documentation)(?:=(\S+))?(?=\s|$)/g;

/** Reads the change's own `.gitattributes` files. `git check-attr` would read the work tree's, and the user's too. */
export async function readLinguist(tree: Tree, paths: string[]): Promise<(path: string) => Linguist> {
  const linesIn = new Map<string, AttributeLine[]>();
  await Promise.all(
    (await foldersToRead(tree, paths)).map(async (folder) => {
      const text = await tree.read(`${folder}.gitattributes`).catch(() => undefined);
      if (text?.includes('linguist-')) linesIn.set(folder, await parseAttributes(text));
    }),
  );
  return (path) => {
    const values: Linguist = {};
    for (const folder of linesIn.size > 0 ? foldersOf(path) : []) {
      for (const line of linesIn.get(folder) ?? []) {
        if (line.matches(path.slice(folder.length))) Object.assign(values, line.values);
      }
    }
    return values;
  };
}

/** Past a few hundred folders, one listing is cheaper than asking for each. */
async function foldersToRead(tree: Tree, paths: string[]): Promise<string[]> {
  const innermost = new Set(paths.map(folderOf));
  const folders = [...new Set([...innermost].flatMap(foldersOf))];
  if (folders.length <= 300) return folders;
  const present = new Set((await tree.list()).filter((path) => path.endsWith('.gitattributes')));
  return folders.filter((folder) => present.has(`${folder}.gitattributes`));
}

/** From the root down, each ending in a slash. */
function foldersOf(path: string): string[] {
  return ['', ...[...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index + 1))];
}

async function parseAttributes(text: string): Promise<AttributeLine[]> {
  const { default: picomatch } = await import('picomatch');
  return text.split('\n').flatMap((line) => {
    const [, quoted, plain] = /^\s*(?:"([^"]+)"|([^\s#!]\S*))/.exec(line) ?? [];
    const pattern = quoted ?? plain;
    const settings = [...line.matchAll(ATTRIBUTE)];
    if (!pattern || settings.length === 0) return [];
    const values = Object.fromEntries(
      settings.map(([, sign, name, value]) => [name, sign === '!' ? undefined : !sign && value !== 'false']),
    );
    const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
    const isMatch = picomatch(glob, { dot: true, nobrace: true, noextglob: true, windows: false });
    return [{ matches: (path: string) => isMatch(path), values }];
  });
}
