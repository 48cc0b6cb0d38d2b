import { changesLines, isRegularFile } from '../../helpers/hunks.js';
import { extensionOf, nameOf } from '../../helpers/paths.js';
import { namesShell } from '../../helpers/text.js';
import type { ChangedFile } from '../../model/change.js';
import { bash } from './bash/index.js';
import { cSharp } from './c-sharp/index.js';
import { cpp } from './cpp/index.js';
import { go } from './go/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import type { Language } from './language.js';
import { OTHERS } from './others.js';
import { php } from './php/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';

/** The languages that have a parser, by the name of their grammar. */
export const LANGUAGES = { bash, 'c-sharp': cSharp, cpp, go, java, javascript, php, python, ruby, rust };

export type LanguageName = keyof typeof LANGUAGES;

const ALL: [string, Language][] = Object.entries({ ...LANGUAGES, ...OTHERS });
const BY_EXTENSION = new Map(ALL.flatMap((entry) => entry[1].extensions.map((each) => [each, entry])));
const BY_NAME = new Map(ALL.flatMap((entry) => entry[1].names?.map((each) => [each, entry]) ?? []));

export const SOURCE_EXTENSIONS = ALL.flatMap(([, { extensions, isData }]) => (isData ? [] : extensions));

function entryOf(path: string): [string, Language] | undefined {
  if (/\.blade\.php$/i.test(path)) return BY_EXTENSION.get('html');
  return BY_EXTENSION.get(extensionOf(path)) ?? BY_NAME.get(nameOf(path).toLowerCase());
}

/** Undefined where there is no parser for the file. */
export function languageOf(path: string): LanguageName | undefined {
  const [name = ''] = entryOf(path) ?? [];
  return name in LANGUAGES ? (name as LanguageName) : undefined;
}

/** With or without a parser. */
export function languageInfoOf(path: string): Language | undefined {
  return entryOf(path)?.[1];
}

/** By its extension alone: a test or a build script is code too. */
export function isCode(path: string): boolean {
  const [, language] = BY_EXTENSION.get(extensionOf(path)) ?? [];
  return language !== undefined && !language.isData;
}

/** A file without an extension, whose first line names a shell. */
export function isShellScript(path: string, text: string): boolean {
  return !extensionOf(path) && namesShell(text);
}

export function isMarkdown(path: string): boolean {
  return languageInfoOf(path) === OTHERS.markdown;
}

/** Lines changed in a regular file of a language that has a parser. */
export function isEditedCode(file: ChangedFile): boolean {
  const regular = isRegularFile(file) && file.status !== 'typechange';
  const edited = changesLines(file) && file.status !== 'unmerged';
  return regular && edited && languageOf(file.path) !== undefined;
}
