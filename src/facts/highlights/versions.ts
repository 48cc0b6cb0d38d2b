import { isPackageManifest } from '../../code/packages/formats.js';
import { readPackage } from '../../code/packages.js';
import { addedLines } from '../../helpers/hunks.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import type { RepositoryContext } from '../collector.js';

/** The packages whose own version changed. Those that go to the same one are told once. */
export async function fromOwnVersions({ files, code }: RepositoryContext): Promise<DetailedHighlight[]> {
  const manifests = files.filter(
    (file) => file.kind === 'manifest' && file.status === 'modified' && isPackageManifest(file.path),
  );
  const found: DetailedHighlight[] = [];
  for (const { path } of manifests.filter((file) => addedLines(file).some(({ text }) => /version/i.test(text)))) {
    const [{ version: before }, { version: after }] = await Promise.all([
      readPackage(path, code.before),
      readPackage(path, code.after),
    ]);
    if (!before || !after || before === after) continue;
    const minor = found.some((other) => other.after === after);
    found.push(highlightOf('version', 'changed', path, { before, after, path, minor }));
  }
  return found;
}
