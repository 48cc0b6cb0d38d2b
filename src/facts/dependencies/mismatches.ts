import { pythonName } from '../../code/packages/python.js';
import { addedLines } from '../../helpers/hunks.js';
import type { ChangedFile } from '../../model/change.js';
import type { LockfileMismatch } from '../../model/dependencies.js';
import type { Declaration, ManifestPair } from './declarations.js';
import { lockFormatOf } from './formats.js';
import { isRead, type Side } from './sides.js';
import { compareTerms } from './terms.js';
import { findMembers, type Workspace } from './workspace.js';

/** Where this change made a manifest and its lockfile disagree. What disagreed in the same way before is left out. */
export async function findMismatches(
  { path, before, after }: ManifestPair,
  side: Side,
  file?: ChangedFile,
): Promise<LockfileMismatch[]> {
  const workspace = after?.workspace;
  if (!workspace || !isRead(workspace.lock)) return [];
  const { lockfile, lock, member } = workspace;
  const keyOf = ({ name, spec }: Declaration) => `${name} ${spec}`;
  const unknown = before?.workspace?.lock === 'unreadable';
  const excused = new Set(before?.declarations.filter(({ unmet }) => unknown || unmet !== undefined).map(keyOf));
  const unmet = after.declarations.filter(
    (declaration) => declaration.unmet !== undefined && !excused.has(keyOf(declaration)),
  );
  const siblings = unmet.length > 0 && lock.omitsMembers ? await readMemberNames(workspace, side) : undefined;

  const remaining = new Set(
    after.declarations.filter(({ role }) => role !== 'shared' && role !== 'override').map(({ name }) => name),
  );
  const leftOver = (after.manifest.partial ? [] : (before?.declarations ?? [])).filter(
    ({ name, role, kind }) =>
      !kind && role !== 'shared' && role !== 'override' && !remaining.has(name) && lock.declares?.(name, member),
  );
  const common = { manifest: path, lockfile, command: lockFormatOf(lockfile)?.command ?? '' };
  const known = new Set(
    [...after.declarations.filter(({ unmet }) => unmet !== undefined), ...leftOver].map(({ name }) => name),
  );
  const terms = compareTerms({ path, before, after }).filter(({ name }) => !known.has(name));
  const lines = unmet.length + terms.length > 0 ? linesByWord(file) : undefined;
  const found = [
    ...unmet
      .filter(({ name }) => !siblings?.has(name))
      .map(({ name, alias, spec, unmet = null }) => ({
        ...common,
        line: lines?.get(pythonName(alias ?? name)),
        name,
        wanted: spec,
        locked: unmet,
      })),
    ...leftOver.map(({ name, spec }) => ({ ...common, name, wanted: null, locked: spec })),
    ...terms.map((term) => ({ ...common, ...term, line: lines?.get(term.name) })),
  ];
  return [...new Map(found.map((mismatch) => [mismatch.name, mismatch])).values()];
}

async function readMemberNames({ lockfile }: Workspace, side: Side): Promise<Set<string | undefined>> {
  const manifests = await Promise.all((await findMembers(lockfile, side)).map(side.manifest));
  return new Set(manifests.map((manifest) => (isRead(manifest) ? manifest.name : undefined)));
}

/** The last added line on which each word stands; dependencies follow scripts that may name them too. */
function linesByWord(file: ChangedFile | undefined): Map<string, number> {
  const lines = file ? addedLines(file) : [];
  return new Map(
    lines.flatMap(({ text, number }) =>
      (text.match(/[\w@][\w./-]*/g) ?? []).map((word) => [pythonName(word), number] as const),
    ),
  );
}
