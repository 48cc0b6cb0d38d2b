// An allowance is an id in a user's config. If one of these fails, change the rule's identity back, not the fixture.
import { expect, it } from 'vitest';
import { analyzeRepository } from '../../src/index.js';
import { temporaryFolder } from '../support/repository.js';
import { CHANGES, keysOf, stageIn } from './changes.js';
import IDS from './fixtures/ids.json';
import KEYS from './fixtures/keys.json';

const reports = new Map();

async function reportOf(name) {
  if (!reports.has(name))
    reports.set(name, await analyzeRepository({ kind: 'staged' }, { cwd: stageIn(temporaryFolder(), CHANGES[name]) }));
  return reports.get(name);
}

it.each(Object.keys(CHANGES))('%s: each finding keeps its released id', async (name) => {
  const found = (await reportOf(name)).facts.warnings.map(({ code, id }) => `${code} ${id} `);
  expect(IDS[name].length).toBeGreaterThan(0);
  expect(IDS[name].filter((released) => !found.some((start) => released.startsWith(start)))).toEqual([]);
});

it('the JSON keeps its released keys and their types', async () => {
  const keys = [];
  for (const name of Object.keys(CHANGES)) keys.push(...keysOf(await reportOf(name)));
  expect(KEYS.filter((key) => !keys.includes(key))).toEqual([]);
});
