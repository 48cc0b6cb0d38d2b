import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { compareText } from '../helpers/text.js';
import type { Change, ChangedFile, LineScanner, Publication } from '../model/change.js';
import { ChangeFactsError } from '../model/errors.js';
import { startHash } from '../package/hash.js';
import type { Section } from './patch/header.js';
import { charactersIn, createHunkKeeper } from './patch/keep-hunks.js';
import { readPatch } from './patch/reader.js';

type PatchKind = 'diff' | 'stdin';

const LONGEST_BOM = 3;
// While a long patch streams, V8 lets its heap grow to about six times what is kept.
const KEPT_BYTES = 16 * 2 ** 20;

export function readPatchText(text: string, scan: LineScanner): Change {
  const patch = startChange('diff', scan);
  patch.push(text.replace(/^\ufeff/, ''));
  return patch.finish();
}

export async function readPatchStream(bytes: AsyncIterable<Buffer>, kind: PatchKind, scan: LineScanner) {
  const patch = startChange(kind, scan);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    held = decoder ? chunk : Buffer.concat([held, chunk]);
    if (!decoder && held.length < LONGEST_BOM) continue;
    decoder ??= new TextDecoder(getBOMEncoding(held) ?? 'utf-8');
    patch.push(decoder.decode(held, { stream: true }));
  }
  return patch.finish();
}

function startChange(kind: PatchKind, scan: LineScanner) {
  const sections = new Map<string, Section[]>();
  const publications: Publication[] = [];
  const keep = createHunkKeeper(KEPT_BYTES);
  const hash = startHash();
  let sawText = false;
  let sawNul = false;

  const reader = readPatch({
    onSection(section, combined) {
      if (combined) refuse('it is the combined diff of a merge (diff --cc); save `git diff MERGE^ MERGE` instead');
      const { path, oldPath, status } = section;
      sections.set(path, [...(sections.get(path) ?? []), section]);
      if (!isOneChange(sections.get(path) ?? [])) {
        refuse(`it changes ${path} more than once, so its net effect is unknown; save \`git diff A..B\` instead`);
      }
      publications.push({ path, status });
      hash.update(`\0${status}\0${oldPath}\0${path}\0${section.binary && section.oid}\0`);
    },
    onHunk(section, hunk) {
      keep(section, hunk);
      const publication = publications.at(-1) as Publication;
      if (section.status === 'added') publication.size = (publication.size ?? 0) + charactersIn(hunk);
      scan(publication, hunk);
      hash.update(hunk.map((line) => (line.kind === ' ' ? '' : `${line.kind}${line.text}\n`)).join(''));
    },
    onText(line) {
      sawText ||= line.trim() !== '';
      sawNul ||= line.includes('\0');
      if (/^Submodule .{1,4096} [\da-f]{7,64}\.{2,3}[\da-f]{7}/.test(line)) {
        refuse('it shows a submodule as a log; save it with --submodule=short');
      }
      if (line.startsWith('* Unmerged path ')) refuse('it was saved during an unresolved merge');
    },
  });

  function finish(): Change {
    reader.end();
    if (sections.size === 0) {
      if (sawNul) refuse('it is binary, or UTF-16 without a byte order mark; save it with `git diff --output=FILE`');
      refuse(sawText ? 'it is no git patch: no line starts with "diff --git"' : 'it is empty');
    }
    const files = [...sections.values()].map(joinSections).sort((a, b) => compareText(a.path, b.path));
    const fingerprint = hash.digest('hex').slice(0, 16);
    const skipped = files
      .filter((file) => file.binary && file.status !== 'deleted')
      .map(({ path }) => ({ check: 'secrets', reason: 'the patch does not show its content', path }));
    return { source: { kind, base: null, head: null, fingerprint }, files, publications, skipped };
  }
  return { push: reader.push, finish };
}

/** Git writes a file that became a symlink, or the reverse, as a deletion and then an addition. */
function isOneChange([first, second, third]: Section[]): boolean {
  if (!second) return true;
  const retyped = first?.mode?.slice(0, 2) !== second.mode?.slice(0, 2);
  return !third && first?.status === 'deleted' && second.status === 'added' && retyped;
}

function joinSections([first, second]: Section[]): ChangedFile {
  const file = first as Section;
  if (!second) return file;
  const binary = file.binary || second.binary;
  const counts = binary ? { additions: 0, deletions: 0 } : { deletions: file.deletions };
  return { ...second, ...counts, binary, status: 'typechange' };
}

function refuse(cause: string): never {
  throw new ChangeFactsError('INVALID_DIFF', `cannot read the patch: ${cause}`);
}
