import type { Parameter } from '../../../code/openapi/describe.js';
import { propertiesOf, requiredOf, typesOf } from '../../../code/openapi/keywords.js';
import type { Spec } from '../../../code/openapi/load.js';
import type { Operation } from '../../../code/openapi/operations.js';
import { partOf } from '../../../code/openapi/part.js';
import { isUnresolved } from '../../../code/openapi/references.js';
import { flatten } from '../../../code/openapi/shape.js';
import { quote } from '../quote.js';
import { subschemasOf } from '../schema/subschemas.js';
import type { Comparison } from './difference.js';
import { compareLifecycle, describeRemoval } from './lifecycle.js';

/** OpenAPI 3 says to ignore parameters of these names: media types and security schemes describe them. */
const IGNORED_HEADERS = ['accept', 'content-type', 'authorization'];

interface Side {
  operation: Operation;
  parameters: Parameter[];
}

export function compareParameters(oldSide: Side, newSide: Side, comparison: Comparison): void {
  const { specs, clientRequests, report } = comparison;
  const before = byKey(specs.before, oldSide, newSide);
  const after = byKey(specs.after, newSide, oldSide);
  if (!specs.before.isSwagger || !specs.after.isSwagger)
    for (const name of IGNORED_HEADERS) for (const side of [before, after]) side.delete(`header ${name}`);
  const area = clientRequests ? 'request' : 'response';
  const isKnown = (side: Side) => !side.parameters.some(({ node }) => isUnresolved(node));

  // Whether or not a path parameter is declared, the path says that it is there.
  for (const [key, old] of before) {
    if (after.has(key) || old.in === 'path' || isUnresolved(old.node) || !isKnown(newSide)) continue;
    const site = { node: newSide.operation.node, key: 'parameters' };
    report({ site, area, ...describeRemoval(subjectOf(old), old.node), origin: old.node });
  }
  for (const [key, now] of after) {
    const old = before.get(key);
    if (old) compareParameter(old, now, comparison);
    else if (now.in !== 'path' && !isUnresolved(now.node) && isKnown(oldSide)) {
      const detail = `${now.required ? 'required' : 'optional'} ${subjectOf(now)} was added`;
      report({ site: { node: now.node }, area, breaking: now.required && clientRequests, detail });
    }
  }
}

function compareParameter(before: Parameter, after: Parameter, comparison: Comparison): void {
  const { specs, clientRequests } = comparison;
  const scope = subjectOf(after);
  const area = clientRequests ? 'request' : 'response';
  const say = (key: string, breaking: boolean, text: string) =>
    comparison.report({ site: { node: after.node, key }, area, breaking, detail: `${scope} ${text}` });

  compareLifecycle(scope, before.node, after.node, comparison);
  if (before.required !== after.required) {
    say('required', after.required === clientRequests, after.required ? 'became required' : 'became optional');
  }
  for (const key of ['allowEmptyValue', 'allowReserved']) {
    if (before.node[key] === true && after.node[key] !== true) say(key, clientRequests, `no longer has ${key}`);
  }

  const [old, now] = [partOf(before.schema, { scope, path: '' }), partOf(after.schema, { scope, path: '' })];
  const newShape = flatten(specs.after, [now]);
  const [oldType, newType] = [flatten(specs.before, [old]), newShape].map((shape) =>
    typesOf(shape)?.find((type) => type === 'array' || type === 'object'),
  );
  const [from, to] = [serialisationOf(before, oldType), serialisationOf(after, oldType)];
  if (from !== to)
    say(before.style === after.style ? 'explode' : 'style', true, `changed serialisation from ${from} to ${to}`);

  const encoding = after.style.includes('json') ? 'json' : 'parameter';
  const usage = { message: 'request', clientWrites: clientRequests, encoding } as const;
  // One value is written the same as a list of one.
  const [items] =
    !oldType && newType === 'array' && after.style === 'form' ? subschemasOf(newShape, 'items', '[]') : [];
  if (items) say('schema', !clientRequests, 'now takes a list');
  comparison.compareSchemas(old, items ?? now, usage);
}

/** Only what shows on the wire for a value of that type. */
function serialisationOf({ style, explode }: Parameter, type: string | undefined): string {
  const isDelimited = style.endsWith('Delimited');
  if (!type) return isDelimited || style === 'deepObject' ? 'form' : style;
  if (style === 'deepObject' || (style === 'simple' && type === 'array')) return style;
  return explode ? `exploded ${isDelimited ? 'form' : style}` : style;
}

/** A path parameter is known by its position, a header in any letter case, and the whole query string by no name. */
function byKey(spec: Spec, { operation, parameters }: Side, other: Side): Map<string, Parameter> {
  const positions: string[] = operation.path.match(/\{[^{}]*\}/g) ?? [];
  const otherNames = new Set(other.parameters.map(({ name }) => name));
  const sent = parameters.flatMap((it) => (otherNames.has(it.name) ? it : (explodedFields(spec, it) ?? it)));
  return new Map(
    sent.map((parameter) => {
      const { name, in: place } = parameter;
      if (place === 'querystring') return [place, parameter];
      const position = place === 'path' ? positions.indexOf(`{${name}}`) : -1;
      return [`${place} ${position === -1 ? (place === 'header' ? name.toLowerCase() : name) : position}`, parameter];
    }),
  );
}

/** An exploded object is sent as one parameter for each property, under no name of its own. */
function explodedFields(spec: Spec, parameter: Parameter): Parameter[] | undefined {
  if (parameter.style !== 'form' || !parameter.explode) return undefined;
  const shape = flatten(spec, [partOf(parameter.schema, { path: '' })]);
  const required = requiredOf(shape);
  const fields = [...propertiesOf(shape)].map(([name, { schemas }]) => {
    const { node } = schemas[0];
    return { ...parameter, name, required: parameter.required && required.has(name), schema: node, node };
  });
  return fields.length > 0 ? fields : undefined;
}

function subjectOf({ name, in: place }: Parameter): string {
  return `${place} parameter ${quote(name)}`;
}
