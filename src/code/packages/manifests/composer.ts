import { asText, nodeAt, parseWith, textEntries } from '../../data/values.js';
import type { Manifest } from '../manifest.js';
import { runtime } from '../platform.js';

export function readManifest(text: string): Manifest {
  const data = parseWith(JSON.parse, text, 'JSON');
  const supplied = { ...nodeAt(data.replace), ...nodeAt(data.provide) };
  const packages = [...textEntries(data.require), ...textEntries(data['require-dev'])]
    // A name without a vendor is PHP itself or one of its extensions.
    .filter(([name]) => name.includes('/'))
    .map(([name, spec]) => ({ name: name.toLowerCase(), spec, unchecked: name in supplied }));
  return {
    name: asText(data.name),
    published: 'name' in data && data.type !== 'project',
    requirements: [...packages, ...runtime('php', nodeAt(data.require).php)],
  };
}
