import { compareLines, SUBMODULE_MODE } from '../helpers/hunks.js';
import type { Hunk, LineScanner, Origin, Publication, Skipped } from '../model/change.js';
import { messageOf } from '../model/errors.js';
import { decodeText, isUtf16 } from '../package/decode.js';
import { isNullId, LARGEST_TEXT } from './diff-options.js';
import type { Section } from './patch/header.js';
import { charactersIn, looksLikeMarker } from './patch/keep-hunks.js';

/** Where the content behind a publication comes from: git's objects, or the work tree. */
export interface Contents {
  sizes(oids: string[]): Promise<Map<string, { size: number }>>;
  read(oid: string): Promise<Buffer | undefined>;
}

/** Text that changed by less cannot have made a file much larger, and is not worth a git call. */
const WORTH_MEASURING = 64 * 2 ** 10;
const SAMPLE_BYTES = 8000;

/** Feeds the scanner, and afterwards looks into the files whose lines the diff did not show. */
export class Publications {
  readonly all: Publication[] = [];
  /** The paths that git calls binary, and whose text gained a line like a conflict marker. */
  readonly hiddenMarkers = new Set<string>();
  /** The paths that git calls binary because they are, or were, in UTF-16. */
  readonly utf16 = new Set<string>();
  private readonly toMeasure = new Map<Publication, Section>();
  private current: { section: Section; publication: Publication; characters: number } | undefined;

  constructor(private readonly scanner: LineScanner) {}

  add(section: Section, origin?: Origin): void {
    const publication = { path: section.path, status: section.status, ...origin };
    this.all.push(publication);
    this.current = { section, publication, characters: 0 };
    if (section.binary) this.measureLater(publication, section);
  }

  scan(section: Section, hunk: Hunk): void {
    if (this.current?.section !== section) this.add(section);
    const current = this.current as NonNullable<typeof this.current>;
    current.characters += charactersIn(hunk);
    if (current.characters >= WORTH_MEASURING) this.measureLater(current.publication, section);
    this.scanner(current.publication, hunk);
  }

  /** Adds the files of a plain diff that had no hunk. */
  addRest(files: Section[]): void {
    const seen = new Set(this.all.filter(({ commit }) => !commit).map(({ path }) => path));
    for (const file of files) if (!seen.has(file.path)) this.add(file);
  }

  async examineContents(contents: Contents): Promise<Skipped[]> {
    const skipped: Skipped[] = [];
    const oids = [...this.toMeasure.values()].flatMap(({ oid, oldOid }) => [oid, oldOid]).filter(isBlobId);
    const sizes = await contents.sizes([...new Set(oids)]);
    for (const [publication, section] of this.toMeasure) {
      publication.size = sizes.get(section.oid ?? '')?.size;
      publication.oldSize = sizes.get(section.oldOid ?? '')?.size;
      if (!section.binary) continue;
      try {
        if ((publication.size ?? 0) > LARGEST_TEXT) throw new Error('larger than 100 MB');
        await this.scanHiddenText(publication, section, contents);
      } catch (error) {
        skipped.push({ check: 'secrets', reason: messageOf(error), path: publication.path });
      }
    }
    return skipped;
  }

  private measureLater(publication: Publication, section: Section): void {
    if (section.status !== 'deleted' && section.mode !== SUBMODULE_MODE) this.toMeasure.set(publication, section);
  }

  /** Git calls UTF-16 text binary, and any file that has the `-diff` attribute. */
  private async scanHiddenText(publication: Publication, { oid, oldOid }: Section, contents: Contents): Promise<void> {
    const bytes = isBlobId(oid) ? await contents.read(oid) : undefined;
    if (!bytes) throw new Error('its object is missing from this clone');
    if (!looksLikeText(decodeText(bytes.subarray(0, SAMPLE_BYTES)))) return;
    const old = isBlobId(oldOid) ? await contents.read(oldOid) : undefined;
    const hunk = compareLines(old && decodeText(old), decodeText(bytes));
    if ([old, bytes].some(isUtf16)) this.utf16.add(publication.path);
    if (hunk.some(looksLikeMarker)) this.hiddenMarkers.add(publication.path);
    this.scanner(publication, hunk);
  }
}

export function isBlobId(oid: string | undefined): oid is string {
  return oid !== undefined && !isNullId(oid);
}

function looksLikeText(sample: string): boolean {
  const odd = sample.match(/[^\t\n\r\f -\ufffc]/g)?.length ?? 0;
  return odd <= Math.max(2, sample.length / 20);
}
