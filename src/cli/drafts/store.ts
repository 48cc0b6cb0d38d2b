import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../../model/change.js';
import { ChangeFactsError, messageOf } from '../../model/errors.js';
import { readTextFile } from '../../package/decode.js';
import { realPathOf, writeAtomically } from '../../package/files.js';
import { hashOf } from '../../package/hash.js';
import { refreshDraft } from '../../report/draft/refresh.js';
import { findMarker, isUnedited, seal } from '../../report/draft/seal.js';

/**
 * `current`: someone has edited a draft of this very change. `outdated`: of another change.
 * `occupied`: the file holds other text of theirs.
 */
export type Outcome = 'written' | 'refreshed' | 'current' | 'outdated' | 'occupied';

/** Writes a draft, and loses no text that someone typed: with `refresh` that is carried over, and otherwise left alone. */
export function storeDraft(path: string, draft: string, repository: Repository | undefined, refresh: boolean): Outcome {
  try {
    const target = realPathOf(path);
    const stats = statSync(target, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error('it is not a regular file');
    const existing = readTextFile(target) ?? '';
    // A commit message can carry no marker, so its marker is kept beside the other drafts.
    const isBare = !findMarker(draft);
    const receiptPath =
      repository && join(repository.gitDirectory, 'change-facts', 'receipts', hashOf(target).slice(0, 16));
    const receipt = (receiptPath && readTextFile(receiptPath)) ?? '';
    const old = findMarker(existing) ? existing : `${existing}\n${findMarker(receipt)?.line ?? ''}`;
    const fresh = isBare ? seal(draft, 'commit', '', []) : draft;
    const write = (sealed: string) => {
      const marker = findMarker(sealed)?.line ?? '';
      writeAtomically(target, isBare ? `${sealed.replace(marker, '').trimEnd()}\n` : sealed, stats?.mode);
      if (isBare && receiptPath) writeAtomically(receiptPath, marker);
    };

    // The first release's receipt was a hash of the text.
    if (existing.trim() === '' || existing === draft || isUnedited(old) || receipt === hashOf(existing)) {
      write(fresh);
      return 'written';
    }
    if (!refresh && describesSameChange(existing, draft)) return 'current';
    // Bytes that were not UTF-8 could not be written back.
    const refreshed = existing.includes('\ufffd') ? undefined : refreshDraft(old, fresh);
    if (refreshed === undefined) return 'occupied';
    if (!refresh) return 'outdated';
    write(refreshed);
    return 'refreshed';
  } catch (error) {
    throw new ChangeFactsError('FILE_ERROR', `Cannot write the draft to ${path}: ${messageOf(error)}`);
  }
}

function describesSameChange(existing: string, draft: string): boolean {
  const [old, fresh] = [existing, draft].map((text) => findMarker(text)?.marker);
  return old !== undefined && old.fingerprint === fresh?.fingerprint && old.kind === fresh.kind;
}
