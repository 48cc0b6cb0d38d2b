import { groupBy } from '../../helpers/groups.js';
import type { Location } from '../../model/finding.js';
import { entryOf } from '../data/values.js';
import type { Data } from '../data.js';
import type { Site } from './node.js';

/** Finds the line of each site, in one pass over each file. A site in a node that we built ourselves has none. */
export function locateSites(documents: Data[], sites: Site[]): Map<Site, Location> {
  const byNode: Map<unknown, Map<string | undefined, Site[]>> = new Map(
    Array.from(
      groupBy(sites, (site) => site.node),
      ([node, own]) => [node, groupBy(own, (site) => site.key)],
    ),
  );
  const locations = new Map<Site, Location>();
  for (const { path, value: root, lineAt, visitEntries } of documents) {
    if (byNode.size === 0) break;
    /** A node's sites start at its own line, and move on to their key's if that is written there. */
    const enter = (node: unknown, offset: number) => {
      const byKey = byNode.get(node);
      if (!byKey) return undefined;
      byNode.delete(node);
      for (const site of [...byKey.values()].flat()) locations.set(site, { path, line: lineAt(offset) });
      return byKey;
    };
    const open = [{ node: root, byKey: enter(root, 0) }];
    visitEntries((keys, offset, document) => {
      const key = keys[keys.length - 1] ?? '';
      open.length = keys.length;
      const parent = open[keys.length - 1];
      for (const site of parent?.byKey?.get(key) ?? []) locations.set(site, { path, line: lineAt(offset) });
      const node = entryOf(parent?.node, key);
      open.push({ node, byKey: typeof node === 'object' ? enter(node, offset) : undefined });
      return document > 0 || (byNode.size === 0 && open.every((each) => !each?.byKey));
    });
  }
  return locations;
}
