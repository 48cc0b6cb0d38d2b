import { expect, it } from 'vitest';
import { parseArguments, sourceOptionFor } from '../../src/cli/arguments.js';
import { SOURCE_OPTIONS } from '../../src/cli/source.js';
import { openRepository, temporaryFolder } from '../support/repository.js';

it.each([
  ['HEAD', '--commit HEAD'],
  ['9f2c41d', '--commit 9f2c41d'],
  ['v1.2.0', '--commit v1.2.0'],
  ['main..topic', '--range main..topic'],
  ['origin/main...', '--range origin/main...'],
  ['origin/main', '--branch --base origin/main'],
  ['../fix.patch', '--diff ../fix.patch'],
  ['staged', '--staged'],
  ['drafft', undefined],
  ['../src', undefined],
])('the word %s stands for %s', (word, option) => {
  expect(sourceOptionFor(word)).toBe(option);
});

it('suggests the option for a revision that is given alone, or after a command', () => {
  expect(openRepository(temporaryFolder()).cli(['HEAD~1']).stderr).toContain('did you mean --commit HEAD~1?');
  expect(() => parseArguments(['HEAD~1'], SOURCE_OPTIONS)).toThrow('did you mean --commit HEAD~1?');
});
