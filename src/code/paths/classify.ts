import { nameOf } from '../../helpers/paths.js';
import type { FileKind } from '../../model/files.js';
import { isCode } from '../languages/index.js';
import { isMigrationPath } from './migration-paths.js';
import * as names from './names.js';
import { isFixture, isVendored } from './roles.js';

/** A file's kind by its path alone. The first match wins, so a fixture's manifest is a test and not a manifest. */
export function classifyPath(path: string): FileKind {
  return isVendored(path) ? 'generated' : classifyOwnPath(path);
}

/** A file's kind, for a file that is known not to be vendored. */
export function classifyOwnPath(path: string, maybeGenerated = true): FileKind {
  const lower = path.toLowerCase();
  const name = nameOf(lower);
  if (isFixture(path)) return 'test';
  if (names.LOCKFILE.test(name)) return 'lockfile';
  if (names.MANIFEST.test(name) || names.MANIFEST_PATH.test(lower)) return 'manifest';
  if (names.CI_PATH.test(lower) && !name.endsWith('.md')) return 'ci';
  if (isTestPath(path, lower, name)) return /^readme\b/.test(name) ? 'docs' : 'test';
  if (isMigrationPath(path)) return 'migration';
  if (maybeGenerated && isGeneratedPath(path, lower, name)) return 'generated';
  if (names.DOCS_NAME.test(name)) return 'docs';
  const isSource = isCode(name);
  // `app/docs/page.tsx` is an application's code; `docs/conf.py` only builds the manual.
  if (names.DOCS_PATH.test(lower) && (!isSource || lower.search(names.DOCS_PATH) === 0)) return 'docs';
  if (names.CONFIG_NAME.test(name) && !/(?:^|\/)src\//.test(lower)) return 'config';
  if (isSource) return names.AGENT_PATH.test(lower) ? 'config' : 'source';
  return names.ASSET_EXTENSION.test(name) ? 'asset' : 'config';
}

/** Tests and what they read, where made-up credentials and odd content are at home. */
export function isTestData(path: string): boolean {
  const lower = path.toLowerCase();
  const name = nameOf(lower);
  return isFixture(path) || /(?:^|\/)specs?\//.test(lower) || isTestPath(path, lower, name);
}

/** As `src/exams/tests/grade.ts`, which only its content could show to be a test. */
export function isFeatureNamedTests(path: string): boolean {
  const lower = path.toLowerCase();
  const elsewhere = lower.replace(/\/tests?\//, '/');
  return names.FEATURE_NAMED_TESTS.test(lower) && !names.TEST_SUPPORT.test(lower) && !names.TEST_PATH.test(elsewhere);
}

function isGeneratedPath(path: string, lower: string, name: string): boolean {
  return (
    names.GENERATED_NAME.test(name) ||
    names.GENERATED_PATH.test(lower) ||
    names.HASHED_NAME.test(name) ||
    names.HASHED_AS_WRITTEN.test(path)
  );
}

function isTestPath(path: string, lower: string, name: string): boolean {
  return (
    names.TEST_NAME.test(name) ||
    (names.TEST_PATH.test(lower) && !isFeatureNamedTests(lower)) ||
    names.SPEC_PATH.test(lower) ||
    names.TEST_AS_WRITTEN.test(path)
  );
}

/** `cart` for cart.ts, cart.test.ts, test_cart.py, cart_spec.rb and CartTests.cs. */
export function subjectNameOf(path: string): string {
  return nameOf(path)
    .replace(/\..*/s, '')
    .replace(/^test_|_(test|spec)$|(Tests?|Spec)$/, '')
    .toLowerCase();
}
