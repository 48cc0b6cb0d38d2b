import type { Node } from 'web-tree-sitter';

const CONTENT = /^(\w*string_(literal_)?content|string_fragment|heredoc_content|nowdoc_string|escape_sequence)$/;
const DELIMITER = /^((raw_)?string|heredoc|interpolation)_(start|end|quote|brace)$/;
const ESCAPES: Record<string, string> = { n: '\n', r: ' ', t: ' ', '\n': '\n' };

/** A string's content and the line where that starts. `interpolate` gives the text for code inside it. */
export function readString(node: Node, interpolate: (code: Node) => string): { text: string; line: number } {
  if (node.type === 'verbatim_string_literal')
    return { text: node.text.slice(2, -1).replaceAll('""', '"'), line: node.startPosition.row + 1 };
  const parts = node.namedChildren
    .flatMap((child) => (/^(here|now)doc_body$/.test(child.type) ? child.namedChildren : [child]))
    .filter(({ type }) => !DELIMITER.test(type));
  const pieces = parts.map((part, index) => {
    // PHP leaves the line ends of a heredoc out of its parts.
    const breaks = '\n'.repeat(Math.max(0, part.startPosition.row - (parts[index - 1] ?? part).endPosition.row));
    if (CONTENT.test(part.type)) return breaks + part.text.replace(/\\(.)/gs, (_, next) => ESCAPES[next] ?? next);
    return (
      breaks +
      interpolate(
        (/^(interpolation|template_substitution)$/.test(part.type) &&
          part.namedChildren.find(({ type }) => !DELIMITER.test(type))) ||
          part,
      )
    );
  });
  return { text: pieces.join(''), line: (parts[0] ?? node).startPosition.row + 1 };
}

/** The text of a symbol, number, boolean or null. */
export function readAtom({ type, text }: Node): string | undefined {
  if (type === 'simple_symbol') return text.slice(1);
  return /^(hash_key_symbol|property_identifier|integer|float|number|true|false|boolean|nil|none|null|undefined|(boolean|integer|null)_literal)$/.test(
    type,
  )
    ? text
    : undefined;
}

/** Ruby's grammar puts a heredoc's body after the statement that opens it, in the order of the openings. */
export function pairHeredocs(root: Node): Map<number, Node | undefined> {
  const bodies = root.descendantsOfType('heredoc_body');
  return new Map(root.descendantsOfType('heredoc_beginning').map(({ id }, index) => [id, bodies[index]]));
}
