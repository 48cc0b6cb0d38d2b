import { expect, test } from 'vitest';
import { openGit } from '../../src/git/run.js';
import { indexTree } from '../../src/git/trees.js';
import { createRepository } from '../support/repository.js';

const FILES = {
  alone: 'x\n',
  inside: 'max x_1 axb\n',
  later: 'max(x)\r\n',
  dotted: 'see a.b-c+\n',
  lookalike: 'see aXb-c+\n',
  accented: 'un café\n',
  upper: 'X\n',
};
const WORDS = ['x', 'a.b-c+', 'café'];

test('several short words are found whole and as written, whether or not git has -P', async () => {
  const git = openGit(createRepository(FILES).root);
  const withoutPerl = {
    text: (args, options) => (args.includes('-P') ? Promise.reject(new Error('no PCRE')) : git.text(args, options)),
  };
  for (const each of [git, withoutPerl]) {
    const { search } = indexTree(each, undefined, new Map());
    expect(await search(WORDS, { wholeWords: true })).toEqual(['accented', 'alone', 'dotted', 'later']);
    expect(await search(['x', 'y'], { wholeWords: true, ignoreCase: true })).toEqual(['alone', 'later', 'upper']);
  }
});
