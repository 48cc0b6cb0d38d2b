import type { Rule } from './rule.js';

export const staleReference: Rule = { summary: '', check: () => [] };
