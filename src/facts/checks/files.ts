import { CONFIG_FILE, MANIFEST } from '../../config/load.js';
import type { ChangedFile } from '../../model/change.js';

export function isOwnConfig({ path, oldPath }: ChangedFile): boolean {
  return [path, oldPath].some((name) => name === CONFIG_FILE || name === MANIFEST);
}
