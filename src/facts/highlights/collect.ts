import type { DetailedHighlight } from '../../model/highlights.js';
import { brokenPublicExports } from '../../model/public-exports.js';
import type { RepositoryContext } from '../collector.js';
import { dependenciesCollector } from '../dependencies/index.js';
import { migrationsCollector } from '../migrations/index.js';
import { apiCollector } from '../openapi/index.js';
import { symbolsCollector } from '../symbols/index.js';
import { fromApi, fromMigrations } from './contracts.js';
import { fromDependencies, fromOwnVersion } from './dependencies.js';
import { fromFiles } from './files.js';
import { rank } from './rank.js';
import { fromSymbols } from './symbols.js';

export async function collect({ files, need }: RepositoryContext): Promise<DetailedHighlight[]> {
  const [symbols, dependencies, api, migrations] = await Promise.all([
    need(symbolsCollector),
    need(dependenciesCollector),
    need(apiCollector),
    need(migrationsCollector),
  ]);
  const broken = new Set(brokenPublicExports({ files, symbols }).map(({ symbol }) => symbol));
  const found = [
    ...fromApi(api),
    ...fromMigrations(migrations),
    ...fromSymbols(symbols, broken),
    ...fromDependencies(dependencies.changes),
    ...fromOwnVersion(files),
  ];
  return rank([...found, ...fromFiles(files, symbols.cosmetic, found)]);
}
