import { ALLOW_COMMENT } from '../../helpers/hunks.js';
import type { Hunk, HunkLine, LineScanner, Publication } from '../../model/change.js';
import type { SecretHit } from '../../model/secrets.js';
import { findIssuedTokens, findSecrets, mayHoldSecret } from './find-secrets.js';
import { findInSecret, mayBeManifest } from './kubernetes.js';
import { leadOf } from './lead.js';
import { createLedger, type Ledger } from './ledger.js';
import { MASK } from './match.js';
import { createKeyReader } from './private-keys.js';
import { isPublishable } from './publishable.js';

export interface SecretScanner {
  scan: LineScanner;
  /** What was found, once every line has gone by; also in the names of the given files. */
  hits(publications?: Publication[]): SecretHit[];
}

const MOST_WAITING_BYTES = 8 * 2 ** 20;
const BYTES_PER_LINE = 100;

export function createSecretScanner(): SecretScanner {
  const ledger = createLedger();
  let file: ReturnType<typeof startFile> | undefined;
  return {
    scan(publication, hunk) {
      if (
        file?.publication.path !== publication.path ||
        file.publication.commit !== publication.commit ||
        publication.part
      ) {
        file?.finish();
        file = startFile(publication, ledger);
      }
      file.scan(hunk);
    },
    hits(publications = []) {
      file?.finish();
      for (const publication of publications) scanName(publication, ledger);
      return ledger.hits();
    },
  };
}

function scanName(publication: Publication, ledger: Ledger): void {
  const { path, status } = publication;
  if (status !== 'added' && status !== 'renamed' && status !== 'copied') return;
  for (const { start, end, name, prefix = '' } of findIssuedTokens(path)) {
    const token = { secret: path.slice(start, end), kind: 'credential', name, mask: prefix + MASK } as const;
    ledger.record({ ...publication, part: 'name' }, { ...token, side: '+', line: 0, allowed: false });
  }
}

/**
 * Reads one version of a file. Its old lines only tell whether a secret was there before or is gone now, so they wait,
 * and are dropped unread where the path has no secret to follow.
 */
function startFile(publication: Publication, ledger: Ledger) {
  const [oldKeys, newKeys] = [readKeys('-'), readKeys('+')];
  const isManifest = mayBeManifest(publication.path);
  let nextLine = 0;
  let waiting: Hunk[] = [];
  let waitingBytes = 0;

  function readKeys(side: '+' | '-') {
    return createKeyReader(({ material, line, changed, allowed }) => {
      const key = { secret: material, kind: 'private-key', name: 'Private key', mask: MASK } as const;
      ledger.record(publication, { ...key, side: changed ? side : ' ', line, allowed });
    });
  }

  function scan(hunk: Hunk): void {
    let bytes = 0;
    let hasOldLines = false;
    // A private key may run on from one part of a hunk into the next.
    if (hunk.find(({ kind }) => kind !== '-')?.number !== nextLine) newKeys.finish();
    hunk.forEach((line, index) => {
      bytes += line.text.length + BYTES_PER_LINE;
      if (line.kind !== '+') hasOldLines = true;
      if (line.kind === '-') return;
      nextLine = line.number + 1;
      newKeys.read(line.text, line.number, line.kind === '+');
      if (line.kind === '+' && mayHoldSecret(line.text)) scanLine(line, hunk, index);
    });
    if (!hasOldLines) return;
    waiting.push(hunk);
    waitingBytes += bytes;
    if (waitingBytes > MOST_WAITING_BYTES) scanOldLines();
  }

  function scanOldLines(): void {
    for (const hunk of waiting) {
      hunk.forEach((line, index) => {
        if (line.kind === '+') return;
        oldKeys.read(line.text, line.number, line.kind === '-');
        if (mayHoldSecret(line.text)) scanLine(line, hunk, index);
      });
      oldKeys.finish();
    }
    [waiting, waitingBytes] = [[], 0];
  }

  function finish(): void {
    newKeys.finish();
    if (ledger.follows(publication.path)) scanOldLines();
  }

  function scanLine(line: HunkLine, hunk: Hunk, index: number): void {
    const lead = leadOf(line, hunk, index);
    const text = lead + line.text;
    const matches = findSecrets(text);
    const encoded = isManifest && matches.length === 0 && findInSecret(publication.path, hunk, index);
    if (encoded) matches.push(encoded);
    if (matches.length === 0) return;
    const place = { side: line.kind, line: line.number, allowed: !publication.part && text.includes(ALLOW_COMMENT) };
    for (const { start, end, kind, name, prefix } of matches) {
      if (kind === 'harmless' || start < lead.length) continue;
      const inLine = { start: start - lead.length, end: end - lead.length, kind, name, prefix };
      if (line.kind === '+' && isPublishable(inLine, publication.path, hunk, index)) continue;
      ledger.record(publication, { secret: text.slice(start, end), kind, name, mask: (prefix ?? '') + MASK, ...place });
    }
  }

  return { publication, scan, finish };
}
