import type { SecretKind } from '../../../model/secrets.js';

/**
 * A token that starts with one of the space-separated prefixes. The body is what follows the prefix, or the id of the
 * secretlint rule that knows the format. A body that may hold its own prefix has no upper bound, so that it cannot
 * fail late and be tried again from each repetition.
 */
export type PrefixedFormat = [name: string, prefixes: string, body: RegExp | string];

/** A token with a fixed marker somewhere inside or in front. The pattern's first group is the secret. */
export type MarkedFormat = [name: string, markers: string, pattern: RegExp, kind?: SecretKind];

/** A token with no mark of its own, known by the name that it is assigned to, in snake case. */
export type NamedFormat = [name: string, variable: RegExp, value: RegExp];
