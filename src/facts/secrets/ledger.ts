import { cached } from '../../helpers/lazy.js';
import { detached } from '../../helpers/text.js';
import type { Publication } from '../../model/change.js';
import type { SecretHit, SecretKind } from '../../model/secrets.js';
import { hashOf } from '../../package/hash.js';

/** A secret on one line of a diff. */
export interface Sighting {
  secret: string;
  side: '+' | '-' | ' ';
  line: number;
  kind: SecretKind;
  name: string;
  mask: string;
  allowed: boolean;
}

/** The story of one secret in one path. */
interface Entry {
  /** The commit in which it was first seen, on whichever side. */
  commit: string | undefined;
  /** The file held it before the change did anything. */
  inherited: boolean;
  hit?: Omit<SecretHit, 'removedLater'>;
  /** Lines that hold it now, with and without an allow comment. */
  allowedLines: number;
  otherLines: number;
}

export interface Ledger {
  record(publication: Publication, sighting: Sighting): void;
  /** Whether any secret was seen in the path. */
  follows(path: string): boolean;
  hits(): SecretHit[];
}

/** A dump of a table can hold millions. Each kind has its own count, so that doubtful ones cannot hide a sure one. */
const MOST_IN_A_PATH = 1000;

/** Follows each secret through the commits, oldest first, to tell one that was added from one that only moved. */
export function createLedger(): Ledger {
  const entries = new Map<string, Entry>();
  const counts = new Map<string, Record<string, number>>();

  function hasRoom(path: string, sort: string): boolean {
    const count = cached(counts, path, () => ({}));
    count[sort] = (count[sort] ?? 0) + 1;
    return count[sort] <= MOST_IN_A_PATH;
  }

  function record(publication: Publication, { secret, side, line, kind, name, mask, allowed }: Sighting): void {
    const hash = hashOf(secret);
    const key = `${hash}${publication.path}`;
    if (!entries.has(key) && !hasRoom(publication.path, `${side}${kind}${allowed}`)) return;
    const entry = entries.get(key) ?? { commit: publication.commit, inherited: false, allowedLines: 0, otherLines: 0 };
    entries.set(key, entry);
    if (side !== '+' && entry.commit === publication.commit) entry.inherited = true;
    if (side !== ' ') entry[allowed ? 'allowedLines' : 'otherLines'] += side === '+' ? 1 : -1;
    if (side !== '+' || (allowed && entry.hit)) return;
    if (!entry.hit || entry.hit.allowed || (entry.hit.kind === 'possible' && kind !== 'possible')) {
      entry.hit = { ...publication, line, kind, name: detached(name), mask, hash, ...(allowed && { allowed }) };
    }
  }

  function hits(): SecretHit[] {
    return [...entries.values()].flatMap(({ hit, inherited, allowedLines, otherLines }) => {
      const allowedLater = allowedLines > 0 && otherLines <= 0;
      return !hit || inherited || allowedLater ? [] : { ...hit, removedLater: otherLines <= 0 };
    });
  }

  return { record, follows: (path) => counts.has(path), hits };
}
