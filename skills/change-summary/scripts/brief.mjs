import { readFileSync } from 'node:fs';

/** The text report in an agent's order: the warnings, what the checklist says of them, and then the facts. */
export function briefOf({ stdout: facts, stderr: findings }) {
  const checklist = readFileSync(new URL('../references/review-checklist.md', import.meta.url), 'utf8');
  const warnings = findings.split('\n').filter((line) => /^(error|warning) /.test(line));
  const advice = checklist
    .split(/^## /m)
    .slice(1)
    .map((section) => section.split(/\r?\n/).filter(Boolean))
    .filter(([code]) => warnings.some((line) => line.includes(`  ${code} `)))
    .map((lines) => lines.join('\n'));
  const parts = [findings, ...advice, facts].map((part) => part.trim());
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
