import { describeEffects } from '../model/migrations.js';
import { counted, truncate } from '../model/text.js';
import type { Rule } from './rule.js';

const MOST_ACTIONS = 3;

export const migrationChanged: Rule = {
  summary: 'Says what a database migration does',
  check({ files, migrations }) {
    const changed = files.filter(({ kind }) => kind === 'migration');
    const [first] = changed;
    if (!first) return [];
    const effects = migrations.migrations.flatMap(({ statements }) =>
      statements.flatMap((statement) => statement.effects),
    );
    const created = new Set(effects.filter(({ verb }) => verb === 'creates').map(({ subject }) => subject));
    // The indexes and keys of a new table go without saying.
    const notable = effects.filter(({ verb, subject }) => verb === 'creates' || !created.has(subject));
    const actions = describeEffects(
      notable.toSorted((a, b) => Number(!a.hazard) - Number(!b.hazard)),
      2,
    ).split('; ');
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
