import type { Node } from 'web-tree-sitter';
import { operandsOf } from '../../code/languages/javascript/shapes.js';
import {
  type Declaration,
  findDeclaration,
  scopeIn,
  type Written,
} from '../../code/languages/javascript/types/declarations.js';
import { type Field, type Shape, shapesOfDeclaration } from '../../code/languages/javascript/types/shapes.js';
import { field } from '../../code/syntax/nodes.js';
import type { Graph } from '../../code/uses/modules/graph.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { shortList } from '../../helpers/text.js';
import { withoutComments } from '../code-text.js';
import { excerpt } from '../text.js';
import { fading, type Item } from '../topic.js';
import type { Comparison } from './compare.js';

const LONGEST_TYPE = 240;
const MOST_KEYS = 40;

/** The fields of an object type, marked against its earlier version; the options of any other type. */
export async function describeType(
  now: Declaration,
  old: [Declaration, Graph] | undefined,
  graph: Graph,
  base: number,
) {
  const shape = await objectShapeOf(now, graph);
  if (!shape) return describeOptions(now, old?.[0], base);
  const before = old && (await objectShapeOf(...old))?.fields;
  const items: Item[] = [];
  for (const [name, each] of shape.fields) {
    const [text, was] = [describeField(name, each), before?.get(name)];
    const change = before && (!was ? 'added' : describeField(name, was) !== text && `was ${describeField(name, was)}`);
    const marks = [
      change,
      deprecationOf(each.member),
      each.owner !== now && each.owner && `from ${each.owner.name}`,
    ].filter(Boolean);
    const rank = change
      ? fading(base + 0.5, items.length / 8)
      : fading(base + (each.isOptional ? 2 : 1.25), items.length / 2);
    items.push({
      text: text + (marks.length > 0 ? `  [${marks.join('; ')}]` : ''),
      rank,
      children: await explain(each.type, rank + 2.5),
    });
  }
  const removed = [...(before ?? [])].filter(([name]) => !shape.fields.has(name));
  return [
    ...items,
    ...removed.map(([name, each], index) => ({
      text: `${describeField(name, each)}  [removed]`,
      rank: fading(base + 0.5, index),
    })),
    ...(shape.rest ? [{ text: `[any key]: ${spell(shape.rest)}`, rank: base + 1.25 }] : []),
    ...shape.unread.map((text) => ({
      text: `and the fields of ${excerpt(text, 80)}, which were not read`,
      rank: base + 1,
    })),
  ];
}

export function describeComparison(comparison: Comparison, subject: Declaration, base: number, index: number): Item {
  const { path, line, claimed, isGuess, isPartial, kinds, missing, extra, mistyped } = comparison;
  const faults = Object.entries({ missing, extra, 'wrong type': mistyped })
    .filter(([, names]) => names.length > 0)
    .map(([label, names]) => `${label}: ${shortList(names, 12)}`);
  const verdict = [...faults, ...(isPartial ? ['spreads unknown fields'] : [])].join('; ') || 'complete';
  const how = `${claimed === subject.name ? '' : ` as ${excerpt(claimed, 80)}`}${isGuess ? ' (presumed)' : ''}`;
  const rank = fading(base + (faults.length > 0 ? 0.75 : 3) + (isGuess ? 0.25 : 0), index);
  const fields = shortList(
    [...kinds].map(([name, kind]) => `${name}: ${kind}`),
    MOST_KEYS,
  );
  return {
    text: `${path}:${line}${how}  ${verdict}`,
    rank,
    children: [{ text: fields ? `{ ${fields} }` : '{}', rank: rank + 1.5, isDetail: true }],
  };
}

/** `deprecated`, with the advice that follows the tag in the comment above a field or a type. */
export function deprecationOf(declaration: Node): string | undefined {
  const above = (declaration.parent?.type === 'export_statement' ? declaration.parent : declaration).previousSibling;
  const advice = above?.type === 'comment' ? /@deprecated\b(.*?)(?:\*\/|$)/m.exec(above.text)?.[1]?.trim() : undefined;
  return advice === undefined ? undefined : `deprecated${advice && `: ${excerpt(redactSecrets(advice), 100)}`}`;
}

async function objectShapeOf(declaration: Declaration, graph: Graph): Promise<Shape | undefined> {
  const [shape, other] = await shapesOfDeclaration(declaration, [], scopeIn(declaration.names, graph));
  const isRecord = shape?.fields.size === 0 && declaration.nodes[0].type !== 'interface_declaration';
  return shape?.kind === 'object' && !other && !isRecord ? shape : undefined;
}

function describeOptions(now: Declaration, old: Declaration | undefined, base: number): Item[] {
  const [options, before] = [listOptions(now), old && listOptions(old)];
  const [isPresent, wasPresent] = [new Set(options), new Set(before ?? options)];
  const sign = options.length > 1 ? '|' : '=';
  return [...new Set([...options, ...wasPresent])].map((text, index) => {
    const mark = !wasPresent.has(text) ? '  [added]' : isPresent.has(text) ? '' : '  [removed]';
    return { text: `${sign} ${text}${mark}`, rank: fading(base + (mark ? 0.5 : 1.25), index / 2) };
  });
}

function listOptions({ nodes: [node], names }: Declaration): string[] {
  const body = field(node, 'value') ?? field(node, 'body') ?? node;
  const options =
    body.type === 'enum_body' ? body.namedChildren.filter(({ isExtra }) => !isExtra) : operandsOf(body, 'union_type');
  return options.map((option) => spellIn(names.file.text, option, 400));
}

function describeField(name: string, { isOptional, type }: Field): string {
  return type.node.type.endsWith('_signature') ? spell(type) : `${name}${isOptional ? '?' : ''}: ${spell(type)}`;
}

/** What a field's named type allows, where that is a choice of values, since a mock has to pick one. */
async function explain({ node, scope }: Written, rank: number): Promise<Item[]> {
  const [name] = node.descendantsOfType('type_identifier');
  const declaration = name && (await findDeclaration(name, scope));
  const body = field(declaration?.nodes[0], 'value') ?? field(declaration?.nodes[0], 'body');
  if (!declaration || !body || !/^(union_type|enum_body|predefined_type|literal_type)$/.test(body.type)) return [];
  return [
    { text: `${declaration.name} = ${spellIn(declaration.names.file.text, body, LONGEST_TYPE)}`, rank, isDetail: true },
  ];
}

function spell({ node, scope }: Written): string {
  const argument = scope.arguments.get(node.text);
  return spellIn((argument?.scope ?? scope).names.file.text, argument?.node ?? node, LONGEST_TYPE);
}

/** Where line breaks alone part the members of a type, semicolons take their place. */
function spellIn(text: string, node: Node, most: number): string {
  const lines = withoutComments(text, node)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const parted = lines.map((line, index) =>
    /[\w\])}>'"]$/.test(line) && /^[\w$'"[]/.test(lines[index + 1] ?? '') ? `${line};` : line,
  );
  return excerpt(parted.join('\n').replace(/^\| /, ''), most);
}
