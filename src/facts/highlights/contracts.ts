import type { ApiEvidence } from '../../model/api.js';
import type { Action, DetailedHighlight } from '../../model/highlights.js';
import { LOCK_HAZARDS, type MigrationEvidence } from '../../model/migrations.js';

const OPERATION_ACTIONS: Record<string, Action> = {
  'operation was added': 'added',
  'operation was removed': 'removed',
};
const EFFECT_ACTIONS: Record<string, Action> = {
  creates: 'added',
  adds: 'added',
  drops: 'removed',
  renames: 'renamed',
};

export function fromApi({ changes }: ApiEvidence): DetailedHighlight[] {
  return changes.map(({ operation, breaking, path, message }) => {
    const action = OPERATION_ACTIONS[message] ?? 'changed';
    return { topic: 'api', action, subject: operation, breaking, path, reason: message };
  });
}

/** In the order that they run. */
export function fromMigrations({ migrations }: MigrationEvidence): DetailedHighlight[] {
  return migrations.flatMap(({ path, statements }) =>
    statements.flatMap(({ line, effects }) =>
      effects.map((effect): DetailedHighlight => {
        const breaking = effect.hazard !== undefined && !LOCK_HAZARDS.includes(effect.hazard);
        const action = EFFECT_ACTIONS[effect.verb] ?? 'changed';
        return { topic: 'migration', action, subject: effect.subject, breaking, path, line, effect };
      }),
    ),
  );
}
