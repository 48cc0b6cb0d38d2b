import { expect, test } from 'vitest';
import { readMigration } from '../../../src/facts/migrations/read.js';
import { stepsOf } from './steps.js';

const FILES = {
  rails: (code) => [
    'db/migrate/1_x.rb',
    `class X < ActiveRecord::Migration[7.1]\ndef up\n${code}\nend\ndef down\ndrop_table :undo\nend\nend`,
  ],
  django: (code) => [
    'shop/migrations/0002_x.py',
    `def undo(apps, schema_editor):\n  schema_editor.execute("DROP TABLE undo")\nclass Migration(migrations.Migration):\n  operations = [migrations.${code}]`,
  ],
  alembic: (code) => [
    'alembic/versions/ab_x.py',
    `def upgrade():\n  ${code}\ndef downgrade():\n  op.drop_table("undo")`,
  ],
  knex: (code) => [
    'migrations/001_x.js',
    `exports.up = async (knex) => { ${code} };\nexports.down = (knex) => knex.schema.dropTable('undo');`,
  ],
  laravel: (code) => [
    'migrations/2024_x.php',
    `<?php return new class extends Migration { public function up(): void { ${code}; } public function down(): void { Schema::drop('undo'); } };`,
  ],
};
const knexTable = (code) => `await knex.schema.alterTable('a', (t) => { ${code} })`;
const laravelTable = (code) => `Schema::table('a', function (Blueprint $table) { ${code}; })`;

test.each([
  ['rails', 'safety_assured { remove_column :a, :b, :string }', '! drops column a.b'],
  ['rails', 'remove_columns :a, *%i[b c], type: :boolean', '! drops columns a.b, a.c'],
  ['rails', '%w[b c].each { |name| remove_column "a", name }', '! drops column a.b', '! drops column a.c'],
  ['rails', 'remove_reference :a, :b, polymorphic: true', '! drops columns a.b_id, a.b_type'],
  ['rails', 'change_table(:a) { |t| t.rename :b, :c; t.text :d }', '! renames column a.b to c', 'adds column a.d'],
  ['rails', 'add_column :a, :b, :text, :null => false', '! adds NOT NULL column a.b without a default'],
  ['rails', 'add_column :a, :b, :boolean, null: false, default: false', 'adds column a.b'],
  ['rails', 'change_column_null :a, :b, false', '! sets NOT NULL on a.b'],
  [
    'rails',
    'validate_check_constraint :a\nchange_column_null :a, :b, false',
    'validates constraint on a',
    'sets NOT NULL on a.b',
  ],
  ['rails', 'add_reference :a, :b, index: { algorithm: :concurrently }', 'adds column a.b_id; adds index on a'],
  ['rails', 'create_table(:a) { |t| t.text :b, null: false }\nadd_index :a, :b', 'creates table a', 'adds index on a'],
  ['rails', 'reversible { |dir| dir.down { drop_table :a }; dir.up { drop_table :b } }', '! drops table b'],
  ['rails', 'revert { create_table :a }', '! drops table a'],
  ['rails', 'execute <<~SQL.squish\n  DELETE FROM #{table};\nSQL', '! deletes every row of <table>'],
  [
    'rails',
    'Category.update_all(b: 1)\nUser.where(b: 1).delete_all',
    '! updates every row of categories',
    'deletes rows of users',
  ],
  ['rails', '# drop_table :a\nsay "drop_table :a"'],
  ['django', 'RemoveField(model_name="order", name="b")', '! drops column shop_order.b'],
  ['django', 'RenameModel("Order", "Sale")', '! renames table shop_order to shop_sale'],
  ['django', 'RenameField("order", old_name="b", new_name="c")', '! renames column shop_order.b to c'],
  ['django', 'AddField("order", "b", models.IntegerField())', '! adds NOT NULL column shop_order.b without a default'],
  ['django', 'AddField("order", "b", models.ManyToManyField(to="x"))', 'adds column shop_order.b'],
  ['django', 'AlterField("order", "b", models.TextField(help_text="x"))', 'alters column shop_order.b'],
  ['django', 'RunSQL(["TRUNCATE a"], reverse_sql="DROP TABLE b")', '! truncates table a'],
  ['django', 'RunPython(migrations.RunPython.noop, undo)'],
  ['django', 'RunPython(undo)', '! drops table undo'],
  ['django', 'SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Order")])'],
  ['alembic', 'op.drop_column("a", "b", schema="s")', '! drops column s.a.b'],
  ['alembic', 'with op.batch_alter_table("a") as batch:\n    batch.drop_column("b")', '! drops column a.b'],
  ['alembic', 'for name in ("a", "b"):\n    op.drop_table(name)', '! drops table a', '! drops table b'],
  [
    'alembic',
    'op.alter_column("a", "b", type_=sa.Text(), nullable=False)',
    '! changes the type of a.b to text; sets NOT NULL on a.b',
  ],
  [
    'alembic',
    'op.alter_column("a", "b", type_=sa.String(80), existing_type=sa.VARCHAR(length=40))',
    'alters column a.b',
  ],
  ['alembic', 'op.add_column("a", sa.Column("b", sa.Text(), nullable=False, server_default=""))', 'adds column a.b'],
  ['alembic', 'op.create_index(op.f("i"), "a", ["b"])', '! builds a blocking index on a'],
  ['alembic', 'op.execute(sa.text("UPDATE a SET b = 1 " "WHERE c"))', 'updates rows of a'],
  [
    'knex',
    knexTable("t.dropColumns('b', 'c'); t.renameColumn('d', 'e')"),
    '! drops columns a.b, a.c',
    '! renames column a.d to e',
  ],
  ['knex', knexTable("t.text('b').notNullable()"), '! adds NOT NULL column a.b without a default'],
  ['knex', knexTable("t.text('b').notNullable().defaultTo('')"), 'adds column a.b'],
  ['knex', knexTable("t.text('b').alter()"), '! changes the type of a.b to text'],
  [
    'knex',
    "const T = 'a'; return knex.schema.dropTable(T).createTable('b', (t) => t.increments())",
    '! drops table a',
    'creates table b',
  ],
  [
    'knex',
    "const drop = (name) => knex.schema.dropTable(name); drop('a'); drop('b')",
    '! drops table a',
    '! drops table b',
  ],
  ['knex', 'for (const name of [\'a\']) await knex.raw(`DROP TABLE "${name}"`)', '! drops table a'],
  [
    'knex',
    "await knex('a').del(); await knex('b').update({ c: 1 }).where('d', 1)",
    '! deletes every row of a',
    'updates rows of b',
  ],
  ['knex', "await queryInterface.removeColumn('a', 'b')", '! drops column a.b'],
  ['knex', "await db.schema.alterTable('a').dropColumn('b').execute()", '! drops column a.b'],
  ['laravel', laravelTable("$table->dropColumn(['b', 'c'])"), '! drops columns a.b, a.c'],
  ['laravel', laravelTable("$table->string('b')->after('c')"), '! adds NOT NULL column a.b without a default'],
  [
    'laravel',
    laravelTable("$table->string('b')->nullable(); $table->softDeletes()"),
    'adds column a.b',
    'adds column a.deleted_at',
  ],
  ['laravel', laravelTable("$table->dropForeign(['b'])"), 'drops constraint on a'],
  ['laravel', "foreach (['a'] as $name) { Schema::connection('x')->dropIfExists($name); }", '! drops table a'],
  ['laravel', 'DB::statement(<<<SQL\nUPDATE a SET b = 1\nWHERE c\nSQL)', 'updates rows of a'],
  ['laravel', "DB::table('a')->truncate()", '! truncates table a'],
])('%s: %s', async (tool, code, ...expected) => {
  expect(await stepsOf(...FILES[tool](code))).toEqual(expected);
});

test.each([
  'module.exports = { up: (k) => k.schema.dropTable("a"), down: (k) => k.schema.dropTable("b") };',
  'module.exports = { async up(k) { await k.schema.dropTable("a") }, async down(k) { await k.schema.dropTable("b") } };',
  'function undo(k) { k.schema.dropTable("b") }\nexports.up = (k) => k.schema.dropTable("a");\nexports.down = undo;',
  'export class M { async up(q: Runner) { await q.query(`DROP TABLE a`) } async down(q) { await q.query(`DROP TABLE b`) } }',
  'export const up = async (k: Knex) => k.schema.dropTable("a");\nexport function down(k) { k.schema.dropTable("b") }',
])('only the way up runs in %s', async (code) => {
  expect(await stepsOf('migrations/001_x.ts', code)).toEqual(['! drops table a']);
});

test('SQL in a heredoc keeps its lines', async () => {
  const { statements } = await readMigration(
    ...FILES.rails('execute <<~SQL\nSELECT 1;\nDROP TABLE a;\nSQL'),
    'postgres',
  );
  expect(statements.map(({ line }) => line)).toEqual([4, 5]);
});

test('constants that double each other are refused', async () => {
  const code = `a = "x"\n${'a = [a, a]\n'.repeat(60)}add_index :t, a`;
  await expect(stepsOf(...FILES.rails(code))).rejects.toThrow('expand too far');
});
