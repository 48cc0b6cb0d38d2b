import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../../model/change.js';
import { findMarker } from '../../model/draft.js';
import { ChangeFactsError, messageOf } from '../../model/errors.js';
import { writeAtomically } from '../../package/atomic-write.js';
import { readTextFile } from '../../package/decode.js';
import { hashOf } from '../../package/hash.js';
import { isUnedited } from '../../report/draft/seal.js';
import { realPathOf } from './confine.js';

/** `current`: someone has edited a draft of this very change. `occupied`: the file holds other text of theirs. */
export type Outcome = 'written' | 'current' | 'occupied';

/** Writes a draft, unless that would lose text that someone typed. */
export function storeDraft(path: string, draft: string, repository: Repository | undefined): Outcome {
  try {
    const target = realPathOf(path);
    const stats = statSync(target, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error('it is not a regular file');
    const existing = readTextFile(target) ?? '';
    // A commit message can carry no marker, so what was written is remembered beside the other drafts.
    const receipt =
      repository && join(repository.gitDirectory, 'change-facts', 'receipts', hashOf(target).slice(0, 16));
    const isOurs =
      existing === draft || isUnedited(existing) || (receipt && readTextFile(receipt) === hashOf(existing));
    if (existing.trim() !== '' && !isOurs) return describesSameChange(existing, draft) ? 'current' : 'occupied';
    writeAtomically(target, draft, stats?.mode);
    if (receipt && !findMarker(draft)) writeAtomically(receipt, hashOf(draft));
    return 'written';
  } catch (error) {
    throw new ChangeFactsError('FILE_ERROR', `Cannot write the draft to ${path}: ${messageOf(error)}`);
  }
}

function describesSameChange(existing: string, draft: string): boolean {
  const [old, fresh] = [existing, draft].map((text) => findMarker(text)?.marker);
  return old !== undefined && old.fingerprint === fresh?.fingerprint && old.kind === fresh.kind;
}
