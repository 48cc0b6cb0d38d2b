import type { Rule } from './rule.js';

export const testWeakened: Rule = { summary: '', check: () => [] };
