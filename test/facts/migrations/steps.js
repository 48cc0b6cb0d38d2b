import { assessSeries } from '../../../src/facts/migrations/assess.js';
import { readMigration, toolOf } from '../../../src/facts/migrations/read.js';
import { isAtomic } from '../../../src/facts/migrations/transactions.js';
import { describeEffects } from '../../../src/rules/wording/migrations.js';

/** What each statement of a lone migration does, with `!` before those that are a risk. */
export async function stepsOf(path, text, dialect = 'postgres') {
  const { statements } = await readMigration(path, text, dialect);
  const file = { path, tool: toolOf(path), dialect, statements, isAtomic: isAtomic(path, text) };
  const { steps } = assessSeries([file], { schema: new Map(), absent: [] }, () => {});
  return steps.map(({ effects }) => `${effects.some(({ hazard }) => hazard) ? '! ' : ''}${describeEffects(effects)}`);
}
