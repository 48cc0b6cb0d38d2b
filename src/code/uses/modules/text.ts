/** An import as the text shows it. One in a comment or a string may be among them. */
export interface WrittenImport {
  specifier: string;
  /** Absent where the module itself is imported. */
  name?: string;
  local?: string;
}

/** What a module's text suggests without a parser. It only chooses what is worth parsing. */
export interface ModuleText {
  imports(text: string): WrittenImport[];
  /** Stands before a name that is being declared. */
  declarers: RegExp;
  seemsToExport(text: string, name: string): boolean;
}
