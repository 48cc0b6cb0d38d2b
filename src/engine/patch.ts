import { matcherFor } from '../code/paths/patterns.js';
import { classifyFile, classifyFiles } from '../facts/files/index.js';
import { createSecretScanner } from '../facts/secrets/index.js';
import { readPatchStream, readPatchText } from '../git/saved-patch.js';
import type { Analysis } from '../model/analysis.js';
import { type Config, DEFAULT_CONFIG } from '../model/config.js';
import { conclude } from './conclude.js';
import { gatherFromPatch } from './gather.js';

/** Synchronous, with the default config. */
export function analyzePatchText(text: string): Analysis {
  const scanner = createSecretScanner();
  const change = readPatchText(text, scanner.scan);
  const files = change.files.map((file) => classifyFile(file));
  const gathering = { files, config: DEFAULT_CONFIG, skipped: [] };
  return conclude({ change, files, gathering, collected: gatherFromPatch(gathering), scanner, isIgnored: () => false });
}

export async function analyzePatchStream(bytes: AsyncIterable<Buffer>, kind: 'diff' | 'stdin', config: Config) {
  const scanner = createSecretScanner();
  const change = await readPatchStream(bytes, kind, scanner.scan);
  const files = await classifyFiles(change.files, config);
  const isIgnored = matcherFor(config.ignore);
  const gathering = { files: files.filter((file) => !isIgnored(file.path)), config, skipped: [] };
  return conclude({ change, files, gathering, collected: gatherFromPatch(gathering), scanner, isIgnored });
}
