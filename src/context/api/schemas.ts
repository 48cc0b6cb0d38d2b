import { asList, asNode, asText, isNode, type Node } from '../../code/data/values.js';
import type { Parameter } from '../../code/openapi/describe.js';
import { allowedValues, propertiesOf, requiredOf, typesOf } from '../../code/openapi/keywords.js';
import type { Spec } from '../../code/openapi/load.js';
import { partOf } from '../../code/openapi/part.js';
import { isUnresolved, resolve } from '../../code/openapi/references.js';
import { flatten, keywordOf, type Shape, type Sources } from '../../code/openapi/shape.js';
import { shortList } from '../../helpers/text.js';
import { fading, type Item, type Request } from '../topic.js';
import { descriptionOf, examplesOf, showValue } from './annotations.js';

const DEEPEST = 12;
const MOST_VALUES = 50;
const LONGEST_INLINE = 100;
const FLAGS = ['readOnly', 'writeOnly', 'deprecated', 'uniqueItems'];
const LIMITS = [
  ...['default', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'pattern', 'minItems', 'maxItems'],
];

/** Describes the schemas of one spec. A named object is spelled out once, so that cycles end and reuse costs nothing. */
export interface Schemas {
  describe(label: string, schema: unknown, rank: number): Item;
  describeParameter(parameter: Parameter, rank: number): Item;
  /** The named objects that were met so far, and those that they lead to. */
  describeNamed(): Item[];
}

interface Place {
  /** The field that the schema describes. */
  name: string;
  rank: number;
  depth: number;
}

interface Description {
  type: string;
  notes: string[];
  children: Item[];
}

export function openSchemas(spec: Spec, skip: Request['skip']): Schemas {
  const named = new Map<Node, { name: string; rank: number }>();
  const takenNames = new Set<string>();
  const spelled = new Map<Node, string>();
  const sourcesOf = (schema: unknown): Sources => [partOf(schema, { path: '' })];

  function toItem(label: string, sources: Sources, place: Place, marks: string[] = []): Item {
    const { type, notes, children } = describeShape(flatten(spec, sources), place);
    return { text: [`${label}: ${type}`, ...marks, ...notes].join(', '), rank: place.rank, children };
  }

  function describeShape(shape: Shape, place: Place): Description {
    for (const reference of shape.unresolved) skip(`$ref ${reference} could not be followed`, spec.path);
    const { node } = shape.sources.at(-1) ?? shape.sources[0];
    const isCompound = propertiesOf(shape).size > 0 || shape.unions.length > 0;
    const isPlainReference = shape.name && !node.properties && isCompound;
    if (isPlainReference) {
      const flags = FLAGS.filter((flag) => node[flag] === true);
      const notes = [...(shape.nullable ? ['nullable'] : []), ...flags];
      return {
        type: refer(shape.name ?? '', node, place.rank),
        notes,
        children: descriptionOf(node, place.rank + 2.5),
      };
    }
    const earlier = isCompound ? spelled.get(node) : undefined;
    if (earlier !== undefined) return { type: `object like ${earlier || 'the one above'}`, notes: [], children: [] };
    if (place.depth > DEEPEST) return { type: 'nested too deeply to show', notes: [], children: [] };
    spelled.set(node, place.name);
    const inner = describeStructure(shape, { ...place, depth: place.depth + 1 });
    const own = annotate(shape, place, isCompound);
    return {
      type: inner.type,
      notes: [...new Set([...inner.notes, ...own.notes])],
      children: [...own.children, ...inner.children],
    };
  }

  function refer(name: string, node: Node, rank: number): string {
    const target = resolve(spec, isUnresolved(node) ? node : asList(node.allOf)[0]);
    const entry = named.get(target) ?? { name: takenNames.has(name) ? `${name}#${named.size}` : name, rank };
    named.set(target, { ...entry, rank: Math.min(rank, entry.rank) });
    takenNames.add(entry.name);
    return entry.name;
  }

  function describeStructure(shape: Shape, place: Place): Description {
    const [items, values] = [keywordOf(shape, 'items'), keywordOf(shape, 'additionalProperties')];
    const required = requiredOf(shape);
    const fields = [...propertiesOf(shape)].map(([name, { schemas }], index) => {
      const rank = fading(place.rank + (required.has(name) ? 0.25 : 0.75), index / 4);
      return toItem(name, schemas, { ...place, name, rank }, required.has(name) ? ['required'] : []);
    });
    const below = (label: string, schema: unknown) =>
      toItem(label, sourcesOf(schema), { ...place, rank: place.rank + 0.5 });
    const children = [
      ...fields,
      ...shape.unions.flatMap(({ key, branches }) =>
        branches.map((each) => below(key === 'oneOf' ? 'one of' : 'any of', each)),
      ),
      ...asList(keywordOf(shape, 'prefixItems') ?? items).map((each, index) => below(`[${index}]`, each)),
      ...(isNode(values) ? [below('(any key)', values)] : []),
    ];
    if (isNode(items)) {
      const element = describeShape(flatten(spec, sourcesOf(items)), place);
      const notes = element.notes.map((note) => `each ${note}`);
      return { type: `array of ${element.type}`, notes, children: [...children, ...element.children] };
    }
    const format = asText(keywordOf(shape, 'format'));
    const unknown = shape.unresolved[0] ? `unknown (${shape.unresolved[0]})` : shape.unions[0] ? 'choice' : 'any';
    const needed = [...required.keys()].filter((name) => !propertiesOf(shape).has(name));
    return {
      type: (typesOf(shape)?.join(' or ') ?? unknown) + (format ? ` (${format})` : ''),
      notes: [...(needed.length > 0 ? [`requires ${needed.join(' and ')}`] : []), ...discriminatorOf(shape)],
      children,
    };
  }

  /** What is short stands on the field's own line. */
  function annotate(shape: Shape, { name, rank }: Place, isCompound: boolean): Omit<Description, 'type'> {
    // Annotations make no part of a shape, so those beside a `$ref` or an `allOf` are only in its sources.
    const nodes = shape.sources.flatMap(({ node }) => [node, resolve(spec, node), ...asList(node.allOf).map(asNode)]);
    const find = (key: string) =>
      nodes.find((node) => node[key] !== undefined)?.[key] ?? (isCompound ? undefined : keywordOf(shape, key));
    const values = [...(allowedValues(spec, shape) ?? [])].map((json) =>
      showValue(name, JSON.parse(json), LONGEST_INLINE),
    );
    const choices = values.length > 0 ? [`enum [${shortList(values, MOST_VALUES)}]`] : [];
    const example = find('example') ?? asList(find('examples'))[0];
    const samples = example === undefined ? [] : [`example ${showValue(name, example)}`];
    const isShort = (text: string) => text.length <= LONGEST_INLINE;
    const limits = LIMITS.filter((key) => keywordOf(shape, key) !== undefined);
    return {
      notes: [
        ...(shape.nullable ? ['nullable'] : []),
        ...FLAGS.filter((flag) => keywordOf(shape, flag) === true),
        ...choices.filter(isShort),
        ...limits.map((key) => `${key} ${showValue(name, keywordOf(shape, key), LONGEST_INLINE)}`),
        ...samples.filter(isShort),
      ],
      children: [
        ...descriptionOf({ description: find('description') }, rank + 2.5),
        ...choices.filter((text) => !isShort(text)).map((text) => ({ text, rank: rank + 1 })),
        ...samples
          .filter((text) => !isShort(text))
          .map((text) => ({ text, rank: rank + 2 + text.length / 400, isDetail: true })),
      ],
    };
  }

  return {
    describe: (label, schema, rank) => toItem(label, sourcesOf(schema), { name: '', rank, depth: 0 }),
    describeParameter({ name, in: place, required, schema, node }, rank) {
      const sources = sourcesOf(isUnresolved(node) ? node : schema);
      const item = toItem(`${place || 'parameter'} ${name}`, sources, { name, rank, depth: 0 }, [
        ...(required ? ['required'] : []),
        ...(node !== schema && node.deprecated === true ? ['deprecated'] : []),
      ]);
      const own =
        node === schema ? [] : [...descriptionOf(node, rank + 2), ...examplesOf(spec, node, name, rank + 1.5)];
      return { ...item, children: [...own, ...(item.children ?? []).filter(({ text }) => text !== own[0]?.text)] };
    },
    describeNamed() {
      const items: Item[] = [];
      for (const [node, { name, rank }] of named) {
        spelled.delete(node);
        items.push(toItem(`schema ${name}`, sourcesOf(node), { name, rank: rank + 0.5, depth: 0 }));
      }
      return items;
    },
  };
}

function discriminatorOf(shape: Shape): string[] {
  const value = keywordOf(shape, 'discriminator');
  const property = asText(value) ?? asText(asNode(value).propertyName);
  const mapping = Object.entries(asNode(asNode(value).mapping)).map(
    ([tag, to]) => `${tag}: ${asText(to)?.split('/').at(-1)}`,
  );
  return property
    ? [`told apart by ${property}${mapping.length > 0 ? ` (${shortList(mapping, MOST_VALUES)})` : ''}`]
    : [];
}
