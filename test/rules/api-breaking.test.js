import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { integer, json, object, ref, specOf, string } from '../facts/openapi/specs.js';
import { factsOf, findingsOf } from '../support/repository.js';

function usersSpec(user, count = 1) {
  const item = () => ({ get: { responses: { 200: { content: json(user.$ref ? user : ref('User')) } } } });
  const paths = Object.fromEntries(Array.from({ length: count }, (_, index) => [`/users${index}`, item()]));
  return dump(specOf(paths, { components: { schemas: { User: user } } }), { noRefs: true });
}

const [user, retyped] = [object({ id: string }), object({ id: integer })];

test('one schema used by 40 operations gives one finding, with its line', async () => {
  const after = usersSpec(retyped, 40);
  const facts = await factsOf({ 'service.yml': usersSpec(user, 40) }, { 'service.yml': after });
  expect(facts.api).toHaveLength(40);
  expect(facts.api[0]).toEqual({
    path: 'service.yml',
    operation: 'GET /users0',
    breaking: true,
    message: 'response: `User.id` changed type from string to integer',
  });
  expect(facts.warnings.filter(({ code }) => code === 'API_BREAKING')).toMatchObject([
    {
      level: 'warning',
      path: 'service.yml',
      line: after.split('\n').findIndex((line) => line.includes('integer')) + 1,
      message: expect.stringMatching(/^`User.id` changed type .* 40 operations/),
    },
  ]);
});

test('a file that two specs refer to gives one finding, also with a BOM and CRLF', async () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const spec = saved(usersSpec({ $ref: 'user.yaml' }));
  const before = { 'a.yaml': spec, 'b.YML': spec.replace('users0', 'people'), 'user.yaml': saved(dump(user)) };
  expect(await findingsOf('API_BREAKING', before, { 'user.yaml': saved(dump(retyped)) })).toMatchObject([
    { path: 'user.yaml', line: 4, message: expect.stringContaining('GET /users0, GET /people') },
  ]);
});

test('many edits are summarised', async () => {
  const wide = object(Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`field${index}`, string])));
  const findings = await findingsOf('API_BREAKING', { 'a.yaml': usersSpec(wide) }, { 'a.yaml': usersSpec(user) });
  expect(findings).toHaveLength(20);
  expect(findings.map(({ message }) => message)).toContain('11 more breaking changes affect 1 operation');
});

test('operations removed from several specs of one API give one finding', async () => {
  const specs = (count) => ({ 'client/api/a.yaml': usersSpec(user, count), 'spec/a.yaml': usersSpec(user, count) });
  expect(await findingsOf('API_BREAKING', specs(3), specs(1))).toMatchObject([
    {
      path: 'spec/a.yaml',
      message: '2 operations were removed: GET /users1, GET /users2',
      related: [{ path: 'client/api/a.yaml' }],
    },
  ]);
});

test('the id does not depend on the line', async () => {
  const idOf = async (prefix) =>
    (await findingsOf('API_BREAKING', { 'a.yaml': usersSpec(user) }, { 'a.yaml': prefix + usersSpec(retyped) }))[0].id;
  expect(await idOf('# A comment\n---\n')).toBe(await idOf(''));
});

test.each([
  ['an addition', 'a.yaml', { 'a.yaml': usersSpec(object({ id: string, name: string }), 2) }],
  ['a move', 'a.yaml', { 'a.yaml': null, 'docs/b.yaml': usersSpec(user) }],
  ['what a test generates', 'test/a.yaml', { 'test/a.yaml': usersSpec(retyped) }],
  ['a fixture', 'test/fixtures/a.yaml', { 'test/fixtures/a.yaml': usersSpec(retyped) }],
])('is silent on %s', async (_name, path, after) => {
  expect(await findingsOf('API_BREAKING', { [path]: usersSpec(user) }, after)).toEqual([]);
});

test('a schema that several specs each hold gives one finding, but like edits to other operations do not', async () => {
  const specs = (schema, required) =>
    Object.fromEntries(
      ['admin', 'public'].map((name) => {
        const get = {
          parameters: [{ name: 'q', in: 'query', required }],
          responses: { 200: { content: json(ref('User')) } },
        };
        return [`${name}.yaml`, dump(specOf({ [`/${name}`]: { get } }, { components: { schemas: { User: schema } } }))];
      }),
    );
  expect(await findingsOf('API_BREAKING', specs(user, false), specs(retyped, true))).toMatchObject([
    { path: 'admin.yaml', message: 'GET /admin: query parameter `q` became required' },
    { message: expect.stringMatching(/^`User.id` .* GET \/admin, GET \/public$/), related: [{ path: 'public.yaml' }] },
    { path: 'public.yaml', message: 'GET /public: query parameter `q` became required' },
  ]);
});
