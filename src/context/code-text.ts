import type { Node } from 'web-tree-sitter';

/** A stretch of a file without the comments inside `node`, which would swallow the rest once lines are joined. */
export function withoutComments(text: string, node: Node, start = node.startIndex, end = node.endIndex): string {
  let kept = '';
  let done = start;
  for (const { startIndex, endIndex } of node.descendantsOfType(['comment', 'line_comment', 'block_comment'])) {
    if (startIndex < done || endIndex > end) continue;
    kept += text.slice(done, startIndex);
    done = endIndex;
  }
  return kept + text.slice(done, end);
}
