import { groupBy } from '../../helpers/groups.js';
import { shortList } from '../../helpers/text.js';
import { type Hazard, type MigrationAction, type MigrationEffect, subjectOf } from '../../model/migrations.js';

/** `*` stands for the tables or columns, `(s)` for their plural, and `#` for the effect's `object`. */
const PHRASES: Record<MigrationAction, string> = {
  'create-table': 'creates table(s) *',
  'create-view': 'creates view(s) *',
  'drop-table': 'drops table(s) *',
  'drop-schema': 'drops schema(s) *',
  truncate: 'truncates table(s) *',
  rebuild: 'rebuilds table(s) *',
  'rename-table': 'renames table(s) *',
  'alter-table': 'alters table(s) *',
  'add-column': 'adds column(s) *',
  'drop-column': 'drops column(s) *',
  'rename-column': 'renames column(s) *',
  'change-type': 'changes the type of *',
  'set-not-null': 'sets NOT NULL on *',
  'drop-not-null': 'allows NULL in *',
  'alter-column': 'alters column(s) *',
  'add-index': 'adds index on *',
  'drop-index': 'drops index on *',
  'add-constraint': 'adds # on *',
  'drop-constraint': 'drops constraint on *',
  'drop-partition': 'drops partition of *',
  validate: 'validates constraint on *',
  insert: 'inserts into *',
  update: 'updates rows of *',
  'update-all': 'updates every row of *',
  delete: 'deletes rows of *',
  'delete-all': 'deletes every row of *',
  'create-object': 'creates # *',
  'alter-object': 'alters # *',
  'drop-object': 'drops # *',
  'run-sql': 'runs SQL',
  'run-block': 'runs a code block',
};

/** For the hazards that the action alone does not show. */
const HAZARD_PHRASES: Partial<Record<Hazard, string>> = {
  'required-column': 'adds NOT NULL column(s) * without a default',
  'blocking-index': 'builds a blocking index on *',
  'blocking-unique': 'adds a blocking # on *',
  'blocking-exclusion': 'adds a blocking # on *',
  'blocking-check': 'adds a blocking # on *',
  'blocking-foreign-key': 'adds a blocking # on *',
  'default-in-code': 'adds NOT NULL column(s) * without a default in the database',
  rewrite: 'adds column(s) * by rewriting the table',
  'blocking-rewrite': 'rewrites table(s) *',
  'validate-under-lock': 'validates a constraint on * in the transaction that added it',
};

/** "drops columns a.x, a.y; adds index on b", with at most `most` subjects in each clause. */
export function describeEffects(effects: MigrationEffect[], most?: number): string {
  return clausesOf(effects, most).join('; ');
}

export function clausesOf(
  effects: MigrationEffect[],
  most = Number.POSITIVE_INFINITY,
  hazardPhrases = HAZARD_PHRASES,
): string[] {
  const phraseOf = ({ action, hazard, object = '' }: MigrationEffect) =>
    ((hazard && hazardPhrases[hazard]) ?? PHRASES[action]).replace('#', object);
  return Array.from(groupBy(effects, phraseOf), ([phrase, group]) => {
    const subjects = [...new Set(group.map((effect) => subjectOf(effect) + (effect.to ? ` to ${effect.to}` : '')))];
    return phrase.replace('(s)', subjects.length > 1 ? 's' : '').replace('*', () => shortList(subjects, most));
  });
}
