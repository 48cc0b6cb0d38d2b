import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file that ships with the package. Both `src/package` and the bundles in `dist/lib` lie two folders deep. */
export function packagePath(...segments: string[]): string {
  return join(import.meta.dirname, '..', '..', ...segments);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
