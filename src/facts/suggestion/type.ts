import { isExample, isScript } from '../../code/paths/roles.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import { findCodeEdits, findRealEdits } from '../history/index.js';
import { type Convention, rankByUse, STANDARD_TYPES } from './convention.js';
import { HALF_AGE, type Neighbour } from './neighbours.js';
import { readTraits } from './traits.js';
import { TRAIT_WEIGHTS, VOTE_WEIGHTS, WEIGHED_TYPES } from './type-weights.js';

export interface TypeInputs {
  files: ClassifiedFile[];
  symbols: SymbolEvidence;
  convention: Convention;
  neighbours: Neighbour[];
}

interface Choice {
  type: string;
  chance: number;
}

/** What most projects call a change, by the first of these kinds that it holds. */
const CUSTOMARY: [FileKind[], Record<string, number>][] = [
  [['source', 'migration'], { fix: 0.4, feat: 0.25, refactor: 0.2, perf: 0.03, chore: 0.05 }],
  [['test'], { test: 0.9, chore: 0.04 }],
  [['manifest', 'lockfile'], { chore: 0.6, build: 0.3, fix: 0.04 }],
  [['ci'], { ci: 0.85, chore: 0.1 }],
  [['config', 'generated'], { chore: 0.6, build: 0.1, fix: 0.1, feat: 0.1 }],
  [['docs'], { docs: 0.92, chore: 0.04 }],
  [['asset'], { chore: 0.4, fix: 0.2, feat: 0.2, style: 0.1 }],
];

/** A diff seldom shows that code got faster, so being the likeliest type is not enough. */
const PERF_FROM = 0.6;
/** The chance of a type that custom does not speak for. */
const UNCUSTOMARY = 0.005;
/** For each way of counting the neighbours, the weight of the estimate that it starts from. */
const TRUST = { broad: 0.5, near: 0.05, lately: 0.3 };
/** `lately` hears this many neighbours, and each commit since leaves this much of a vote. */
const [LATEST, FADING] = [20, 0.7];

/** The likeliest type and its chance, by a softmax over the signals. */
export function chooseType(inputs: TypeInputs): Choice {
  const traits = readTraits(inputs.files, inputs.symbols);
  const scored = readVotes(inputs).map(({ type, votes }) => {
    const column = WEIGHED_TYPES.indexOf(type);
    let score = 0;
    for (const [name, value] of Object.entries(votes)) score += value * VOTE_WEIGHTS[name as keyof typeof votes];
    for (const [name, value] of traits) score += value * (TRAIT_WEIGHTS[name]?.[column] ?? 0);
    return { type, odds: Math.exp(score) };
  });
  const total = scored.reduce((sum, { odds }) => sum + odds, 0);
  const ranked = scored.map(({ type, odds }) => ({ type, chance: odds / total })).sort((a, b) => b.chance - a.chance);
  const unfit = findUnfitTypes(
    inputs,
    traits.some(([name]) => name === 'cosmetic'),
  );
  const isFounded = ({ type, chance }: Choice) => !unfit.includes(type) && (type !== 'perf' || chance >= PERF_FROM);
  return ranked.find(isFounded) ?? (ranked[0] as Choice);
}

/** The types that the change itself contradicts, whatever its neighbours were. */
function findUnfitTypes({ files, symbols: { cosmetic } }: TypeInputs, isCosmetic: boolean): string[] {
  const edits = findRealEdits(files, cosmetic);
  // `www/` is as often a documentation site as an application, so it rules no type out.
  const product = findCodeEdits(files, cosmetic).filter(
    ({ path }) => !isExample(path) && !isScript(path) && !path.startsWith('www/'),
  );
  const hasOnlyTests =
    edits.some(({ kind }) => kind === 'test') && edits.every(({ kind, path }) => kind === 'test' || isExample(path));
  if (hasOnlyTests || (isCosmetic && edits.every(({ kind }) => kind === 'docs'))) return ['feat', 'fix', 'perf'];
  // Rust keeps tests in its source files.
  return product.length === 0 ? [] : product.every(({ changesTests }) => changesTests) ? ['docs'] : ['docs', 'test'];
}

/** For each type that the project allows, how custom and earlier commits speak for it. */
export function readVotes({ files, convention, neighbours }: TypeInputs) {
  const used = rankByUse(convention.examples.map(({ type }) => type));
  const types = convention.demands?.types ?? [...new Set([...STANDARD_TYPES, ...used])];
  const custom = CUSTOMARY.find(([kinds]) => files.some((file) => kinds.includes(file.kind)))?.[1] ?? {};
  const customary = (type: string) => (Object.hasOwn(custom, type) && custom[type]) || UNCUSTOMARY;

  const broad = vote(neighbours, ({ likeness, age }) => likeness ** 2 / (1 + age / HALF_AGE), customary, TRUST.broad);
  const near = vote(neighbours, ({ weight }) => weight, broad, TRUST.near);
  const lately = vote(
    neighbours.slice(0, LATEST),
    ({ likeness, age }) => likeness * FADING ** age,
    broad,
    TRUST.lately,
  );
  return types.map((type) => ({
    type,
    votes: {
      customary: Math.log(customary(type)),
      broad: Math.log(broad(type)),
      near: Math.log(near(type)),
      nearShare: near(type),
      lately: Math.log(lately(type)),
    },
  }));
}

/** Each type's share of the votes, where `prior` has the weight `trust`. */
function vote(
  neighbours: Neighbour[],
  weigh: (neighbour: Neighbour) => number,
  prior: (type: string) => number,
  trust: number,
): (type: string) => number {
  const votes = new Map<string, number>();
  let total = trust;
  for (const neighbour of neighbours) {
    const weight = weigh(neighbour);
    votes.set(neighbour.example.type, (votes.get(neighbour.example.type) ?? 0) + weight);
    total += weight;
  }
  return (type) => ((votes.get(type) ?? 0) + trust * prior(type)) / total;
}
