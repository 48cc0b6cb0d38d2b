import type { Rule } from './rule.js';

export const testsNotChanged: Rule = { summary: '', check: () => [] };
