import { posix } from 'node:path';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Location } from '../../model/finding.js';
import type { StaleReference } from '../../model/references.js';
import type { Incompatibility } from '../../model/symbols.js';
import { compareText } from '../../model/text.js';
import type { RepositoryContext } from '../collector.js';
import { findStaleLinks } from './links/stale-links.js';

interface Leads {
  incompatibilities: Incompatibility[];
  /** Deleted and renamed files. */
  vacated: ClassifiedFile[];
  /** Files outside the source whose shared definitions may have changed. */
  helpers: ClassifiedFile[];
}

export async function findStaleReferences(leads: Leads, context: RepositoryContext): Promise<StaleReference[]> {
  const { vacated, helpers } = leads;
  const codebase = context.code.after;
  const emigrants = vacated.filter(leavesGoPackage);
  const mayBreakNames = leads.incompatibilities.length + helpers.length + emigrants.length > 0;
  const found = await Promise.all([
    vacated.length > 0 ? findStaleLinks(vacated, codebase, context.files) : [],
    mayBreakNames
      ? import('./stale-names.js').then(({ findStaleNames }) =>
          findStaleNames({ incompatibilities: leads.incompatibilities, helpers, emigrants }, codebase, context),
        )
      : [],
  ]);
  return found
    .flat()
    .map((each) => ({ ...each, uses: tidy(each.uses) }))
    .sort(
      (a, b) => compareText(a.path, b.path) || compareText(a.name, b.name) || compareText(a.breach.type, b.breach.type),
    );
}

function leavesGoPackage({ path, oldPath, kind }: ClassifiedFile): boolean {
  return kind !== 'generated' && !!oldPath?.endsWith('.go') && posix.dirname(oldPath) !== posix.dirname(path);
}

function tidy(uses: Location[]): Location[] {
  const distinct = new Map(uses.map((use) => [`${use.line} ${use.path}`, use]));
  return [...distinct.values()].sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
}
