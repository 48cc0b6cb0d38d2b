import type { MigrationEdit } from '../model/migrations.js';
import type { Problem, Rule } from './rule.js';

const MOST_FINDINGS = 3;

const HELP: Record<MigrationEdit['change'], string> = {
  edited:
    'Databases that ran it will not run it again, and some tools reject its new checksum. Restore it, and add a new migration.',
  renamed: 'Databases that ran it know it by its old name, and will run it again. Restore the name.',
  deleted:
    'Databases that ran it keep its changes, and new ones will lack them. Restore it, and undo it in a new migration.',
};

export const migrationEdited: Rule = {
  summary: 'A migration that is already on the default branch was changed',
  check({ migrations: { edits } }) {
    if (edits.length <= MOST_FINDINGS) return edits.map(toProblem);
    return [
      {
        level: 'warning',
        message: `${edits.length} migrations that are already on the default branch were changed`,
        help: HELP.edited,
        paths: edits.map(({ path }) => path),
        identity: edits.map(({ path, digest }) => `${path} ${digest}`).join('\0'),
      },
    ];
  },
};

function toProblem({ path, line, change, digest }: MigrationEdit): Problem {
  const message = `Migration was ${change}, but is already on the default branch`;
  return { level: 'warning', message, help: HELP[change], path, line, identity: `${change} ${digest}` };
}
