import type { Location } from '../../../model/finding.js';
import { groupBy } from '../../../model/groups.js';
import type { Document } from './document.js';
import { entryOf, type Site } from './node.js';

/** Finds the line of each site, in one pass over each file. A site in a node that we built ourselves has none. */
export function locateSites(documents: Document[], sites: Site[]): Map<Site, Location> {
  const wanted: Map<unknown, Site[]> = groupBy(sites, (site) => site.node);
  const locations = new Map<Site, Location>();
  for (const document of documents) {
    if (wanted.size === 0) break;
    const { path, text } = document;
    let line = 1;
    let lineEnd = text.indexOf('\n');
    for (const [site, offset] of [...takeOffsets(document, wanted)].sort(([, a], [, b]) => a - b)) {
      for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
      locations.set(site, { path, line });
    }
  }
  return locations;
}

/** Walks the parsed value in step with the text, and takes what it finds out of `wanted`. */
function takeOffsets(document: Document, wanted: Map<unknown, Site[]>): Map<Site, number> {
  const offsets = new Map<Site, number>();
  const open: { value: unknown; sitesByKey?: Map<string | undefined, Site[]> }[] = [];
  let lastKey = '';
  let lastOffset = 0;
  document.scan({
    enter() {
      const value = open.length === 0 ? document.value : entryOf(open[open.length - 1]?.value, lastKey);
      const sites = wanted.get(value);
      open.push({ value, sitesByKey: sites && groupBy(sites, (site) => site.key) });
      if (!sites) return;
      wanted.delete(value);
      for (const site of sites) offsets.set(site, lastOffset);
    },
    entry(key, offset) {
      lastKey = key;
      lastOffset = offset;
      const sites = open[open.length - 1]?.sitesByKey?.get(key);
      if (sites) for (const site of sites) offsets.set(site, offset);
    },
    leave() {
      open.pop();
      return wanted.size === 0 && open.every(({ sitesByKey }) => !sitesByKey);
    },
  });
  return offsets;
}
