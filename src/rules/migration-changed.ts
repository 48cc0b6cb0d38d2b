import type { Rule } from './rule.js';

export const migrationChanged: Rule = { summary: '', check: () => [] };
