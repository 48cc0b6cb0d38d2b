import { asText } from '../../code/data/values.js';
import type { Media, Parameter } from '../../code/openapi/describe.js';
import { describeOperation } from '../../code/openapi/describe.js';
import type { Spec } from '../../code/openapi/load.js';
import { locateSites } from '../../code/openapi/locate.js';
import { basePathsOf, type Operation } from '../../code/openapi/operations.js';
import { isUnresolved } from '../../code/openapi/references.js';
import { requirementsOf, schemesOf } from '../../code/openapi/security.js';
import { groupBy } from '../../helpers/groups.js';
import { shortList } from '../../helpers/text.js';
import { descriptionOf, examplesOf } from '../api/annotations.js';
import { openSchemas, type Schemas } from '../api/schemas.js';
import { type Chosen, chooseOperations, listAllOperations } from '../api/select.js';
import { excerpt } from '../text.js';
import { fading, type Item, type RepositoryRequest, section } from '../topic.js';

/** The named or changed operations, then each schema that they refer to, once. */
export async function gather(request: RepositoryRequest): Promise<Item[]> {
  const chosen = await chooseOperations(request);
  if (chosen.length === 0) return offerOperations(request);
  const places = new Map(chosen.map((each, index) => [each, index]));
  return [...groupBy(chosen, ({ spec }) => spec)].flatMap(([spec, group]) => {
    const schemas = openSchemas(spec, request.skip);
    const sites = group.map(({ operation }) => ({ node: operation.node }));
    const locations = locateSites(spec.documents, sites);
    const operations = group.map((each, index): Item => {
      const { path, line } = locations.get(sites[index] as (typeof sites)[number]) ?? { path: spec.path };
      const place = places.get(each) ?? 0;
      return {
        text: `${titleOf(each.operation)}  ${path}${line ? `:${line}` : ''}${each.isRemoved ? '  [as it was before the change]' : ''}`,
        rank: fading(0, place),
        children: [...describe(each, schemas, fading(0, place * 4)), ...describeCopies(each)],
      };
    });
    return [...operations, ...schemas.describeNamed()];
  });
}

async function offerOperations(request: RepositoryRequest): Promise<Item[]> {
  const bySpec = groupBy(await listAllOperations(request), ({ spec }) => spec.path);
  if (bySpec.size === 0) return [{ text: 'No OpenAPI operation was found in this repository.', rank: 0 }];
  const lists = [...bySpec].flatMap(([path, all]) =>
    section(
      `Operations of ${path}`,
      all.map(({ operation }, index) => ({ text: titleOf(operation), rank: fading(1, index) })),
    ),
  );
  return [{ text: 'No change to an operation was found. Name one to see it.', rank: 0 }, ...lists];
}

function describeCopies({ copies = [] }: Chosen): Item[] {
  const [first] = copies;
  if (!first) return [];
  const paths = shortList(copies.map(({ spec }) => spec.path));
  return [{ text: `also in ${paths}; to see one, ask for "${first.spec.path}:${first.operation.name}"`, rank: 1 }];
}

function titleOf({ name, node }: Operation): string {
  const id = asText(node.operationId);
  return `${name}${id ? ` (${id})` : ''}${node.deprecated === true ? ' deprecated' : ''}`;
}

function describe({ spec, operation, changes }: Chosen, schemas: Schemas, base: number): Item[] {
  const { parameters, body, responses } = describeOperation(spec, operation);
  const summary = excerpt(asText(operation.node.summary ?? operation.pathItem.summary) ?? '', 200);
  const [basePath] = basePathsOf(spec);
  const field = (parameter: Parameter, index: number, rank: number) =>
    schemas.describeParameter(parameter, fading(base + rank + (parameter.required ? 0 : 1), index));
  const payload = (
    label: string,
    { content, node }: Pick<NonNullable<typeof body>, 'content' | 'node'>,
    rank: number,
  ) => {
    if (isUnresolved(node)) return [schemas.describe(label, node, rank)];
    const [first = { text: `${label}: no body`, rank }, ...others] = describeContent(
      label,
      content,
      rank,
      spec,
      schemas,
    );
    return [{ ...first, children: [...descriptionOf(node, rank + 2), ...(first.children ?? [])] }, ...others];
  };
  return [
    ...(summary ? [{ text: `# ${summary}`, rank: base + 2, isDetail: true }] : []),
    ...(operation.node.description === operation.node.summary ? [] : descriptionOf(operation.node, base + 4, 600)),
    ...changes.map(({ message, breaking }, index) => ({
      text: `changed: ${message}${breaking ? '  [breaking]' : ''}`,
      rank: fading(base + (breaking ? 0.5 : 1), index * 4),
    })),
    ...(basePath && !operation.isOutgoing ? [{ text: `base path: ${basePath}`, rank: base + 3, isDetail: true }] : []),
    ...describeSecurity(spec, operation).map((text) => ({ text, rank: base + 3, isDetail: true })),
    ...parameters.map((parameter, index) => field(parameter, index, 1)),
    ...(body ? payload(`request body${body.required ? ' (required)' : ''}`, body, base + 1) : []),
    ...[...responses].flatMap(([status, response], index) => {
      const isMain = status.startsWith('2') || index === 0;
      const items = payload(`response ${status}`, response, base + (isMain ? 0.75 : 2.75));
      items[0]?.children?.push(...response.headers.map((header, place) => field(header, place, isMain ? 3 : 5)));
      return items;
    }),
  ];
}

/** Media types that share a schema share a line. */
function describeContent(label: string, content: Media[], rank: number, spec: Spec, schemas: Schemas): Item[] {
  const jsonFirst = content.toSorted((a, b) => Number(/json/.test(b.type ?? '')) - Number(/json/.test(a.type ?? '')));
  const alike = groupBy(jsonFirst, ({ schema }) => JSON.stringify(schema));
  return [...alike.values()].map((group, index) => {
    const types = group.flatMap(({ type }) => type ?? []).join(', ');
    const own = rank + (index === 0 ? 0 : 3);
    const item = schemas.describe(`${label} ${types}`.trim(), group[0].schema, own);
    const examples = [...new Set(group.map(({ node }) => node))].flatMap((node) => examplesOf(spec, node, '', own + 2));
    return { ...item, children: [...(item.children ?? []), ...examples] };
  });
}

function describeSecurity(spec: Spec, operation: Operation): string[] {
  const schemes = schemesOf(spec);
  const ways = requirementsOf(spec, operation).map((requirement) =>
    [...requirement]
      .map(
        ([name, scopes]) =>
          `${schemes.get(name)?.credential ?? name}${scopes.length > 0 ? ` (${scopes.join(', ')})` : ''}`,
      )
      .join(' and '),
  );
  return ways.some(Boolean) ? [`security: ${ways.map((way) => way || 'none').join(' or ')}`] : [];
}
