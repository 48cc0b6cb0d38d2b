import { join } from 'node:path';
import type { Location } from '../../git/locate.js';
import type { Finding } from '../../model/finding.js';
import { readTextFile } from '../../package/decode.js';
import { writeIfPossible } from '../../package/files.js';

/** Keeps the ids of a push's findings for `allow`, which cannot tell which refs were pushed. */
export function rememberPush(location: Location, findings: Finding[]): void {
  if (findings.length > 0) writeIfPossible(noteIn(location), findings.map(({ id }) => id).join('\n'));
}

export function wasInLastPush(location: Location, id: string): boolean {
  return readTextFile(noteIn(location))?.includes(id) ?? false;
}

function noteIn({ gitDirectory }: Location): string {
  return join(gitDirectory, 'change-facts', 'last-push');
}
