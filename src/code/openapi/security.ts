import { asList, asNode, asText, asTexts, isNode, type Node } from '../data/values.js';
import type { Spec } from './load.js';
import type { Operation } from './operations.js';
import { resolve } from './references.js';

const SWAGGER_FLOWS = new Map([
  ['application', 'clientCredentials'],
  ['accessCode', 'authorizationCode'],
]);

/** One way to be let in: the scopes needed from each scheme, by its name. Empty for anonymous access. */
export type Requirement = Map<string, string[]>;

export interface Scheme {
  /** What the client sends, in words. Schemes that agree in this are interchangeable. */
  credential: string;
  flows: Map<string, Node>;
  node: Node;
}

/** The alternatives; never none. */
export function requirementsOf(spec: Spec, operation: Operation): Requirement[] {
  const alternatives = asList(operation.node.security ?? spec.root.security).filter(isNode);
  return (alternatives.length > 0 ? alternatives : [{}]).map(
    (alternative) => new Map(Object.entries(alternative).map(([name, scopes]) => [name, asTexts(scopes)])),
  );
}

export function schemesOf(spec: Spec): Map<string, Scheme> {
  const schemes = spec.root.securityDefinitions ?? resolve(spec, spec.root.components).securitySchemes;
  return new Map(
    Object.entries(resolve(spec, schemes)).map(([name, value]) => {
      const node = resolve(spec, value);
      return [name, { credential: credentialOf(node), flows: flowsOf(node), node }];
    }),
  );
}

function credentialOf(node: Node): string {
  const name = asText(node.name) ?? '';
  if (node.type === 'basic') return 'HTTP basic';
  if (node.type === 'http') return `HTTP ${asText(node.scheme)?.toLowerCase()}`;
  if (node.type !== 'apiKey') return asText(node.type) ?? 'unknown';
  return `API key in ${asText(node.in)} ${node.in === 'header' ? name.toLowerCase() : name}`;
}

function flowsOf(node: Node): Map<string, Node> {
  const flow = asText(node.flow);
  if (flow) return new Map([[SWAGGER_FLOWS.get(flow) ?? flow, node]]);
  return new Map(Object.entries(asNode(node.flows)).map(([name, value]) => [name, asNode(value)]));
}
