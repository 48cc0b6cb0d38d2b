import { lazy } from '../helpers/lazy.js';
import { isMarkdown } from './languages/index.js';
import { lex } from './lexer.js';
import { lineFinder } from './lines.js';
import type { Regions } from './regions.js';
import type { ParsedFile } from './syntax/parse.js';

/** One file's text, with LF endings and no BOM. */
export interface Source {
  path: string;
  text: string;
  lines(): string[];
  /** One-based. */
  lineAt(offset: number): number;
  /** By the parser where there is one, so ask only after a hit in the text. In Markdown, code counts as a string. */
  regions(): Promise<Regions>;
}

/** `parse` gives undefined where the lexer has to do. */
export function sourceOf(path: string, text: string, parse?: () => Promise<ParsedFile | undefined>): Source {
  return {
    path,
    text,
    lines: lazy(() => text.split('\n')),
    lineAt: lineFinder(text),
    regions: lazy(async () => {
      if (isMarkdown(path)) return (await import('./markdown.js')).readMarkdown(text).regions;
      const file = await parse?.();
      return file ? (await import('./syntax/spans.js')).parsedRegions(file, text) : lex(path, text);
    }),
  };
}
