import type { Rule } from './rule.js';

export const dependencyRisk: Rule = { summary: '', check: () => [] };
