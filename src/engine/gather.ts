import { openCodebase } from '../code/codebase.js';
import type { Collector, PatchContext } from '../facts/collector.js';
import { cached } from '../helpers/lazy.js';
import type { Repository, Skipped, Tree } from '../model/change.js';
import type { Config } from '../model/config.js';
import { messageOf } from '../model/errors.js';
import type { ClassifiedFile } from '../model/evidence.js';
import { type Deadline, NO_DEADLINE, TimeUpError } from '../package/deadline.js';
import { COLLECTORS, type Collected } from './collectors.js';

export interface Gathering {
  files: ClassifiedFile[];
  /** The changed files that the config ignores. */
  ignored?: ClassifiedFile[];
  config: Config;
  /** Receives what could not be examined. */
  skipped: Skipped[];
}

export interface GatherLimits {
  deadline?: Deadline | undefined;
  /** Run only these collectors, and those that they need. */
  only?: (keyof Collected)[] | undefined;
}

const ENTRIES = Object.entries(COLLECTORS) as [keyof Collected, Collector<unknown>][];

export function gatherFromPatch(gathering: Gathering): Collected {
  function run(collector: Collector<unknown>): unknown {
    const context = contextFor(collector, gathering);
    if (!context) return collector.empty;
    if (collector.fromPatch) return collector.fromPatch(context);
    if (collector.wholeTree) context.skip('needs the repository');
    else for (const file of context.concerned) context.skip('known only from a patch', file.path);
    return collector.empty;
  }
  return Object.fromEntries(ENTRIES.map(([key, collector]) => [key, run(collector)])) as Collected;
}

/** A collector that fails or runs out of time is listed in `skipped`, and the others still count. */
export async function gatherFromRepository(gathering: Gathering, repository: Repository, limits: GatherLimits) {
  const results = new Map<Collector<unknown>, Promise<unknown>>();
  const confirmed = new Map<Collector<unknown>, unknown>();
  const unfinished = new Set(
    ENTRIES.filter(([key]) => limits.only?.includes(key) ?? true).map(([, collector]) => collector),
  );
  const wanted = [...unfinished];

  function need<Result>(collector: Collector<Result>): Promise<Result> {
    return cached(results, collector, () =>
      run(collector).finally(() => unfinished.delete(collector)),
    ) as Promise<Result>;
  }

  async function run<Result>(collector: Collector<Result>): Promise<Result> {
    const context = contextFor(collector, gathering);
    if (!context) return collector.empty;
    unfinished.add(collector);
    const confirm = (result: unknown) => void confirmed.set(collector, result);
    try {
      const open = (tree: Tree) => openCodebase(tree, context.skip, context.config);
      const code = { before: open(repository.before), after: open(repository.after) };
      const result = await (await collector.load()).collect({ ...context, repository, code, need, confirm });
      confirm(result);
      return result;
    } catch (error) {
      context.skip(messageOf(error));
      confirm(collector.empty);
      return collector.empty;
    }
  }

  try {
    await (limits.deadline ?? NO_DEADLINE).run(() => Promise.all(wanted.map(need)));
  } catch (error) {
    if (!(error instanceof TimeUpError)) throw error;
    for (const collector of unfinished) contextFor(collector, gathering)?.skip(error.message);
  }
  return collectedFrom(confirmed);
}

/** The results, and for every other collector its empty one. */
export function collectedFrom(results = new Map<Collector<unknown>, unknown>()): Collected {
  return Object.fromEntries(
    ENTRIES.map(([key, collector]) => [key, results.get(collector) ?? collector.empty]),
  ) as Collected;
}

function contextFor(
  collector: Collector<unknown>,
  { files, ignored = [], config, skipped }: Gathering,
): PatchContext | undefined {
  const concerned = files.filter((file) => collector.concerns(file, config));
  concerned.push(...ignored.filter((file) => collector.concernsIgnored?.(file)));
  if (concerned.length === 0) return undefined;
  const { check } = collector;
  return {
    files,
    concerned,
    config,
    skip: (reason, path) => void skipped.push(path ? { check, reason, path } : { check, reason }),
  };
}
