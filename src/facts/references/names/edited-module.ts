import type { Node } from 'web-tree-sitter';
import type { ParsedFile } from '../../../code/syntax/parse.js';
import { mayFail } from '../../../code/uses/guards.js';
import type { Graph } from '../../../code/uses/modules/graph.js';
import type { WrittenImport } from '../../../code/uses/modules/text.js';
import type { ClassifiedFile } from '../../../model/evidence.js';

const SUPPRESSION = /@ts-(?:ignore|expect-error)|no-undef|(?:type|pyright): ?ignore|noqa(?!:)|noqa:.*F821/;

/** A changed JavaScript or Python file, as text. */
export interface EditedModule {
  file: ClassifiedFile;
  text: string;
  imports: WrittenImport[];
  formerImports: WrittenImport[];
  graph: Graph;
}

/** Its author knows that the name may not be there, and says so in code or to a checker. */
export function isExcused({ text }: ParsedFile, node: Node): boolean {
  const { row } = node.startPosition;
  return (
    mayFail(node) ||
    text
      .split('\n', row + 1)
      .slice(-2)
      .some((line) => SUPPRESSION.test(line))
  );
}
