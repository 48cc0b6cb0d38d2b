import { posix } from 'node:path';
import { LANGUAGES } from '../languages/index.js';
import { type LinkKind, matchLinks, type Origin } from './links.js';

const ALWAYS_BESIDE: Partial<LinkKind> = {
  mayBeLocal: () => true,
  expected: (specifier, { path }) => posix.join(posix.dirname(path), specifier),
};

/** Of these languages only the statements that name one file beyond doubt. */
export const otherLinks: LinkKind[] = [
  {
    extensions: LANGUAGES.ruby.extensions,
    find: (text) => matchLinks(text, /\brequire_relative[ (]{1,9}['"]([^'"#\n]{1,500})['"]/g),
    resolve: (specifier, origin) => beside(origin, [specifier, `${specifier}.rb`]),
    ...ALWAYS_BESIDE,
  },
  {
    extensions: LANGUAGES.php.extensions,
    find: (text) => matchLinks(text, /\b(?:require|include)(?:_once)?[ (]{1,9}__DIR__ ?\. ?['"]([^'"$\n]{1,500})['"]/g),
    resolve: (specifier, origin) => beside(origin, [specifier]),
    ...ALWAYS_BESIDE,
  },
  {
    extensions: LANGUAGES.cpp.extensions,
    find: (text) => matchLinks(text, /#[ \t]{0,9}include[ \t]{0,9}"([^"\n]{1,500})"/g),
    resolve: (specifier, origin) => beside(origin, [specifier]) ?? anywhere(specifier, origin),
    // The build may make it from a template.
    mayStillWork: (_, __, movedTo) => /\.(in|cmake)$/.test(movedTo ?? ''),
  },
  {
    extensions: LANGUAGES.java.extensions,
    find: (text) => matchLinks(text, /^import (?:static )?((?:[a-z_]\w{0,99}\.){1,20}[A-Z]\w{0,200})/gm),
    resolve(specifier, origin) {
      const stem = specifier.replaceAll('.', '/');
      return ['java', 'kt', 'scala', 'groovy'].map((ending) => anywhere(`${stem}.${ending}`, origin)).find(Boolean);
    },
  },
  {
    extensions: LANGUAGES.rust.extensions,
    find: (text) => (text.includes('#[path') ? [] : matchLinks(text, /^(?:pub(?:\(\w+\))? )?mod (\w+);/gm)),
    resolve(name, origin) {
      const own = posix.basename(origin.path, '.rs');
      return beside(origin, [`${own}/${name}.rs`, `${own}/${name}/mod.rs`, `${name}.rs`, `${name}/mod.rs`]);
    },
    ...ALWAYS_BESIDE,
  },
];

function beside({ path, files }: Origin, specifiers: string[]): string | undefined {
  return specifiers.map((specifier) => posix.join(posix.dirname(path), specifier)).find(files.has);
}

function anywhere(ending: string, { files }: Origin): string | undefined {
  return files.named(posix.basename(ending)).find((path) => `/${path}`.endsWith(`/${ending}`));
}
