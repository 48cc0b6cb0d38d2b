import type { Codebase } from '../../code/codebase.js';
import { languageOf } from '../../code/languages/index.js';
import { MODULE_SYSTEMS, openGraph } from '../../code/uses/modules/graph.js';
import { groupBy } from '../../model/groups.js';
import type { StaleReference } from '../../model/references.js';
import type { RepositoryContext } from '../collector.js';
import { findStaleGoUses } from './go/stale-uses.js';
import { findStaleFixtureUses } from './modules/fixtures.js';
import { findStaleModuleUses } from './modules/stale-uses.js';
import { gatherSuspects, type NameLeads } from './suspects.js';

/** Uses of names that are gone, and of functions and types in a form that they no longer have. */
export async function findStaleNames(
  leads: NameLeads,
  codebase: Codebase,
  context: RepositoryContext,
): Promise<StaleReference[]> {
  const byLanguage = groupBy(await gatherSuspects(leads, codebase, context), ({ path }) => languageOf(path));
  const searches = [...byLanguage].map(([language, suspects]) => {
    if (language === 'go') return findStaleGoUses(suspects, codebase);
    return language === 'javascript' || language === 'python'
      ? findStaleModuleUses(suspects, openGraph(MODULE_SYSTEMS[language], codebase))
      : [];
  });
  searches.push(findStaleFixtureUses(byLanguage.get('python') ?? [], codebase));
  const byCause = groupBy(
    (await Promise.all(searches)).flat(),
    ({ cause }) => `${JSON.stringify(cause.breach)} ${cause.member} ${cause.name} ${cause.path}`,
  );
  return [...byCause.values()].map((found) => {
    const { path, line, name, member, breach } = found[0].cause;
    const uses = found.map(({ location }) => location);
    return { path, line, breach, subject: 'export', name: member ? `${name}.${member}` : name, uses };
  });
}
