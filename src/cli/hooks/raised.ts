import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../../model/finding.js';
import { createOnce } from '../../package/files.js';
import { hashOf } from '../../package/hash.js';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * The findings that this conversation has not had yet, which from now on it has. Each is an empty file that only one
 * process can create, because a host that reads two settings files runs the hook twice at once.
 */
export function raiseOnce(gitDirectory: string, conversation: string, findings: Finding[]): Finding[] {
  if (findings.length === 0) return [];
  const folder = join(gitDirectory, 'change-facts', 'raised');
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    if ((statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - KEPT_MS) rmSync(file, { force: true });
  }
  const prefix = hashOf(conversation).slice(0, 16);
  const fresh = [...new Set(findings.map(({ id }) => id))].filter((id) => createOnce(join(folder, `${prefix}-${id}`)));
  return findings.filter(({ id }) => fresh.includes(id));
}
