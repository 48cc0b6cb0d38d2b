import type { FileSet } from '../../file-set.js';

/** An import as the text shows it. One in a comment or a string may be among them. */
export interface WrittenImport {
  specifier: string;
  /** Absent where the module itself is imported. */
  name?: string;
  local?: string;
}

/** What a module's text suggests without a parser. */
export interface ModuleText {
  imports(text: string): WrittenImport[];
  /** The name between these two texts is being declared or assigned, or is a key. */
  declares(before: string, after: string): boolean;
  seemsToExport(text: string, name: string): boolean;
  /** It gives the name to every file. */
  makesGlobal(text: string, name: string, path: string): boolean;
  /** The file may get names from others without importing them. */
  sharesNames(text: string, path: string, files: FileSet): boolean;
}
