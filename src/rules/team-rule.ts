import type { Rule } from './rule.js';

export const teamRule: Rule = { summary: '', check: () => [] };
