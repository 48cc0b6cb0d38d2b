import { asNode, type Node } from '../data/values.js';
import type { Site } from './node.js';

/** What a message calls a schema: a path below a `scope` such as "request body", or below a component's name. */
export interface Label {
  scope?: string;
  path: string;
}

/** One schema object. A value must satisfy all the parts of its schema. */
export interface Part {
  node: Node;
  label: Label;
}

/** A part, or one of its keywords. */
export interface Place extends Site {
  label: Label;
}

const NOTHING: Node = Object.freeze({ enum: [] });

export function partOf(schema: unknown, label: Label): Part {
  return { node: schema === false ? NOTHING : asNode(schema), label };
}

export function labelBelow({ scope, path }: Label, step: string): Label {
  return { scope, path: path === '' || step.startsWith('[') ? path + step : `${path}.${step}` };
}
