import type { Rule } from './rule.js';

export const conflictMarker: Rule = { summary: '', check: () => [] };
