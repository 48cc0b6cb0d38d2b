import { asText, asTexts, type Node } from '../data/values.js';
import type { Body, Media, Parameter } from './describe.js';

const STYLES = new Map([
  ['ssv', 'spaceDelimited'],
  ['pipes', 'pipeDelimited'],
  ['tsv', 'tabDelimited'],
]);

export function swaggerStyle({ collectionFormat }: Node, usualStyle: string): Pick<Parameter, 'style' | 'explode'> {
  return { style: STYLES.get(asText(collectionFormat) ?? '') ?? usualStyle, explode: collectionFormat === 'multi' };
}

/** Swagger 2.0 gives the body as one `body` parameter, or as a `formData` parameter for each field. */
export function swaggerBody(parameters: Parameter[], consumes: unknown): Body | undefined {
  const body = parameters.findLast((parameter) => parameter.in === 'body');
  if (body) return { required: body.required, content: swaggerContent(body.node, consumes), node: body.node };

  const fields = parameters.filter((parameter) => parameter.in === 'formData');
  if (!fields[0]) return undefined;
  const { node } = fields[0];
  const required = fields.filter((field) => field.required).map((field) => field.name);
  const properties = Object.fromEntries(fields.map((field) => [field.name, field.node]));
  const types = asTexts(consumes).filter((type) => type.includes('form'));
  return {
    required: required.length > 0,
    isForm: true,
    content: mediaOf(types, { type: 'object', properties, required }, node),
    node,
  };
}

export function swaggerContent(node: Node, types: unknown): Media[] {
  return node.schema === undefined ? [] : mediaOf(asTexts(types), node.schema, node);
}

function mediaOf(types: string[], schema: unknown, node: Node): Media[] {
  return (types.length > 0 ? types : [undefined]).map((type) => ({ type, schema, node }));
}
