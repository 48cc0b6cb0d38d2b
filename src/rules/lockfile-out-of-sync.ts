import type { Rule } from './rule.js';

export const lockfileOutOfSync: Rule = { summary: '', check: () => [] };
