import { counted, truncate } from '../helpers/text.js';
import { type MigrationEffect, subjectOf } from '../model/migrations.js';
import type { Rule } from './rule.js';
import { clausesOf } from './wording/migrations.js';

const MOST_ACTIONS = 3;

export const migrationChanged: Rule = {
  summary: 'Says what a database migration does',
  check({ files, migrations }) {
    const changed = files.filter(({ kind }) => kind === 'migration');
    const [first] = changed;
    if (!first) return [];
    const effects = migrations.steps.flatMap((step) => step.effects);
    const isCreation = ({ action }: MigrationEffect) => action === 'create-table' || action === 'create-view';
    const created = new Set(effects.filter(isCreation).map(subjectOf));
    // The indexes and keys of a new table go without saying.
    const notable = effects.filter((effect) => isCreation(effect) || !created.has(subjectOf(effect)));
    const actions = clausesOf(
      notable.toSorted((a, b) => Number(!a.hazard) - Number(!b.hazard)),
      2,
    );
    const more = actions.length > MOST_ACTIONS ? `; ${actions.length - MOST_ACTIONS} more` : '';
    const statuses = new Set(changed.map(({ status }) => status));
    const message =
      notable.length > 0
        ? `migration ${truncate(actions.slice(0, MOST_ACTIONS).join('; '), 160)}${more}`
        : `${counted(changed.length, 'migration file')} ${statuses.size === 1 ? first.status : 'changed'}`;
    const paths = changed.map(({ path }) => path);
    return [
      {
        level: 'note',
        message,
        help: 'Check that it can run while the previous version of the code is still serving.',
        paths,
        identity: paths.join('\0'),
      },
    ];
  },
};
