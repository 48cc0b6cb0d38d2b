import type { ApiEvidence } from '../../model/api.js';
import type { Action, DetailedHighlight } from '../../model/highlights.js';
import { isBreaking, type MigrationAction, type MigrationEvidence, subjectOf } from '../../model/migrations.js';

const EFFECT_ACTIONS: Partial<Record<MigrationAction, Action>> = {
  'create-table': 'added',
  'create-view': 'added',
  'create-object': 'added',
  'add-column': 'added',
  'add-index': 'added',
  'add-constraint': 'added',
  'drop-schema': 'removed',
  'drop-table': 'removed',
  'drop-object': 'removed',
  'drop-column': 'removed',
  'rename-table': 'renamed',
  'rename-column': 'renamed',
};

export function fromApi({ changes }: ApiEvidence): DetailedHighlight[] {
  return changes.map(({ operation, breaking, path, action, detail }) => ({
    topic: 'api',
    action: action === 'added' || action === 'removed' ? action : 'changed',
    subject: operation,
    breaking,
    path,
    reason: detail,
  }));
}

/** In the order that they run. */
export function fromMigrations({ steps }: MigrationEvidence): DetailedHighlight[] {
  return steps.flatMap(({ path, line, effects }) =>
    effects.map((effect): DetailedHighlight => {
      const action = EFFECT_ACTIONS[effect.action] ?? 'changed';
      const { table, column, to } = effect;
      const renaming = action === 'renamed' && {
        before: subjectOf(effect),
        subject: column ? `${table}.${to}` : (to ?? table),
      };
      return {
        topic: 'migration',
        action,
        subject: subjectOf(effect),
        breaking: isBreaking(effect),
        path,
        line,
        effect,
        ...renaming,
      };
    }),
  );
}
