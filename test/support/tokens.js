import { createHash } from 'node:crypto';

/** A made-up GitHub token; each seed gives another. */
export function githubToken(seed = 'one') {
  const body = createHash('sha512')
    .update(seed)
    .digest('base64')
    .replace(/[^A-Za-z\d]/g, '');
  return ['ghp', body.slice(0, 36)].join('_');
}
