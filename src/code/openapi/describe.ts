import { asList, asNode, asText, isNode, type Node } from '../data/values.js';
import type { Spec } from './load.js';
import type { Operation } from './operations.js';
import { resolve } from './references.js';
import { swaggerBody, swaggerContent, swaggerStyle } from './swagger.js';

/** What an operation takes and gives, the same for every version of the format. Schemas are left as they are written. */
export interface Contract {
  parameters: Parameter[];
  body?: Body;
  /** By status: `200`, `2XX` or `default`. */
  responses: Map<string, Response>;
}

/** A request parameter or a response header. */
export interface Parameter {
  name: string;
  in: string;
  required: boolean;
  /** An OpenAPI 3 style, or the media type of a parameter that has `content`. */
  style: string;
  explode: boolean;
  schema: unknown;
  node: Node;
}

export interface Body {
  required: boolean;
  /** A Swagger form, which is required when one of its fields is. */
  isForm?: boolean;
  content: Media[];
  node: Node;
}

export interface Response {
  headers: Parameter[];
  content: Media[];
  node: Node;
}

export interface Media {
  /** Undefined where a Swagger spec does not say. */
  type: string | undefined;
  schema: unknown;
  node: Node;
}

/** An operation in normal form. A part behind a `$ref` that cannot be followed keeps that `$ref` in its `node`. */
export function describeOperation(spec: Spec, { node, pathItem }: Operation): Contract {
  const declared = [...asList(pathItem.parameters), ...asList(node.parameters)].map((value) => {
    const parameter = resolve(spec, value);
    return parameterOf(spec, asText(parameter.name ?? parameter.$ref) ?? '', asText(parameter.in) ?? '', parameter);
  });
  // The operation's own parameters come last, and so replace the path's.
  const all = [...new Map(declared.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter])).values()];
  const responses = Object.entries(resolve(spec, node.responses)).filter(([status]) => !status.startsWith('x-'));
  return {
    parameters: all.filter((parameter) => parameter.in !== 'body' && parameter.in !== 'formData'),
    body: spec.isSwagger ? swaggerBody(all, node.consumes ?? spec.root.consumes) : bodyOf(spec, node.requestBody),
    responses: new Map(
      responses.map(([status, value]) => [status.replace('xx', 'XX'), responseOf(spec, resolve(spec, value), node)]),
    ),
  };
}

function parameterOf(spec: Spec, name: string, place: string, node: Node): Parameter {
  const required = node.required === true || place === 'path';
  const usualStyle = place === 'query' || place === 'cookie' ? 'form' : 'simple';
  if (spec.isSwagger)
    return { name, in: place, required, ...swaggerStyle(node, usualStyle), schema: node.schema ?? node, node };
  const [media] = contentOf(spec, node);
  const style = media?.type ?? asText(node.style) ?? usualStyle;
  const explode = typeof node.explode === 'boolean' ? node.explode : style === 'form' || style === 'cookie';
  return { name, in: place, required, style, explode, schema: media?.schema ?? node.schema, node };
}

function bodyOf(spec: Spec, value: unknown): Body | undefined {
  if (!isNode(value)) return undefined;
  const node = resolve(spec, value);
  return { required: node.required === true, content: contentOf(spec, node), node };
}

function responseOf(spec: Spec, node: Node, operation: Node): Response {
  const headers = Object.entries(resolve(spec, node.headers)).filter(([name]) => name !== '$ref');
  return {
    headers: headers.map(([name, header]) => parameterOf(spec, name, 'header', resolve(spec, header))),
    content: spec.isSwagger ? swaggerContent(node, operation.produces ?? spec.root.produces) : contentOf(spec, node),
    node,
  };
}

function contentOf(spec: Spec, owner: Node): Media[] {
  return Object.entries(resolve(spec, asNode(owner.content))).map(([type, value]) => {
    const node = resolve(spec, value);
    return { type, schema: node.schema, node };
  });
}
