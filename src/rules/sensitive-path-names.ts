import type { Rule } from './rule.js';

export const sensitivePathNames: Rule = { summary: '', check: () => [] };
