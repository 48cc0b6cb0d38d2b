import type { Definition } from './outline.js';

const LONGEST_TYPE = 160;
const ASIDES = [
  'comment',
  'line_comment',
  'block_comment',
  'decorator',
  'annotation',
  'marker_annotation',
  'attribute_list',
];

/** One line, without comments or decorators: a short type in full, anything else up to its body or value. */
export function fullSignatureOf(definition: Definition): string {
  const { node, body, kind, keyword } = definition;
  const isType = kind === 'type' || kind === 'interface' || kind === 'enum';
  const whole = isType && node.endIndex - node.startIndex < 4000 ? readUpTo(definition, node.endIndex) : undefined;
  const end =
    body?.startIndex ?? (isType ? node.startIndex + (node.text.split(/[{=\n]/, 1)[0]?.length ?? 0) : node.endIndex);
  const text = whole && whole.length <= LONGEST_TYPE ? whole : readUpTo(definition, end);
  return keyword ? `${keyword} ${text}` : text;
}

function readUpTo({ node, body }: Definition, end: number): string {
  const { text, startIndex } = node;
  const last = body && body.startIndex === end ? body.startPosition : node.endPosition;
  let kept = '';
  let done = startIndex;
  for (const aside of node.descendantsOfType(ASIDES, node.startPosition, last)) {
    if (aside.startIndex < done || aside.startIndex >= end) continue;
    kept += text.slice(done - startIndex, aside.startIndex - startIndex);
    done = aside.endIndex;
  }
  return (kept + text.slice(done - startIndex, end - startIndex))
    .replace(/(?<=[^\s{([,;|&=:<])[ \t]{0,200}\n(?=\s{0,200}[\w$])/g, body?.startIndex === end ? ' ' : '; ')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[([]) |,? (?=[)\]])|[,;](?= \})/g, '')
    .replace(/ ?(=>|[=:;])? ?$/, '')
    .trim();
}
