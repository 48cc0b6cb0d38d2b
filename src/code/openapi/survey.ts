import { UnreadableError } from '../../model/errors.js';
import type { Node } from '../data/values.js';
import { type Data, DEEPEST_NESTING } from '../data.js';

const MOST_NODES_FROM_ALIASES = 1_000_000;

/** Keys that hold data or prose, in which `$ref` and `$id` mean nothing to the contract. */
const DATA_KEYS = new Set([
  'example',
  'value',
  'default',
  'description',
  'x-examples',
  'x-codeSamples',
  'x-code-samples',
]);
/** Mappings whose keys are the author's own names. */
const NAME_MAPS = new Set(['properties', 'responses', 'schemas', 'definitions', 'parameters', 'headers']);

export interface Survey {
  /** The nodes that have a `$ref`. */
  references: Set<Node>;
  /** Schemas by their `$id`, or by `#` and their `$anchor`. */
  identified: Map<string, Node>;
}

/** Walks a document with its aliases expanded, so whatever passes is safe for any later recursion. */
export function surveyDocument({ value, text }: Data): Survey {
  const survey: Survey = { references: new Set(), identified: new Map() };
  let allowance = text.length + MOST_NODES_FROM_ALIASES;

  function walk(container: object, ownKey: string, depth: number, isData: boolean): void {
    if (depth > DEEPEST_NESTING) throw new UnreadableError(`nested more than ${DEEPEST_NESTING} levels deep`);
    if (allowance < 0) throw new UnreadableError(`YAML aliases expand to over ${MOST_NODES_FROM_ALIASES} values`);
    if (Array.isArray(container)) {
      allowance -= container.length;
      for (const item of container) {
        if (typeof item === 'object' && item !== null) walk(item, '', depth + 1, isData || ownKey === 'examples');
      }
      return;
    }
    const node = container as Node;
    for (const key in node) {
      allowance--;
      const child = node[key];
      if (typeof child === 'object' && child !== null) {
        walk(child, key, depth + 1, isData || (DATA_KEYS.has(key) && !NAME_MAPS.has(ownKey)));
      } else if (typeof child === 'string' && !isData) {
        if (key === '$ref') survey.references.add(node);
        else if (key === '$id') survey.identified.set(child, node);
        else if (key === '$anchor') survey.identified.set(`#${child}`, node);
      }
    }
  }

  if (typeof value === 'object' && value !== null) walk(value, '', 0, false);
  return survey;
}
