import { join } from 'node:path';

/** A file that ships with the package. Both `src/package` and the bundles in `dist/lib` lie two folders deep. */
export function packagePath(...segments: string[]): string {
  return join(import.meta.dirname, '..', '..', ...segments);
}
