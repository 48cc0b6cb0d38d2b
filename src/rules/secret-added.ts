import type { Rule } from './rule.js';

export const secretAdded: Rule = { summary: '', check: () => [] };
