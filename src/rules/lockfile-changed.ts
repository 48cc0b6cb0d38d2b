import type { Rule } from './rule.js';

export const lockfileChanged: Rule = { summary: '', check: () => [] };
