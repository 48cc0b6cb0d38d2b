import { describe, expect, it } from 'vitest';
import { createRepository, factsOf, findingsOf } from '../support/repository.js';

const megabytes = (count, fill = 0) => Buffer.alloc(count * 2 ** 20, fill);

describe('LARGE_FILE', () => {
  it('warns from 5 MB, for binary and text', async () => {
    const findings = await findingsOf(
      'LARGE_FILE',
      { 'b.txt': 'a\n' },
      { 'a.bin': megabytes(5), 'b.txt': megabytes(6, 'some text\n') },
    );
    expect(findings).toMatchObject([
      { level: 'warning', message: '5.0 MB file added' },
      { level: 'warning', message: 'Grew to 6.0 MB' },
    ]);
  });

  it('is an error from 100 MB, and the file is listed as not scanned', async () => {
    const { warnings, skipped } = await factsOf({ a: '' }, { 'a.bin': megabytes(101) });
    expect(warnings).toMatchObject([{ code: 'LARGE_FILE', level: 'error' }]);
    expect(skipped).toEqual([{ check: 'secrets', path: 'a.bin', reason: 'larger than 100 MB' }]);
  });

  it('names the commit when a later one removed the file', async () => {
    const repository = createRepository({ a: '' });
    const commit = repository.commit({ 'a.bin': megabytes(6) });
    repository.commit({ 'a.bin': null });
    const { warnings } = await repository.facts({ kind: 'range', range: 'HEAD~2..' });
    expect(warnings).toMatchObject([{ commit, help: expect.stringContaining('history keeps it') }]);
  });

  it('is silent on smaller files, LFS pointers, and large files that were there', async () => {
    const before = { 'edited.bin': megabytes(6), 'gone.bin': megabytes(6, '\0a'), 'old.bin': megabytes(6, '\0b') };
    const after = {
      'small.bin': megabytes(4, '\0c'),
      'video.mp4': `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 900000000\n`,
      'edited.bin': megabytes(7),
      'gone.bin': null,
      'old.bin': null,
      'moved.bin': before['old.bin'],
    };
    expect(await findingsOf('LARGE_FILE', before, after)).toEqual([]);
  });
});
