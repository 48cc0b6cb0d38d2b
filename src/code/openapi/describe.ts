import { asList, asNode, asText, isNode, type Node } from '../data/values.js';
import type { Body, Contract, Media, Parameter, Response } from './contract.js';
import type { Spec } from './load.js';
import type { Operation } from './operations.js';
import { resolve } from './references.js';
import { swaggerBody, swaggerContent, swaggerStyle } from './swagger.js';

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
