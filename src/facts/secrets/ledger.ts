import type { Publication } from '../../model/change.js';
import type { SecretHit, SecretKind } from '../../model/secrets.js';
import { detached } from '../../model/text.js';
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
  hits(): SecretHit[];
}

/** Follows each secret through the commits, oldest first, to tell one that was added from one that only moved. */
export function createLedger(): Ledger {
  const entries = new Map<string, Entry>();

  function record(publication: Publication, { secret, side, line, kind, name, mask, allowed }: Sighting): void {
    const hash = hashOf(secret);
    const key = `${hash}${publication.path}`;
    const entry = entries.get(key) ?? { commit: publication.commit, inherited: false, allowedLines: 0, otherLines: 0 };
    entries.set(key, entry);
    if (side !== '+' && entry.commit === publication.commit) entry.inherited = true;
    if (side !== ' ') entry[allowed ? 'allowedLines' : 'otherLines'] += side === '+' ? 1 : -1;
    if (side !== '+' || allowed) return;
    if (!entry.hit || (entry.hit.kind === 'possible' && kind !== 'possible')) {
      entry.hit = { ...publication, line, kind, name: detached(name), mask, hash };
    }
  }

  function hits(): SecretHit[] {
    return [...entries.values()].flatMap(({ hit, inherited, allowedLines, otherLines }) => {
      const allowedLater = allowedLines > 0 && otherLines <= 0;
      return !hit || inherited || allowedLater ? [] : { ...hit, removedLater: otherLines <= 0 };
    });
  }

  return { record, hits };
}
