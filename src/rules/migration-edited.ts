import type { Rule } from './rule.js';

export const migrationEdited: Rule = { summary: '', check: () => [] };
