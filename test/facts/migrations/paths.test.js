import { expect, test } from 'vitest';
import { isMigrationPath } from '../../../src/code/paths/migration-paths.js';

test.each([
  'prisma/migrations/20240101000000_init/migration.sql',
  'drizzle/0001_brave_hulk.sql',
  'src/main/resources/db/migration/V1_2__add.sql',
  'src/main/java/db/migration/V3__Fill.java',
  'src/main/resources/db/changelog/changes/add.yaml',
  'sql/schema/001_users.sql',
  'store/000001_init.up.sql',
  'migrations/2024-01-01-000000_init/down.sql',
  'supabase/migrations/20240101000000_init.sql',
  'db/migrate/20240101000000_add.rb',
  'db/cache_migrate/1_add.rb',
  'shop/migrations/0002_add.py',
  'alembic/versions/1975ea83b712_add.py',
  'src/migration/1700000000000-Add.ts',
  'database/migrations/2024_01_01_000000_add.php',
  'Data/Migrations/20240101000000_Add.cs',
  'priv/repo/migrations/20240101000000_add.exs',
])('%s is a migration', (path) => expect(isMigrationPath(path)).toBe(true));

test.each([
  'docs/migrations/001_guide.sql',
  'migrations/README.md',
  'shop/migrations/__init__.py',
  'migrations/env.py',
  'drizzle/meta/0001_snapshot.json',
  'prisma/migrations/migration_lock.toml',
  'Data/Migrations/20240101000000_Add.Designer.cs',
  'src/migrations/runner.ts',
  'internal/database/migrations.go',
  'spec/migrations/20240101000000_add_spec.rb',
  'db/schema.rb',
])('%s is not', (path) => expect(isMigrationPath(path)).toBe(false));
