import type { Rule } from './rule.js';

export const possibleSecret: Rule = { summary: '', check: () => [] };
