import type { Rule } from './rule.js';

export const envUndocumented: Rule = { summary: '', check: () => [] };
