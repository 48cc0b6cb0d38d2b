import { isScript } from '../../code/paths/roles.js';
import type { VariableChange } from '../../model/env.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';

/** A deployment breaks where the product cannot run without a name that nobody has set yet. */
export function fromVariables(changes: VariableChange[]): DetailedHighlight[] {
  return changes.map(({ action, name, oldName, required, path, line }) =>
    highlightOf('variable', action, name, {
      breaking: required && action !== 'removed' && !isScript(path),
      before: oldName,
      path,
      line: action === 'removed' ? undefined : line,
      required,
    }),
  );
}
