import { findingsOf } from '../../support/repository.js';

/** Every `path:line` that STALE_REFERENCE lists for the change. */
async function staleUses(before, after) {
  const findings = await findingsOf('STALE_REFERENCE', before, after);
  return findings.flatMap(({ related }) => related.map(({ path, line }) => `${path}:${line}`)).sort();
}

/**
 * Lays several users side by side in one repository. The lines that end in a `stale` comment are expected,
 * and no others.
 */
export async function checkUsers(before, after) {
  const marked = Object.entries({ ...before, ...after }).flatMap(([path, text]) =>
    (text ?? '')
      .split('\n')
      .flatMap((line, index) => (/(\/\/|#|<!--) stale( -->)?$/.test(line) ? [`${path}:${index + 1}`] : [])),
  );
  return { found: await staleUses(before, after), marked: marked.sort() };
}
