import type { Hunk, LineScanner, Publication } from '../../model/change.js';
import { ALLOW_COMMENT } from '../../model/hunks.js';
import type { SecretHit } from '../../model/secrets.js';
import { findSecrets } from './find-secrets.js';
import { createLedger, type Ledger } from './ledger.js';
import { MASK } from './match.js';
import { createKeyReader } from './private-keys.js';
import { isPublishable } from './publishable.js';

export interface SecretScanner {
  scan: LineScanner;
  /** What was found, once every line has gone by. */
  hits(): SecretHit[];
}

/** A formatter puts a long value under its name, and Kubernetes puts `value:` under `name:`. */
const WRAPPED_VALUE = /^\s+(?:value: |["'`][^\s"'`]{16,}["'`][,;)]*$)/;
const OPEN_NAME = /(?:[=:(]|name: \S+)$/;

export function createSecretScanner(): SecretScanner {
  const ledger = createLedger();
  let file: ReturnType<typeof startFile> | undefined;
  return {
    scan(publication, hunk) {
      if (file?.publication.path !== publication.path || file.publication.commit !== publication.commit) {
        file?.finish();
        file = startFile(publication, ledger);
      }
      file.scan(hunk);
    },
    hits() {
      file?.finish();
      return ledger.hits();
    },
  };
}

/** Reads one version of a file. A private key may run on from one part of a hunk into the next. */
function startFile(publication: Publication, ledger: Ledger) {
  const [oldKeys, newKeys] = [readKeys('-'), readKeys('+')];
  let nextLine = 0;

  function readKeys(side: '+' | '-') {
    return createKeyReader(({ material, line, changed, allowed }) => {
      const key = { secret: material, kind: 'private-key', name: 'Private key', mask: MASK } as const;
      ledger.record(publication, { ...key, side: changed ? side : ' ', line, allowed });
    });
  }

  function finish(): void {
    oldKeys.finish();
    newKeys.finish();
  }

  function scan(hunk: Hunk): void {
    hunk.forEach(({ kind, text, number }, index) => {
      if (kind !== '-') {
        if (number !== nextLine && index === 0) finish();
        nextLine = number + 1;
        newKeys.read(text, number, kind === '+');
      }
      if (kind !== '+') oldKeys.read(text, number, kind === '-');
      scanLine(hunk, index);
    });
  }

  function scanLine(hunk: Hunk, index: number): void {
    const line = hunk[index];
    if (!line) return;
    const lead = leadOf(hunk, index);
    const text = lead + line.text;
    const matches = findSecrets(text);
    const allowed = matches.length > 0 && text.includes(ALLOW_COMMENT);
    for (const { start, end, kind, name, prefix } of matches) {
      if (kind === 'harmless' || start < lead.length) continue;
      const inLine = { start: start - lead.length, end: end - lead.length, kind, name, prefix };
      if (line.kind === '+' && isPublishable(inLine, publication.path, hunk, index)) continue;
      const secret = text.slice(start, end);
      ledger.record(publication, {
        secret,
        side: line.kind,
        line: line.number,
        kind,
        name,
        mask: (prefix ?? '') + MASK,
        allowed,
      });
    }
  }

  return { publication, scan, finish };
}

/** The line above, where it holds the name for a value on this one. */
function leadOf(hunk: Hunk, index: number): string {
  const line = hunk[index];
  if (!line || line.text.length > 500 || !WRAPPED_VALUE.test(line.text)) return '';
  const otherSide = line.kind === '-' ? '+' : '-';
  const above = hunk.slice(Math.max(0, index - 4), index).findLast(({ kind }) => kind !== otherSide)?.text ?? '';
  return above.length <= 200 && OPEN_NAME.test(above) ? above : '';
}
