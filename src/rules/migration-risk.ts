import type { Rule } from './rule.js';

export const migrationRisk: Rule = { summary: '', check: () => [] };
