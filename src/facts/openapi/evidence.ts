import type { Spec } from '../../code/openapi/load.js';
import { locateSites } from '../../code/openapi/locate.js';
import { createNumbering } from '../../code/openapi/node.js';
import { groupBy } from '../../helpers/groups.js';
import { compareText } from '../../helpers/text.js';
import type { ApiBreak, ApiEvidence, OperationChange } from '../../model/api.js';
import type { Outcome } from './compare/specs.js';

const MOST_CHANGES = 50_000;

/** One change for each operation, and one break for each edit. `after` is undefined for a deleted spec. */
export function toEvidence(path: string, after: Spec | undefined, outcomes: Outcome[], skip: (reason: string) => void) {
  const breaking = outcomes.filter(({ difference }) => difference.breaking);
  const ordered = [...breaking, ...outcomes.filter(({ difference }) => !difference.breaking)];
  const changes = new Map<string, OperationChange>();
  const distinct = new Set<Outcome>();
  for (const outcome of ordered) {
    const { difference, operations } = outcome;
    if (changes.size >= MOST_CHANGES) {
      distinct.add(outcome);
      continue;
    }
    const { action = 'changed', detail, sharedIn } = difference;
    // An operation may repeat one schema for several media types.
    for (const { name, isExempt } of operations) {
      const key = `${name} ${sharedIn} ${detail}`;
      if (changes.has(key)) continue;
      changes.set(key, { path, operation: name, breaking: difference.breaking && !isExempt, action, detail, sharedIn });
      distinct.add(outcome);
    }
  }
  if (changes.size >= MOST_CHANGES) skip(`only about ${MOST_CHANGES} changes are listed, the breaking ones first`);

  const evidence: ApiEvidence = {
    changes: [...changes.values()].sort(compareChanges),
    breaks: breaksOf(
      path,
      after,
      breaking.filter((outcome) => distinct.has(outcome) && outcome.operations.some(({ isExempt }) => !isExempt)),
    ),
  };
  return evidence;
}

function breaksOf(spec: string, after: Spec | undefined, outcomes: Outcome[]): ApiBreak[] {
  const numberOf = createNumbering();
  const byEdit = groupBy(
    outcomes,
    ({ difference: { site, origin, cause, detail } }) =>
      `${numberOf(origin ?? site.node)} ${site.key} ${cause ?? detail}`,
  );
  const edits = [...byEdit.values()].map((group) => {
    const { difference, operations } = group[0];
    return { group, site: difference.site, fallback: { node: operations[0]?.node ?? {} } };
  });
  const sites = edits.flatMap(({ site, fallback }) => [site, fallback]);
  const locations = locateSites(after?.documents ?? [], sites);

  const breaks = edits.map(({ group, site, fallback }): ApiBreak => {
    const operations = group.flatMap((outcome) => outcome.operations.filter(({ isExempt }) => !isExempt));
    return {
      spec,
      ...(locations.get(site) ?? locations.get(fallback) ?? { path: spec }),
      action: group[0].difference.action ?? 'changed',
      detail: group[0].difference.detail,
      sharedIn: group[0].difference.sharedIn,
      operations: [...new Set(operations.map(({ name }) => name))],
      affects: [...new Set(group.map(({ difference }) => difference.area))].sort(),
    };
  });
  return breaks.sort((a, b) => compareText(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0));
}

function compareChanges(a: OperationChange, b: OperationChange): number {
  return (
    Number(b.breaking) - Number(a.breaking) ||
    compareText(a.operation, b.operation) ||
    compareText(a.sharedIn ?? a.detail, b.sharedIn ?? b.detail) ||
    compareText(a.detail, b.detail)
  );
}
