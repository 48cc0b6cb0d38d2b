import { factsInMemory } from '../../support/memory.js';

/**
 * Lays several users side by side in one tree. The lines that end in a `stale` or `missing` comment are expected
 * under that rule, and no others.
 */
export async function checkUsers(before, after) {
  const marked = Object.entries({ ...before, ...after }).flatMap(([path, text]) =>
    (text ?? '').split('\n').flatMap((line, index) => {
      const mark = /(?:\/\/|#|<!--) (stale|missing)(?: -->)?$/.exec(line)?.[1];
      return mark ? [`${path}:${index + 1} ${mark}`] : [];
    }),
  );
  const found = (await factsInMemory(before, after)).warnings.flatMap(({ code, related = [], ...place }) => {
    if (code === 'STALE_REFERENCE') return related.map(({ path, line }) => `${path}:${line} stale`);
    return code === 'MISSING_REFERENCE' ? [place, ...related].map(({ path, line }) => `${path}:${line} missing`) : [];
  });
  return { found: found.sort(), marked: marked.sort() };
}
