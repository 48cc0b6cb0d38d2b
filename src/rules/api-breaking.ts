import type { Rule } from './rule.js';

export const apiBreaking: Rule = { summary: '', check: () => [] };
