import type { ChangedFile } from '../../model/change.js';

export const EXTENSIONS = {
  javascript: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
  python: ['py', 'pyi'],
  go: ['go'],
  rust: ['rs'],
  java: ['java'],
  'c-sharp': ['cs'],
  cpp: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
  ruby: ['rb', 'rake'],
  php: ['php'],
  bash: ['sh', 'bash'],
};

export type LanguageName = keyof typeof EXTENSIONS;

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, extensions]) => extensions.map((each) => [each, name as LanguageName])),
);

/** Undefined where there is no parser for the file. */
export function languageOf(path: string): LanguageName | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '');
}

/** Lines changed in a regular file of a language that has a parser. */
export function isEditedCode(file: ChangedFile): boolean {
  const regular = file.mode !== '120000' && file.mode !== '160000' && file.status !== 'typechange';
  const edited = file.additions + file.deletions > 0 && file.status !== 'unmerged';
  return regular && edited && languageOf(file.path) !== undefined;
}
