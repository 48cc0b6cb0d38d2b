import { asText } from '../../../code/data/values.js';
import { propertiesOf, requiredOf, typesOf } from '../../../code/openapi/keywords.js';
import type { Spec } from '../../../code/openapi/load.js';
import { canonical } from '../../../code/openapi/node.js';
import { resolve } from '../../../code/openapi/references.js';
import { valuesOf } from '../../../code/openapi/shape.js';
import { groupBy } from '../../../helpers/groups.js';
import type { Alternative } from './alternatives.js';
import type { Pair } from './pair.js';

const MOST_CANDIDATE_PAIRS = 10_000;

interface Profile {
  alternative: Alternative;
  /** What tells it from its siblings, the most reliable first. */
  keys: (string | undefined)[];
  type: string;
  fields: Set<string>;
  /** The properties that have one fixed value. */
  tags: Map<string, string>;
}

/** Pairs each old branch with the new one that it became, whatever their order and wherever they are written. */
export function matchAlternatives(before: Alternative[], after: Alternative[], specs: Pair['specs']) {
  const matches = new Map<Alternative, Alternative>();
  const olds = new Set(before.map((alternative) => profileOf(specs.before, alternative)));
  const news = new Set(after.map((alternative) => profileOf(specs.after, alternative)));
  const match = (old: Profile, now: Profile) => {
    if (!olds.has(old) || !news.has(now)) return;
    matches.set(old.alternative, now.alternative);
    olds.delete(old);
    news.delete(now);
  };

  const passes = [...olds][0]?.keys.length ?? 0;
  for (let pass = 0; pass < passes; pass++) {
    const byKey = groupBy([...news].reverse(), ({ keys }) => keys[pass]);
    for (const old of olds) {
      const now = old.keys[pass] ? byKey.get(old.keys[pass])?.pop() : undefined;
      if (now) match(old, now);
    }
  }

  if (olds.size * news.size > MOST_CANDIDATE_PAIRS) return matches;
  const candidates = [...olds].flatMap((old) => [...news].map((now) => ({ old, now, score: likeness(old, now) })));
  for (const { old, now, score } of candidates.sort((a, b) => b.score - a.score)) if (score > 0) match(old, now);
  return matches;
}

function profileOf(spec: Spec, alternative: Alternative): Profile {
  const { shape, branch } = alternative;
  const properties = propertiesOf(shape);
  const tags = new Map<string, string>();
  for (const [name, { schemas }] of properties) {
    const values = schemas.map(({ node }) => valuesOf(resolve(spec, node))).find((list) => list?.length === 1);
    if (values) tags.set(name, canonical(values));
  }
  const type = typesOf(shape)?.join() ?? '';
  const tagged = canonical(Object.fromEntries(tags));
  const outline = canonical([type, tagged, [...properties.keys()].sort(), [...requiredOf(shape).keys()].sort()]);
  const keys = [
    shape.name && `${shape.name} ${outline}`,
    shape.name,
    `${outline} ${canonical(resolve(spec, branch.node))}`,
    asText(branch.node.title),
    properties.size > 0 ? outline : undefined,
    tags.size > 0 ? tagged : undefined,
  ];
  return { alternative, keys, type: type.replace('integer', 'number'), fields: new Set(properties.keys()), tags };
}

/** Above 0 where one may be an edited version of the other. */
function likeness(old: Profile, now: Profile): number {
  if (old.type !== now.type && old.type && now.type) return 0;
  if ([...old.tags].some(([name, value]) => (now.tags.get(name) ?? value) !== value)) return 0;
  const most = Math.max(old.fields.size, now.fields.size);
  if (most === 0) return old.type === now.type ? 1 : 0;
  const share = [...old.fields].filter((field) => now.fields.has(field)).length / most;
  const areBothNamed = [old, now].every(({ alternative }) => alternative.union && alternative.shape.name);
  return areBothNamed ? share - 0.5 : share;
}
