import type { TeamRule } from './config.js';

/** A rule from the repository's config, with where it matched. A rule without a pattern matches whole files. */
export interface TeamMatch extends TeamRule {
  places: { path: string; line?: number; text?: string }[];
}
