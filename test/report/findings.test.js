import { expect, test } from 'vitest';
import { renderHookReport, renderWarnings } from '../../src/report/findings.js';

const many = (count, level, code, more) =>
  Array.from({ length: count }, (_, n) => ({ level, code, id: 'id', message: `${level} ${n}`, paths: [], ...more }));
const factsOf = (...warnings) => ({
  totals: { files: 1, additions: 1, deletions: 1 },
  warnings: warnings.flat(),
  skipped: [],
});

test('notes are folded before warnings, and one finding is never folded', () => {
  const text = renderWarnings(factsOf(many(13, 'warning', 'STALE_REFERENCE'), many(3, 'note', 'TEAM_RULE')), false);
  expect(text.match(/^warning/gm)).toHaveLength(13);
  expect(text).not.toMatch(/^note/m);
  expect(text).toContain('… and 3 more TEAM_RULE; --json lists them');
});

test('errors take the room first, and every rule that warns is still seen', () => {
  const text = renderWarnings(factsOf(many(30, 'error', 'SECRET_ADDED'), many(5, 'warning', 'LARGE_FILE')), false);
  expect([text.match(/^error/gm).length, text.match(/^warning/gm).length]).toEqual([12, 1]);
});

test('a hook gives the command that shows a cut list', () => {
  const withPlaces = (count) => {
    const related = Array.from({ length: count }, (_, n) => ({ path: 'a.js', line: n + 1 }));
    return renderHookReport(factsOf(many(1, 'warning', 'STALE_REFERENCE', { related })), false);
  };
  expect(withPlaces(6)).toContain('a.js:5, a.js:6\n');
  expect(withPlaces(7)).toContain('a.js:5, 2 more; change-facts --commit HEAD --json lists them\n');
});

test('a hook tells a migration once', () => {
  const note = many(1, 'note', 'MIGRATION_CHANGED', { paths: ['1.sql'] });
  expect(renderHookReport(factsOf(note), false)).toContain('note 0');
  expect(renderHookReport(factsOf(many(1, 'warning', 'MIGRATION_RISK', { path: '1.sql' }), note), false)).not.toContain(
    'note',
  );
});
