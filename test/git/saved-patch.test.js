import { chmodSync, symlinkSync } from 'node:fs';
import { createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPatchStream } from '../../src/git/saved-patch.js';
import { collectFacts } from '../../src/index.js';
import { createRepository } from '../support/repository.js';

const long = (word) => Array.from({ length: 30 }, (_, index) => `${word} ${index}\n`).join('');

function awkwardChange() {
  const repository = createRepository({
    'dir b/name b/x.txt': 'one\n',
    'plain.txt': long('renamed'),
    'query.sql': '-- x\n-- \nkeep\n',
    'becomes-link': 'text\n',
    'image.png': Buffer.from([0, 1, 2]),
    'run.sh': 'true\n',
    'dos.txt': 'a\r\nb\r\n',
    'gone.txt': 'bye',
  });
  repository.write({ 'becomes-link': null });
  symlinkSync('run.sh', repository.path('becomes-link'));
  chmodSync(repository.path('run.sh'), 0o755);
  repository.commit({
    'dir b/name b/x.txt': 'one\n++ two\n',
    'plain.txt': null,
    'naïve "é".txt': long('renamed'),
    'query.sql': 'keep\n\ndiff --git a/no b/no\n',
    'image.png': Buffer.from([0, 3]),
    'dos.txt': 'a\r\nc\rd\r\n',
    'gone.txt': null,
    'empty file': '',
    'tab\tand space ': 'x\n',
  });
  return repository;
}

const summary = ({ files }) => files.map(({ kind: _, ...file }) => file);

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

describe('a saved patch', () => {
  it('gives the files and counts of the repository, however it was made', async () => {
    const repository = awkwardChange();
    const expected = summary(await repository.facts({ kind: 'commit', rev: 'HEAD' }));
    expect(expected).toHaveLength(10);
    for (const args of [
      ['diff', 'HEAD^'],
      ['show', '--stat', '--patch'],
      ['format-patch', '-1', '--stdout'],
      ['diff', '--binary', 'HEAD^'],
      ['diff', '--color=always', 'HEAD^'],
      ['diff', '--no-prefix', 'HEAD^'],
      ['diff', '--unified=0', 'HEAD^'],
      ['diff', '--src-prefix=old/', '--dst-prefix=newer/', 'HEAD^'],
      [
        '-c',
        'diff.mnemonicPrefix=true',
        '-c',
        'diff.suppressBlankEmpty=true',
        '-c',
        'core.quotePath=false',
        'diff',
        'HEAD^',
      ],
    ]) {
      const patch = repository.run('git', args).stdout;
      expect(summary(collectFacts(patch)), args.join(' ')).toEqual(expected);
      expect(summary(collectFacts(`\ufeff${patch.replaceAll('\n', '\r\n')}`)), args.join(' ')).toEqual(expected);
    }
  });

  it('reads the same in UTF-16 and in chunks of any size', async () => {
    const patch = `${awkwardChange().git('-c', 'core.quotePath=false', 'diff', 'HEAD^')}\n`;
    const read = async (bytes, size) => (await readPatchStream(inChunks(bytes, size), 'stdin', () => {})).files;
    const expected = await read(Buffer.from(patch), 1e6);
    const utf16 = Buffer.from(`\ufeff${patch}`, 'utf16le');
    for (const size of [1, 7, 4096]) {
      expect(await read(Buffer.from(patch), size)).toEqual(expected);
      expect(await read(utf16, size)).toEqual(expected);
      expect(await read(Buffer.from(utf16).swap16(), size)).toEqual(expected);
    }
  });

  it('reads copies', () => {
    const repository = createRepository({ 'a.txt': long('copied') });
    repository.commit({ 'b.txt': long('copied') });
    const { files } = collectFacts(repository.git('diff', '-C', '--find-copies-harder', 'HEAD^'));
    expect(files).toMatchObject([{ path: 'b.txt', oldPath: 'a.txt', status: 'copied' }]);
  });

  it('is refused with the cause where no right count can be had', () => {
    const repository = createRepository({ 'a.js': '  one two\n  three\n' });
    repository.git('branch', 'side');
    repository.commit({ 'a.js': '  one 2\n  three\n' });
    repository.commit({ 'a.js': '  one 22\n  three\n' });
    const patch = repository.git('diff', 'HEAD^');
    const cases = [
      ['', /empty/],
      ['hello\n', /no git patch/],
      ['d\0i\0f\0f\0', /UTF-16/],
      [patch.split('\n').slice(0, -1).join('\n'), /cut short/],
      [patch.split('\n').slice(0, 4).join('\n'), /cut short/],
      [patch.replaceAll('\n', '\r'), /CR alone/],
      [patch.replaceAll('\n', ' \n'), /spaces were added/],
      [`${patch}\n+more\n`, /more lines/],
      [repository.git('diff', '--word-diff', 'HEAD^'), /word-diff/],
      [repository.git('format-patch', '-2', '--stdout'), /a\.js more than once/],
    ];
    repository.git('switch', '--quiet', 'side');
    repository.commit({ 'a.js': 'other\n' });
    repository.run('git', ['merge', 'main']);
    cases.push([repository.git('diff'), /diff --cc/]);
    for (const [text, cause] of cases) {
      expect(() => collectFacts(text)).toThrow(
        expect.objectContaining({ code: 'INVALID_DIFF', message: expect.stringMatching(cause) }),
      );
    }
  });
});

describe('the patch reader', () => {
  const line = fc.constantFrom('a', 'b', '', '-- x', '++ y', '@@ -1 +1 @@', 'diff --git a/z b/z', '\\ z', '- ', ' ');
  const file = fc.array(line, { maxLength: 12 }).map((lines) => lines.map((text) => `${text}\n`).join(''));
  const patches = fc
    .tuple(file, file)
    .filter(([a, b]) => a !== b)
    .map(([a, b]) =>
      createTwoFilesPatch('a/f', 'b/f', a, b).replace(/^=+\n/, 'diff --git a/f b/f\nindex 1234567..89abcde 100644\n'),
    );

  it('counts the lines of any diff', () => {
    fc.assert(
      fc.property(patches, (patch) => {
        const count = (mark) =>
          patch
            .split('\n')
            .slice(4)
            .filter((text) => text.startsWith(mark)).length;
        expect(collectFacts(patch).totals).toEqual({ files: 1, additions: count('+'), deletions: count('-') });
      }),
    );
  });

  it('never takes a patch that lost whole lines at its end for complete, unless a hunk ends there', () => {
    fc.assert(
      fc.property(patches, fc.nat(), (patch, at) => {
        const lines = patch.split('\n').slice(0, -1);
        const kept = 1 + (at % (lines.length - 1));
        fc.pre(kept === 4 || !lines[kept].startsWith('@@'));
        expect(() => collectFacts(`${lines.slice(0, kept).join('\n')}\n`)).toThrow(/cut short/);
      }),
    );
  });

  it('answers damaged text with facts or INVALID_DIFF, never a crash', () => {
    fc.assert(
      fc.property(
        patches,
        fc.nat(),
        fc.nat(8),
        fc.string({ unit: fc.constantFrom('"', '\\', ' ', '\n', '@', '9', '/', '\0') }),
        (patch, at, cut, junk) => {
          const index = at % patch.length;
          let outcome;
          try {
            outcome = collectFacts(patch.slice(0, index) + junk + patch.slice(index + cut)).files.length > 0 && 'facts';
          } catch (error) {
            outcome = error.code;
          }
          expect(['facts', 'INVALID_DIFF']).toContain(outcome);
        },
      ),
      { numRuns: 1000 },
    );
  });
});
