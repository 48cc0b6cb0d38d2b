import type { Node } from 'web-tree-sitter';
import { enclosing, field } from '../syntax/nodes.js';

/** Whether the code is ready for what it names to be missing: an optional import, or a test of the failure. */
export function mayFail(node: Node): boolean {
  const guard = enclosing(node, [
    'try_statement',
    'with_statement',
    'function_definition',
    'function_declaration',
    'arrow_function',
  ]);
  const body = field(guard, 'body');
  if (!guard || !body || node.startIndex < body.startIndex || node.endIndex > body.endIndex) return false;
  const around = guard.children.filter((child) => child.id !== body.id);
  if (guard.type === 'with_statement')
    return around.some(({ text }) => /\b(Import|ModuleNotFound|Attribute|Type)Error\b/.test(text));
  if (guard.type !== 'try_statement') return false;
  return around.some(({ type, text }) =>
    type === 'catch_clause'
      ? /^catch\s*(\(\w+\))?\s*\{\s*(\}|\/[/*])|MODULE_NOT_FOUND|\brequire\(/.test(text)
      : /^except(:|[^:]*\b(Import|ModuleNotFound|Attribute)Error\b)/.test(text),
  );
}

/** Whether its line stands under `@ts-expect-error`, as in a test of what a wrong call does. */
export function isWrongOnPurpose(node: Node): boolean {
  for (let at: Node | null = node; at?.startPosition.row === node.startPosition.row; at = at.parent) {
    const above = at.previousSibling;
    if (above?.type === 'comment' && above.text.includes('@ts-expect-error')) return true;
  }
  return false;
}
