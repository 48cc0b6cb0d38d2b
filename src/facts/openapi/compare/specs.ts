import { asText, type Node } from '../../../code/data/values.js';
import { describeOperation } from '../../../code/openapi/describe.js';
import type { Spec } from '../../../code/openapi/load.js';
import { basePathsOf, isPathUnknown, type Operation } from '../../../code/openapi/operations.js';
import { isUnresolved, resolve } from '../../../code/openapi/references.js';
import { schemesOf } from '../../../code/openapi/security.js';
import { memoize } from '../../../helpers/lazy.js';
import { quote } from '../quote.js';
import { createSchemaGraph, type Vertex } from '../schema/graph.js';
import { findUsers, indexesOf } from '../schema/reach.js';
import { compareBodies } from './body.js';
import type { Comparison, Difference } from './difference.js';
import { compareLifecycle, describeRemoval, isUnstable } from './lifecycle.js';
import { addressIn, matchOperations } from './match-operations.js';
import { compareParameters } from './parameters.js';
import { compareResponses } from './responses.js';
import { createSameness } from './sameness.js';
import { compareSecurity } from './security.js';

export interface Outcome {
  difference: Difference;
  operations: AffectedOperation[];
}

export interface AffectedOperation {
  name: string;
  node: Node;
  /** It promised nothing, so no difference breaks it. */
  isExempt: boolean;
}

/** Every difference with the operations that it reaches. `movedTo` names the other spec that now has an address. */
export function compareSpecs(before: Spec, after: Spec, movedTo: (address: string) => string | undefined): Outcome[] {
  const specs = { before, after };
  const { kept, removed, added } = matchOperations(before, after);
  const addressOf = addressIn(before);
  const outcomes = [
    ...removed
      .filter(({ path }) => !isPathUnknown(after, path))
      .map((operation) => outcomeOfRemoval(operation, after, movedTo(addressOf(operation)))),
    ...added.filter(({ path }) => !isPathUnknown(before, path)).map(outcomeOfAddition),
  ];

  const isSame = createSameness(before, after);
  const graph = createSchemaGraph(specs, isSame);
  const schemes = { before: schemesOf(before), after: schemesOf(after) };
  const [oldCommon, newCommon] = [commonPartsOf(before), commonPartsOf(after)];
  const isCommonSame = isSame(oldCommon, newCommon);
  const rebased = basePathDifference(before, after);
  const users: AffectedOperation[] = [];
  const roots: Vertex[][] = [];

  for (const [old, now] of kept) {
    const operations = [{ name: now.name, node: now.node, isExempt: isUnstable(old.node) }];
    if (rebased && old.path === now.path && !now.isOutgoing) outcomes.push({ difference: rebased, operations });
    if (isUnresolved(old.node) || isUnresolved(now.node)) continue;
    const isAlike = isSame(old.node, now.node) && isSame(old.pathItem.parameters, now.pathItem.parameters);
    if (isAlike && isCommonSame && old.path === now.path) continue;

    const vertices: Vertex[] = [];
    const comparison: Comparison = {
      specs,
      clientRequests: !now.isOutgoing,
      report: (difference) => outcomes.push({ difference, operations }),
      compareSchemas(oldPart, newPart, usage) {
        const vertex = graph.add([oldPart], [newPart], usage);
        if (vertex) vertices.push(vertex);
      },
    };
    compareOperations(old, now, comparison);
    if (!now.isOutgoing) compareSecurity(old, now, schemes, comparison);
    users.push(...operations);
    roots.push(vertices);
  }

  graph.complete();
  const reachedBy = memoize((bits: bigint) => indexesOf(bits).flatMap((index) => users[index] ?? []));
  for (const [{ differences }, bits] of findUsers(roots)) {
    for (const difference of differences) outcomes.push({ difference, operations: reachedBy(bits) });
  }
  return outcomes;
}

export function outcomeOfAddition({ name, node }: Operation): Outcome {
  const difference: Difference = {
    site: { node },
    area: 'operation',
    action: 'added',
    breaking: false,
    detail: 'operation was added',
  };
  return { difference, operations: [{ name, node, isExempt: false }] };
}

function outcomeOfRemoval({ name, node, path }: Operation, after: Spec, destination: string | undefined): Outcome {
  const paths = resolve(after, after.root.paths);
  const site = { node: paths === after.root.paths ? paths : after.root, key: path };
  const verdict = destination
    ? { breaking: false, detail: `operation moved to ${quote(destination)}` }
    : describeRemoval('operation', node);
  return {
    difference: { site, area: 'operation', action: destination ? 'moved' : 'removed', ...verdict },
    operations: [{ name, node, isExempt: isUnstable(node) }],
  };
}

function compareOperations(old: Operation, now: Operation, comparison: Comparison): void {
  const before = describeOperation(comparison.specs.before, old);
  const after = describeOperation(comparison.specs.after, now);
  compareLifecycle('operation', old.node, now.node, comparison);
  compareParameters({ operation: old, ...before }, { operation: now, ...after }, comparison);
  compareBodies(before.body, after.body, now.node, comparison);
  compareResponses(before.responses, after.responses, now.node, comparison);

  const [from, to] = [asText(old.node.operationId), asText(now.node.operationId)];
  if (from && from !== to) {
    const detail = `operationId changed from ${quote(from)} to ${to ? quote(to) : 'none'}`;
    comparison.report({ site: { node: now.node }, area: 'operation', breaking: false, detail });
  }
}

/** What every operation depends on without referring to it. */
function commonPartsOf(spec: Spec): unknown[] {
  const { security, securityDefinitions, consumes, produces, components } = spec.root;
  return [security, securityDefinitions, consumes, produces, resolve(spec, components).securitySchemes];
}

/** Hosts differ from one deployment to the next, but a client has the base path built in. */
function basePathDifference(before: Spec, after: Spec): Difference | undefined {
  const [olds, news] = [basePathsOf(before), basePathsOf(after)];
  if (olds.length === 0 || news.length === 0 || olds.some((path) => news.includes(path))) return undefined;
  const detail = `base path changed from ${quote(olds[0] || '/')} to ${quote(news[0] || '/')}`;
  const site = { node: after.root, key: after.isSwagger ? 'basePath' : 'servers' };
  return { site, area: 'operation', breaking: true, detail };
}
