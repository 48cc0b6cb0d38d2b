import { groupBy } from '../../helpers/groups.js';
import { nameOf } from '../../helpers/paths.js';
import { shortList } from '../../helpers/text.js';
import type { MigrationGap } from '../../model/migrations.js';
import type { Problem } from '../rule.js';

const MAKE = { prisma: 'prisma migrate dev', django: 'manage.py makemigrations' };
const MERGE = { django: 'manage.py makemigrations --merge', alembic: 'alembic merge heads' };

/** For COMPANION_NOT_CHANGED. `paths` holds what should have changed, or the other migrations. */
export function describeGap(gap: MigrationGap): Problem {
  const base = { level: 'warning', path: gap.path } as const;
  if (gap.type === 'no-migration') {
    const clauses = Array.from(
      groupBy(gap.edits, ({ action }) => action),
      ([action, edits]) =>
        `${shortList(edits.map(({ name }) => `\`${name}\``))} ${edits.length === 1 ? 'was' : 'were'} ${action}`,
    );
    return {
      ...base,
      line: gap.line,
      message: `${clauses.join(' and ')}, but ${gap.series} has no migration for it`,
      help: `The database will not match the models. Run \`${MAKE[gap.tool]}\`, and stage what it writes.`,
      paths: [gap.series],
      identity: gap.edits.map(({ action, name }) => `${action} ${name}`).join('\0'),
    };
  }
  if (gap.type === 'stale-dump') {
    const help = 'Whatever is built from that file will lack this migration. Regenerate it, and stage it.';
    return {
      ...base,
      message: `${gap.dump} does not record this migration`,
      help,
      paths: [gap.dump],
      identity: gap.dump,
    };
  }
  const others = shortList(gap.others.map(nameOf), 2);
  const words =
    gap.type === 'two-heads'
      ? {
          message: `Migrations now have ${gap.others.length + 1} heads: this one and ${others}`,
          help: `Migrating will fail. Make this one follow the other, or run \`${MERGE[gap.tool]}\`.`,
        }
      : {
          message: `${others} has the same version`,
          help: 'Migrating will fail. Give this one the next free version.',
        };
  return { ...base, ...words, paths: gap.others, identity: gap.others.join('\0') };
}
