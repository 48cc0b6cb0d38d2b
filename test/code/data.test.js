import fc from 'fast-check';
import { dump } from 'js-yaml';
import { stringify } from 'smol-toml';
import { expect, it } from 'vitest';
import { DataSyntaxError, dataFormatOf, parseData, tryParseData } from '../../src/code/data.js';

const leavesOf = async (path, text) =>
  (await parseData(path, text)).leaves().map(({ keys, value, line }) => `${line} ${keys.join('/')}=${value}`);

it.each([
  ['a/tsconfig.JSON', 'json'],
  ['.github/workflows/ci.yml', 'yaml'],
  ['Cargo.toml', 'toml'],
  ['messages_de.properties', 'properties'],
  ['.env', 'env'],
  ['app/.env.example', 'env'],
  ['docker/prod.env', 'env'],
  ['.env.d.ts', undefined],
  ['env.ts', undefined],
])('%s has the format %s', (path, format) => {
  expect(dataFormatOf(path)).toBe(format);
});

it.each([
  ['a.json', '{\n// one, ]\n"a": {"b": [1,\n"//x",],},\n/* c */ "c": null}', ['3 a/b/0=1', '4 a/b/1=//x', '5 c=null']],
  [
    'a.yml',
    'a: &a\n  b: !Ref x\nc:\n  <<: *a\n---\n- !!python/name:x y\n- d: >-\n    z\n',
    ['2 a/b=x', '3 c/b=x', '6 0=y', '7 1/d=z'],
  ],
  [
    'a.toml',
    'x."y.z" = 1.5 # [c]\n[[p]]\nn = """\n[q]"""\n[[p]]\n[p.d]\nl = [\n  "a",\n  { k = [2] },\n]\nm = true\n',
    ['1 x/y.z=1.5', '3 p/0/n=[q]', '8 p/1/d/l/0=a', '9 p/1/d/l/1/k/0=2', '11 p/1/d/m=true'],
  ],
  ['a.properties', '# a=1\na.b = x\\\n  y\nc\\:d: \\u00e9\ne', ['2 a.b=xy', '4 c:d=é', '5 e=']],
  ['.env', '# A=1\nexport B="x\nC=y"\nD=a#b # c\nE=\n', ['2 B=x\nC=y', '4 D=a#b', '5 E=']],
])('lists the leaves of %s, also with CRLF and a BOM', async (path, text, leaves) => {
  expect(await leavesOf(path, text)).toEqual(leaves);
  expect(await leavesOf(path, `\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(leaves);
});

it.each([
  ['a.json', '{\n"a": 1\n"b": 2}', 3],
  ['a.yaml', 'a: 1\nb: 2\na: 3\n', 3],
  ['a.toml', 'a = 1\nb = \n', 2],
])('gives the line of a syntax error in %s', async (path, text, line) => {
  const error = await parseData(path, text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DataSyntaxError);
  expect(error.line).toBe(line);
  expect(await tryParseData(path, text)).toBeUndefined();
});

it('says where JSON stops being strict', async () => {
  expect((await parseData('a.json', '[1]')).laxLine).toBeUndefined();
  expect((await parseData('a.json', '[\n1,\n]')).laxLine).toBe(3);
});

it('gives the line of the nearest key that is written', async () => {
  const data = await parseData('a.yaml', 'x: 1\n---\na:\n  - b: 1\n  - b: 2\n');
  expect([data.lineOf(['a', 1, 'b'], 1), data.lineOf(['a', 'z', 'b'], 1), data.lineOf(['a'])]).toEqual([5, 3, 1]);
});

it('refuses aliases that never end', async () => {
  await expect(leavesOf('a.yaml', 'a: &a\n  b: *a\n')).rejects.toThrow('nested more than');
});

it.each([
  ['a.json', (value) => JSON.stringify(value, null, 1)],
  ['a.yaml', dump],
  ['a.toml', stringify],
])('finds each leaf of a generated %s on its line', async (path, write) => {
  const key = fc.constantFrom('a', 'b', 'c.d', 'e "f"', '[g]', '#');
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    value: fc.oneof({ maxDepth: 3 }, fc.nat(), tie('table'), fc.array(tie('value'), { maxLength: 3 })),
  }));
  const property = fc.asyncProperty(table, async (value) => {
    const text = write(value);
    const misplaced = ({ value, line }) => !text.split('\n')[line - 1].includes(String(value));
    expect((await parseData(path, text)).leaves().filter(misplaced)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
