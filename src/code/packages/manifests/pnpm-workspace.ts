import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { asTexts, parseWith } from '../../data/values.js';
import type { Manifest } from '../manifest.js';
import { readCatalogs, readOverrides } from './npm-sections.js';

/** Also for .yarnrc.yml, which has the same catalogs and none of the other keys. */
export function readManifest(text: string): Manifest {
  // The failsafe schema keeps a range such as 1.10 as text.
  const data = parseWith((yaml) => loadAll(yaml, { schema: FAILSAFE_SCHEMA })[0] || {}, text, 'YAML');
  return { requirements: [...readCatalogs(data), ...readOverrides(data.overrides)], members: asTexts(data.packages) };
}
