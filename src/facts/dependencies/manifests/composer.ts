import type { Manifest } from '../documents.js';
import { parseWith, tableAt, textEntries } from '../reading/data.js';

export function readManifest(text: string): Manifest {
  const data = parseWith(JSON.parse, text, 'JSON');
  const supplied = { ...tableAt(data.replace), ...tableAt(data.provide) };
  return {
    requirements: [...textEntries(data.require), ...textEntries(data['require-dev'])]
      // A name without a vendor is PHP itself or one of its extensions.
      .filter(([name]) => name.includes('/'))
      .map(([name, spec]) => ({ name: name.toLowerCase(), spec, unchecked: name in supplied })),
  };
}
