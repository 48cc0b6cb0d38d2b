import { counted } from '../helpers/text.js';
import type { Problem, Verdict } from '../model/check.js';
import { inert, type Paint, paintWith } from './terminal-text.js';

const MOST = 20;

/** `file` names the text that was checked. */
export function renderCheck({ passed, problems, skipped }: Verdict, file: string, colour: boolean): string {
  const paint = paintWith(colour);
  const errors = problems.filter((problem) => problem.level === 'error').length;
  const warnings = problems.length - errors;
  const outcome = passed ? 'no contradiction found' : `failed with ${counted(errors, 'error')}`;
  const shown = problems.length === MOST + 1 ? MOST + 1 : MOST;
  const lines = [
    ...problems.slice(0, shown).map((problem) => renderProblem(problem, file, paint)),
    ...(problems.length > shown ? [`         and ${problems.length - MOST} more; --json lists all`] : []),
    ...skipped.map(({ reason }) => paint.dim(`skipped  ${reason}`)),
    `change-facts check  ${outcome}${warnings > 0 ? `, ${counted(warnings, 'warning')}` : ''}`,
  ];
  return `${lines.join('\n')}\n`;
}

function renderProblem({ level, line, message, code, help }: Problem, file: string, paint: Paint): string {
  const label = (level === 'error' ? paint.red : paint.yellow)(level.padEnd(8));
  const place = inert(line === undefined ? file : `${file}:${line}`);
  return `${label} ${paint.bold(place)}  ${inert(message)}  ${paint.dim(code)}\n         ${inert(help)}`;
}
