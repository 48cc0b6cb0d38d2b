import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { asText, parseWith, textEntries } from '../../data/values.js';
import type { Manifest } from '../manifest.js';

export function readManifest(text: string): Manifest {
  const data = parseWith((yaml) => load(yaml, { schema: FAILSAFE_SCHEMA }), text, 'YAML');
  return {
    name: asText(data.name),
    published: data.publish_to !== 'none',
    entries: [`lib/${data.name}.dart`],
    requirements: [data.dependencies, data.dev_dependencies]
      .flatMap(textEntries)
      .map(([name, spec]) => ({ name, spec })),
  };
}
