import type { Diagnosis } from '../model/diagnosis.js';
import { joinLines } from './findings.js';
import { inert, paintWith } from './terminal-text.js';

export function renderChanges(changes: string[], closing: string): string {
  return joinLines([...changes, closing].map(inert));
}

export function renderDiagnoses(diagnoses: Diagnosis[], colour: boolean): string {
  const paint = paintWith(colour);
  return joinLines(
    diagnoses.flatMap(({ subject, state, remedy }) => {
      const text = inert(`${subject}: ${state}`);
      return remedy
        ? [`${paint.red('problem')}  ${text}`, `         Fix: ${inert(remedy)}`]
        : [`${paint.green('ok')}       ${text}`];
    }),
  );
}
