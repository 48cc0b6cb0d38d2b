import { groupBy } from '../../helpers/groups.js';
import { findGoUses } from '../languages/go/uses.js';
import { languageOf } from '../languages/index.js';
import { findByName } from './by-name.js';
import { graphOf } from './modules/graph.js';
import { findModuleUses } from './modules/uses.js';
import type { Search } from './search.js';
import type { Target, Use } from './use.js';

/** Who uses these names, one file's worth at a time: through imports and scopes where those are known, else by name. */
export async function* findUses<Of extends Target>(targets: Of[], search: Search<Of>): AsyncGenerator<Use<Of>[]> {
  for (const [language, group] of groupBy(targets, ({ path }) => languageOf(path))) {
    if (language === 'go') yield* findGoUses(group, search);
    else if (language === 'javascript' || language === 'python')
      yield* findModuleUses(group, graphOf(language, search.codebase), search);
    else if (language) yield* findByName(group, search);
  }
}

export async function listUses<Of extends Target>(targets: Of[], search: Search<Of>): Promise<Use<Of>[]> {
  const found: Use<Of>[][] = [];
  for await (const uses of findUses(targets, search)) found.push(uses);
  return found.flat();
}
