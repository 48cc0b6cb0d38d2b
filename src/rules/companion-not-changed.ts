import type { Rule } from './rule.js';

export const companionNotChanged: Rule = { summary: '', check: () => [] };
