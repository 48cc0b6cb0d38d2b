import fc from 'fast-check';
import { expect, test } from 'vitest';
import { removeProperty, setProperty } from '../../src/install/json-edit.js';

const PATH = ['scripts', 'prepare'];
const entries = fc.dictionary(fc.constantFrom('name', 'test', 'files'), fc.jsonValue({ maxDepth: 1 }));

test('adding a script and removing it gives back the same bytes, in any layout', () => {
  const layout = [fc.constantFrom('', '  ', '    ', '\t'), fc.constantFrom('\n', '\r\n')];
  fc.assert(
    fc.property(entries, fc.option(entries, { nil: undefined }), ...layout, (rest, scripts, indent, lineEnd) => {
      const text = JSON.stringify({ version: '1', scripts, ...rest }, null, indent).replaceAll('\n', lineEnd);
      const edited = setProperty(text, PATH, 'run');
      const parsed = JSON.parse(text);
      expect(JSON.parse(edited)).toEqual({ ...parsed, scripts: { ...parsed.scripts, prepare: 'run' } });
      expect(removeProperty(edited, PATH)).toBe(text);
    }),
  );
});

test('a new object follows the indentation of the file', () => {
  const edited = setProperty(JSON.stringify({ name: 'a' }, null, 4), PATH, 'run');
  expect(edited).toBe(JSON.stringify({ name: 'a', scripts: { prepare: 'run' } }, null, 4));
});
