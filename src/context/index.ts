import { openCodebase } from '../code/codebase.js';
import type { Collected } from '../engine/collectors.js';
import { compareText } from '../helpers/text.js';
import type { Analysis } from '../model/analysis.js';
import type { Skipped } from '../model/change.js';
import type { Gathered } from './render.js';
import type { Body, Item, RepositoryRequest, Request } from './topic.js';

interface Topic {
  /** The collectors that it reads, and their names in `skipped`. By default all. */
  needs?: { collectors: (keyof Collected)[]; checks: string[] };
  gather(request: Request): Promise<Item[] | Body>;
}

export const TOPICS = {
  commit: { gather: async (request) => (await import('./topics/commit.js')).gather(request) },
  diff: {
    // A file that does not parse is still shown, so it is no gap.
    needs: { collectors: ['symbols'], checks: [] },
    gather: async (request) => (await import('./topics/diff.js')).gather(request),
  },
  types: {
    needs: { collectors: ['symbols'], checks: ['symbols'] },
    gather: fromRepository(() => import('./topics/types.js')),
  },
  api: {
    needs: { collectors: ['api'], checks: ['api'] },
    gather: fromRepository(() => import('./topics/api.js')),
  },
  callers: {
    needs: { collectors: ['symbols', 'references'], checks: ['symbols', 'references'] },
    gather: fromRepository(() => import('./topics/callers.js')),
  },
  layout: {
    needs: { collectors: [], checks: [] },
    gather: async (request) => (await import('./topics/layout.js')).gather(request),
  },
} satisfies Record<string, Topic>;

export type TopicName = keyof typeof TOPICS;

export function collectorsFor(topic: TopicName): (keyof Collected)[] | undefined {
  return (TOPICS[topic] as Topic).needs?.collectors;
}

/** Throws USAGE where nothing has the name. */
export async function gatherContext(topic: TopicName, name: string | undefined, analysis: Analysis): Promise<Gathered> {
  const { needs, gather }: Topic = TOPICS[topic];
  const { facts, source } = analysis.report;
  const skipped: Skipped[] = facts.skipped.filter(({ check }) => needs?.checks.includes(check) ?? true);
  const skip = (reason: string, path?: string) => void skipped.push({ check: topic, reason, path });
  const codebase = analysis.repository && openCodebase(analysis.repository.after, skip, analysis.config);
  const earlier = skipped.length;
  const found = await gather({ ...analysis, name, skip, codebase }).catch((error) => {
    // The name may be in what could not be read.
    const gap = error.code === 'USAGE' ? skipped[earlier] : undefined;
    if (gap) error.message += `; ${gap.path ? `${gap.path} was not searched: ` : ''}${gap.reason}`;
    throw error;
  });
  const items = Array.isArray(found) ? found : [];
  const idle = source.kind === 'staged' ? 'Nothing is staged; try --worktree or --branch.' : 'Nothing changed.';
  const distinct = new Map(skipped.map((gap) => [`${gap.path ?? ''}\0${gap.reason}\0${gap.path ?? gap.check}`, gap]));
  return {
    ...{ topic, source },
    items: facts.files.length === 0 && name === undefined ? [{ text: idle, rank: 0 }, ...items] : items,
    body: Array.isArray(found) || found.count === 0 ? undefined : found,
    skipped: [...distinct].sort(([a], [b]) => compareText(a, b)).map(([, gap]) => gap),
  };
}

function fromRepository(load: () => Promise<{ gather(request: RepositoryRequest): Promise<Item[]> }>): Topic['gather'] {
  return async ({ repository, codebase, ...request }) => {
    if (repository && codebase) return (await load()).gather({ ...request, repository, codebase });
    request.skip('needs the repository, which a saved patch does not hold');
    return [];
  };
}
