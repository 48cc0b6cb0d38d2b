import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { describe, expect, it } from 'vitest';
import { editConfig } from '../../src/config/edit.js';
import { configSchema } from '../../src/config/schema.js';
import { salvageConfig } from '../../src/config/validate.js';
import { createRepository, factsOf, PROJECT } from '../support/repository.js';

const FOCUSED = { 'a.test.js': "it.only('a', () => {});\n" };
const levels = (facts) => facts.warnings.map(({ level }) => level);

describe('the config', () => {
  it.each([
    ['{ "failon": "error" }', 'unknown key "failon" (did you mean "failOn"?)'],
    ['{ "failOn": "warn" }', 'did you mean "warning"?'],
    ['{ "rules": { "LARGE_FILES": "off" } }', 'did you mean "LARGE_FILE"?'],
    ['{ "rules": { "stale": "off" } }', 'did you mean "STALE_REFERENCE"?'],
    ['{ "team": [{ "paths": [], "message": "m", "patern": "x" }] }', '"team.0.patern" (did you mean "pattern"?)'],
    ['{ "team": [{ "paths": [], "message": "m", "pattern": "(" }] }', 'no valid regular expression'],
    ['{ "allow": [{ "id": "a" }] }', '"allow.0.why" is missing'],
    ['{ "ignore": "dist" }', '"ignore" must be array'],
    ['[]', 'must be an object'],
    ['{\n"strict": tru }', 'config.json:2: not valid JSON (invalid symbol)'],
    ['{ "team": [{ "paths": [], "message": "m", "remarks": "x" }] }', /unknown key "team.0.remarks"$/],
  ])('%s is refused with its cause', (text, cause) => {
    expect(salvageConfig(text, 'config.json').problem).toMatch(cause);
  });

  it('sets levels, from its own file in any encoding or from package.json', async () => {
    const config = '\ufeff{\r\n// ours\r\n"rules": { "TEST_WEAKENED": "error" },\r\n}';
    expect(levels(await factsOf({ '.change-facts.json': Buffer.from(config, 'utf16le') }, FOCUSED))).toEqual(['error']);
    expect(
      levels(await factsOf({ 'package.json': '{"change-facts":{"rules":{"TEST_WEAKENED":"off"}}}' }, FOCUSED)),
    ).toEqual([]);
  });

  it('counts ignored files without judging them, and overrides kinds', async () => {
    const facts = await factsOf(
      { '.change-facts.json': '{"ignore":["a.*"],"kinds":{"docs":["site/"]}}' },
      { ...FOCUSED, 'site/x.js': '1\n' },
    );
    expect(facts).toMatchObject({ warnings: [], files: [{ kind: 'test' }, { kind: 'docs' }] });
  });

  it('has a JSON Schema that matches it', () => {
    const shipped = JSON.parse(readFileSync(join(PROJECT, 'config.schema.json'), 'utf8'));
    expect(shipped).toEqual(toJsonSchema(configSchema, { ignoreActions: ['check'] }));
  });
});

describe('allow', () => {
  const allow = (repository) => repository.cli(['allow', '9f2c41d0', '--why', 'on purpose']);

  it('keeps comments and line endings, and is safe to repeat', () => {
    const repository = createRepository({ '.change-facts.json': '{\r\n\t// ours\r\n\t"strict": true\r\n}\r\n' });
    expect([allow(repository).status, allow(repository).status]).toEqual([0, 0]);
    const text = repository.read('.change-facts.json');
    expect(text).toContain('{\r\n\t// ours\r\n');
    expect(salvageConfig(text, '').config).toMatchObject({
      strict: true,
      allow: [{ id: '9f2c41d0', why: 'on purpose' }],
    });
  });

  it('writes to package.json where the config is there', () => {
    const repository = createRepository({ 'package.json': '{\n  "change-facts": {}\n}\n' });
    allow(repository);
    expect(JSON.parse(repository.read('package.json'))['change-facts'].allow).toHaveLength(1);
  });

  it('leaves a config alone whose bytes it could not write back', () => {
    const repository = createRepository();
    const bytes = Buffer.from('// Café\n{}\n', 'latin1');
    repository.write({ '.change-facts.json': bytes });
    expect(() => editConfig(repository.root, ['allow', -1], { id: 'a', why: 'b' })).toThrow('is not UTF-8');
    expect(readFileSync(repository.path('.change-facts.json'))).toEqual(bytes);
  });

  it('needs a reason, and leaves a broken config alone', () => {
    const repository = createRepository({ '.change-facts.json': '{ broken' });
    expect(repository.cli(['allow', '9f2c41d0']).stderr).toContain('--why');
    expect(allow(repository).status).toBe(2);
    expect(repository.read('.change-facts.json')).toBe('{ broken');
  });

  it('is also a comment on the line', async () => {
    expect(
      (await factsOf({ a: '' }, { 'a.test.js': "it.only('a', f); // change-facts:allow\n" })).warnings,
    ).toMatchObject([{ code: 'CHECK_WEAKENED', level: 'note' }]);
  });
});
