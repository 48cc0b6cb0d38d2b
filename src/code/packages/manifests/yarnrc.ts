import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { parseWith } from '../../data/values.js';
import type { Manifest } from '../manifest.js';
import { readCatalogs } from './npm-sections.js';

export function readManifest(text: string): Manifest {
  return {
    requirements: readCatalogs(parseWith((yaml) => loadAll(yaml, { schema: FAILSAFE_SCHEMA })[0] || {}, text, 'YAML')),
  };
}
