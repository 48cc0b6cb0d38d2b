import { createNumbering } from '../../../code/openapi/node.js';
import type { Part } from '../../../code/openapi/part.js';
import { flatten, keywordOf, type Shape } from '../../../code/openapi/shape.js';
import { cached } from '../../../helpers/lazy.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Difference } from '../compare/difference.js';
import type { Sameness } from '../compare/sameness.js';
import { quote, quoteAll, subjectOf } from '../quote.js';
import { compareAlternatives } from './alternatives.js';
import { compareBounds } from './bounds.js';
import { compareDiscriminators } from './discriminator.js';
import { breaksClients, type Pair, placeOfKeyword, type Usage } from './pair.js';
import { compareProperties } from './properties.js';
import { compareSubschemas } from './subschemas.js';
import { compareTypes } from './types.js';
import { compareValues } from './values.js';

/** Far more than the largest public specs need; only `allOf` and unions that multiply each other get here. */
const MOST_PARTS = 2_000_000;

/** One pair of schemas in one usage: what differs in it, and the pairs below it that may differ too. */
export interface Vertex {
  differences: Difference[];
  children: Vertex[];
}

export interface SchemaGraph {
  /** Undefined where nothing that the schemas reach has changed. */
  add(before: Part[], after: Part[], usage: Usage): Vertex | undefined;
  /** Fills in every vertex. It works from a queue, so cycles and long chains cost no stack. */
  complete(): void;
}

export function createSchemaGraph(specs: Pair['specs'], isSame: Sameness): SchemaGraph {
  const vertices = new Map<string, Vertex>();
  const byReferences = new Map<string, Vertex | undefined>();
  const queue: (() => void)[] = [];
  const numberOf = createNumbering();
  let partsSeen = 0;

  const keyOf = ({ parts, unresolved }: Shape) =>
    `${parts[0].label.scope ?? ''} ${parts.map(({ node }) => numberOf(node))} ${unresolved}`;
  const isUnchanged = (before: Part[], after: Part[]) =>
    before.length === after.length && before.every(({ node }, index) => isSame(node, after[index]?.node));

  /** Most edges are a bare `$ref` on both sides, and lead to a vertex that is known without flattening anything. */
  function add(oldParts: Part[], newParts: Part[], usage: Usage): Vertex | undefined {
    const [from, to] = [bareReference(oldParts), bareReference(newParts)];
    if (!from || !to) return findVertex(oldParts, newParts, usage);
    return cached(byReferences, `${usageKey(usage)}|${from}|${to}`, () => findVertex(oldParts, newParts, usage));
  }

  function findVertex(oldParts: Part[], newParts: Part[], usage: Usage): Vertex | undefined {
    const [[old, ...otherOld], [now, ...otherNew]] = [oldParts, newParts];
    if (!old || !now || isUnchanged(oldParts, newParts)) return undefined;
    const [before, after] = [flatten(specs.before, [old, ...otherOld]), flatten(specs.after, [now, ...otherNew])];
    partsSeen += before.parts.length + after.parts.length;
    if (partsSeen > MOST_PARTS) throw new UnreadableError('its schemas combine in too many ways to compare');

    const key = `${usageKey(usage)}|${keyOf(before)}|${keyOf(after)}`;
    const known = vertices.get(key);
    if (known) return known;
    const vertex: Vertex = { differences: [], children: [] };
    vertices.set(key, vertex);
    const isSwapped = before.name && after.name && before.name !== after.name;
    const remark = isSwapped ? ` (${quote(after.name ?? '')} replaces ${quote(before.name ?? '')})` : '';
    const report: Pair['report'] = ({ node, key, label }, effect, text) =>
      vertex.differences.push({
        site: { node, key },
        area: usage.clientWrites ? 'request' : 'response',
        breaking: breaksClients(effect, usage),
        detail: `${subjectOf(label)} ${text}${remark}`,
        cause: `${label.path} ${text}`,
        sharedIn: label.scope === undefined ? usage.message : undefined,
      });
    const descend: Pair['descend'] = (oldChild, newChild, childUsage = usage) => {
      const child = add(oldChild, newChild, childUsage);
      if (child) vertex.children.push(child);
    };
    queue.push(() => comparePair({ before, after, specs, usage, report, descend, isUnchanged }));
    return vertex;
  }

  return {
    add,
    complete() {
      for (const compare of queue) compare();
    },
  };
}

function usageKey({ message, clientWrites, encoding, stance }: Usage): string {
  return `${message} ${clientWrites} ${encoding} ${stance}`;
}

function bareReference(parts: Part[]): string | undefined {
  const node = parts.length === 1 ? parts[0]?.node : undefined;
  return typeof node?.$ref === 'string' && Object.keys(node).length === 1 ? node.$ref : undefined;
}

function comparePair(pair: Pair): void {
  const { before, after } = pair;
  if (before.unresolved.join() !== after.unresolved.join()) {
    const references = quoteAll(after.unresolved.length > 0 ? after.unresolved : before.unresolved);
    pair.report(after.parts[0], 'harmless', `was not compared, since ${references} cannot be followed`);
    return;
  }
  compareDiscriminators(pair);
  if (before.unions.length + after.unions.length > 0) {
    compareAlternatives(pair);
  } else if (compareTypes(pair)) {
    compareValues(pair);
    compareBounds(pair);
    compareProperties(pair);
    compareSubschemas(pair);
    if (keywordOf(after, 'deprecated') === true && keywordOf(before, 'deprecated') !== true) {
      pair.report(placeOfKeyword(pair, 'deprecated'), 'harmless', 'was deprecated');
    }
  }
}
