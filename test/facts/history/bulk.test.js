import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createHistory, editsTo, repeat } from '../../support/history.js';

test('a bulk change reads no history, and says so', async () => {
  const repository = createHistory(repeat(12, ['src/cart.js', 'test/cart.test.js']));
  repository.stage(editsTo('src/cart.js', ...repeat(1000, (round) => `notes/${round}.txt`)));
  const { warnings, suggestion, skipped } = await repository.facts();
  expect(warnings).toMatchObject([{ code: 'TESTS_NOT_CHANGED', level: 'note' }]);
  expect(suggestion).toBeNull();
  expect(skipped).toContainEqual({ check: 'history', reason: 'more than 1000 files changed' });
  expect(existsSync(repository.path('.git/change-facts/history.cache'))).toBe(false);
});
