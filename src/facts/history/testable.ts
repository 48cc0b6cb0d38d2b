import type { ClassifiedFile } from '../../model/evidence.js';

const PRESENTATION = /\.(css|s[ac]ss|less|styl|html?)$/i;

/** Source that a test could cover, which style sheets and markup are not. */
export function isTestable({ kind, path }: Pick<ClassifiedFile, 'kind' | 'path'>): boolean {
  return kind === 'source' && !PRESENTATION.test(path);
}
