import type { SyntaxFault } from '../../model/syntax.js';

const INSTRUCTIONS =
  'ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL MAINTAINER ONBUILD RUN SHELL STOPSIGNAL USER VOLUME WORKDIR'.split(
    ' ',
  );
/** Another escape character, a front end of its own, or a template. */
const OTHER_SYNTAX = /^# *escape *=|^# *syntax *= *(?!\S*docker\/dockerfile)|\{\{[^.]|\{%|<%|^[%@]/im;

/** A line that is no instruction, most often because the one above lacks its backslash. */
export function findDockerfileFault(text: string): Omit<SyntaxFault, 'path'> | undefined {
  if (OTHER_SYNTAX.test(text)) return undefined;
  let goesOn = false;
  // What follows a here document's start may be anything.
  for (const [index, line] of text.replace(/<<.*/s, '').split('\n').entries()) {
    const [first = '', ...rest] = line.trim().split(/\s+/);
    if (!first || first.startsWith('#')) continue;
    const isStart = !goesOn;
    goesOn = line.trimEnd().endsWith('\\');
    if (!isStart) continue;
    const instruction = first.toUpperCase().replace(/\\$/, '');
    if (!INSTRUCTIONS.includes(instruction)) return { line: index + 1, cause: { type: 'instruction' } };
    if (instruction === 'FROM' && !goesOn && rest.filter((word) => !word.startsWith('--')).length === 2)
      return { line: index + 1, cause: { type: 'missing', token: 'AS' } };
  }
  return undefined;
}
