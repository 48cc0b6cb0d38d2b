import type { ClassifiedFile } from '../../model/evidence.js';
import { changesOnlyComments } from './comments.js';

const PRESENTATION = /\.(css|s[ac]ss|less|styl|html?)$/i;

/** Source whose edit a test could notice: not styles, markup, a pure move, comments or formatting. */
export function findTestable(files: ClassifiedFile[], cosmetic: string[]): ClassifiedFile[] {
  const isCosmetic = new Set(cosmetic);
  return files.filter(
    (file) =>
      file.kind === 'source' &&
      !isPresentation(file.path) &&
      file.additions + file.deletions > 0 &&
      !isCosmetic.has(file.path) &&
      !changesOnlyComments(file),
  );
}

export function isPresentation(path: string): boolean {
  return PRESENTATION.test(path);
}
