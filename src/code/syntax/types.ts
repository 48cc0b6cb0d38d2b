import type { Node } from 'web-tree-sitter';
import { languageOf } from '../languages/index.js';
import type { ParsedFile } from './parse.js';

type Range = [start: number, end: number];

const whole = (node: Node): Range => [node.startIndex, node.endIndex];
const withExport = (node: Node) => whole(node.parent?.type === 'export_statement' ? node.parent : node);
const afterValue = (node: Node): Range => [node.firstChild?.endIndex ?? node.endIndex, node.endIndex];
const ifStarts = (pattern: RegExp) => (node: Node) => (pattern.test(node.text) ? whole(node) : undefined);

/** A string is captured, and so kept. Python's indentation counts. */
const PYTHON_LAYOUT = /("[^"\n]*"|'[^'\n]*')|(?<=\S) +|\s*\n(?= *(?:\n|$))/g;
const SCRIPT_LAYOUT = /("[^"\n]*"|'[^'\n]*'|`[^`]*`)|[\s;]|,(?=[\s,]*[,)\]}])|,(?<=\{\s*,)/g;

/** For each type of node, the part of it that a running program never sees. */
const ERASED: Record<string, Record<string, (node: Node) => Range | undefined>> = {
  javascript: {
    ...{ comment: whole, type_annotation: whole, type_arguments: whole, type_parameters: whole },
    ...{ type_predicate_annotation: whole, implements_clause: whole, accessibility_modifier: whole },
    ...{ interface_declaration: withExport, type_alias_declaration: withExport },
    ...{ ambient_declaration: withExport, function_signature: withExport },
    ...{ as_expression: afterValue, satisfies_expression: afterValue, non_null_expression: afterValue },
    import_statement: ifStarts(/^import type\b/),
    import_specifier: ifStarts(/^type /),
    export_clause: (node) => (node.previousSibling?.type === 'type' ? withExport(node) : undefined),
  },
  python: {
    comment: whole,
    // Dataclasses and models act on the types of their fields.
    type: (node) => {
      const mark = node.previousSibling;
      const isSignature = node.parent?.type !== 'assignment' && (mark?.type === ':' || mark?.type === '->');
      return isSignature ? [mark.startIndex, node.endIndex] : undefined;
    },
    import_from_statement: ifStarts(/^from (?:typing|typing_extensions|collections\.abc) /),
    future_import_statement: whole,
    if_statement: ifStarts(/^if (?:\w+\.)?TYPE_CHECKING:/),
  },
};

/** Whether two versions of a file are the same once their types are erased. */
export function differsOnlyInTypes(old: ParsedFile, now: ParsedFile): boolean {
  const language = languageOf(now.path) ?? '';
  const erased = ERASED[language];
  if (!erased || /\.[cm]?jsx?$/i.test(now.path)) return false;
  const layout = language === 'python' ? PYTHON_LAYOUT : SCRIPT_LAYOUT;
  const [before, after] = [old, now].map(({ root, text }) => {
    const ranges = root.descendantsOfType(Object.keys(erased)).map((node) => erased[node.type]?.(node));
    let [kept, done] = ['', 0];
    for (const [start, end] of ranges.filter((range) => range !== undefined).sort(([a], [b]) => a - b)) {
      kept += text.slice(done, Math.max(done, start));
      done = Math.max(done, end);
    }
    return (kept + text.slice(done)).replace(layout, '$1').trim();
  });
  return before === after;
}
