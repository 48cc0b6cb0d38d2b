import type { Rule } from './rule.js';

export const largeFile: Rule = { summary: '', check: () => [] };
