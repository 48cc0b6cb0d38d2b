import { posix } from 'node:path';
import type { FileSet } from '../../file-set.js';
import { type LinkKind, matchLinks, type Origin } from '../../uses/links.js';
import { LANGUAGES } from '../index.js';
import { aliasCandidates } from './tsconfig.js';
import { packageCandidates } from './workspaces.js';

const IMPORT =
  /\b(?:from|import|(?:(?<!\.)import|require(?:\.resolve)?|(?:vi|jest)\.(?:mock|doMock|importActual|requireActual))\s{0,80}\((?:\s{0,80}\/\*[^*]{0,200}\*\/)?)\s{0,80}['"`]([^'"`\n]{1,500})['"`]/g;
const ASSET = /\bnew URL\(\s{0,80}['"](\.[^'"\n]{1,500})['"],\s{0,80}import\.meta\.url/g;
const ENDINGS = [
  ...LANGUAGES.javascript.extensions,
  'd.ts',
  'd.mts',
  'd.cts',
  'json',
  'native.tsx',
  'native.js',
  'ios.tsx',
  'ios.js',
];

export const javascriptLinks: LinkKind = {
  extensions: LANGUAGES.javascript.extensions,
  find: (text) => [...matchLinks(text, IMPORT), ...matchLinks(text, ASSET)],
  resolve,
  mayBeLocal: (specifier) => /^(?:\.\.?|[@~]|\$lib)\/[^$*!{]*$/.test(specifier),
  // `new URL('./packages', import.meta.url)` may stand for a folder.
  async mayStillWork(specifier, { path, files, codebase }) {
    if (!files.hasFolder(posix.join(posix.dirname(path), specifier).replace(/\/$/, ''))) return false;
    return matchLinks((await codebase.read(path)) ?? '', ASSET).some((link) => link.specifier === specifier);
  },
  async expected(written, origin) {
    const specifier = written.replace(/[?#].*/, '');
    if (specifier.startsWith('.')) return posix.join(posix.dirname(origin.path), specifier);
    // A bundler may have aliases of its own, so the folder has to be there.
    const inOwnFolder = (path: string) =>
      specifier.split('/').length > 2 && origin.files.hasFolder(posix.dirname(path));
    return (await aliasCandidates(specifier, origin)).find(inOwnFolder);
  },
};

async function resolve(written: string, origin: Origin): Promise<string | undefined> {
  const specifier = written.replace(/(?<!^)[?#].*/, '');
  const { path, files } = origin;
  if (/^\.\.?(\/|$)/.test(specifier)) return findModule([posix.join(posix.dirname(path), specifier)], files);
  if (specifier.includes(':')) return undefined;
  return (
    findModule(await aliasCandidates(specifier, origin), files) ??
    findModule(await packageCandidates(specifier, origin), files)
  );
}

function findModule(candidates: string[], files: FileSet): string | undefined {
  for (const candidate of candidates) {
    if (files.has(candidate)) return candidate;
    const stems = candidate.endsWith('/') ? [] : [candidate.replace(/(\.[cm]?jsx?|\.d\.[cm]?ts)$/, ''), candidate];
    for (const stem of new Set([...stems, posix.join(candidate, 'index')])) {
      const ending = ENDINGS.find((each) => files.has(`${stem}.${each}`));
      if (ending) return `${stem}.${ending}`;
    }
    const manifest = posix.join(candidate, 'package.json');
    if (files.has(manifest)) return manifest;
  }
  return undefined;
}
