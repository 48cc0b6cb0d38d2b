import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeIfPossible } from '../../package/files.js';
import { loadBuiltin } from '../../package/v8-flags.js';
import type { LoggedCommit } from './log.js';

export interface Ancestry {
  tip: string;
  commits: LoggedCommit[];
}

/** Raise it with any change to what a commit's record holds or to which commits are kept. */
const VERSION = 4;
const MOST_BYTES = 8 * 2 ** 20;

/** A file of two lines, a seal and the JSON. One that is damaged, or cannot be read or written, is as good as none. */
export function openCache(commonDirectory: string) {
  const path = join(commonDirectory, 'change-facts', 'history.cache');
  const { crc32 } = loadBuiltin('node:zlib');
  // Deepening a shallow clone gives the same tip other ancestors.
  const shallow = join(commonDirectory, 'shallow');
  const boundary = existsSync(shallow) ? crc32(readFileSync(shallow)) : 0;
  const sealOf = (json: Uint8Array) => `${VERSION} ${boundary} ${crc32(json)}\n`;

  return {
    read(): Ancestry | undefined {
      try {
        const bytes = readFileSync(path);
        const start = bytes.indexOf('\n') + 1;
        const json = bytes.subarray(start);
        return bytes.toString('utf8', 0, start) === sealOf(json) ? JSON.parse(json.toString()) : undefined;
      } catch {
        return undefined;
      }
    },
    write(ancestry: Ancestry): void {
      const json = Buffer.from(JSON.stringify(ancestry));
      if (json.length <= MOST_BYTES) writeIfPossible(path, Buffer.concat([Buffer.from(sealOf(json)), json]));
    },
  };
}
