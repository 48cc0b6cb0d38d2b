import { describe, expect, test } from 'vitest';
import { gatherContext } from '../../src/context/index.js';
import { renderBlock } from '../../src/context/render.js';
import { contextIn } from '../support/context.js';
import { stagedChange } from '../support/drafts.js';
import { analysisInMemory } from '../support/memory.js';
import { createRepository } from '../support/repository.js';

const price = (parameters) => `export function formatPrice(${parameters}) {\n  return String(amount);\n}\n`;

test('commit gives files with their symbols, dependency moves, the convention and a team checklist', async () => {
  const manifest = (express) => JSON.stringify({ dependencies: { express } });
  const repository = stagedChange(
    {
      'src/price.ts': price('amount: number'),
      'package.json': manifest('4.21.2'),
      '.commitlintrc.json': JSON.stringify({ extends: ['@commitlint/config-conventional'] }),
      '.change-facts.json': JSON.stringify({ team: [{ paths: ['src/'], message: 'Prices', checklist: 'money.md' }] }),
    },
    { 'src/price.ts': price('amount: number, currency: string'), 'package.json': manifest('5.1.0') },
  );
  const block = await contextIn(repository, 'commit');
  expect(block).toContain('2 files changed, +2 -2\nCommit convention\n  Conventional Commits');
  expect(block).toMatch(/modified src\/price\.ts {2}\+1 -1 source\n {4}modified function formatPrice .*`currency`/);
  expect(block).toContain('was: export function formatPrice(amount: number)');
  expect(block).toMatch(/`express` 4\.21\.2 → 5\.1\.0 \(major\)/);
  expect(block).toContain('Checklist for this change: money.md');
});

test('types sets a changed type beside its literals, mocks and fixtures, without their values', async () => {
  const user = (fields) => `export interface User {\n  id: number;\n${fields}}\n`;
  const repository = stagedChange(
    {
      'src/user.ts': user('  nick: string;\n'),
      'src/admin.ts':
        "import type { User as U } from './user';\nexport const admin: U = { id: 1, email: 'private' };\n",
      'src/user.test.ts': "const mockUser = { id: 2, nick: 'ann' };\n",
      'fixtures/user.json': '{ "id": 3 }\n',
    },
    { 'src/user.ts': user('  email: string;\n') },
  );
  const block = await contextIn(repository, 'types');
  expect(block).toContain(
    '3 literals, 2 mismatched\n  id: number\n  email: string  [added]\n  nick: string  [removed]',
  );
  expect(block).toMatch(/src\/user\.test\.ts:1 .*missing: email.*extra: nick/);
  expect(block).toMatch(/fixtures\/user\.json.*missing: email/);
  expect(block).toMatch(/src\/admin\.ts:2 .*complete\n +\{ id: number, email: string \}/);
  expect(block).not.toContain('private');
  await expect(contextIn(repository, 'types', 'Usre')).rejects.toThrow('did you mean User?');
});

describe('api', () => {
  const spec = (roles) => `openapi: 3.0.3
info: { title: Shop, version: '1' }
paths:
  /health:
    get: { responses: { '204': { description: Up } } }
  /users/{id}:
    get:
      operationId: getUser
      parameters: [{ name: id, in: path, required: true, schema: { type: string, format: uuid } }]
      responses:
        '200':
          description: The user
          content: { application/json: { schema: { $ref: '#/components/schemas/User' } } }
components:
  schemas:
    User:
      type: object
      required: [role]
      properties:
        role: { type: string, enum: [${roles}], description: What they may do }
        email: { type: string, example: ann@example.com }
        boss: { $ref: '#/components/schemas/User' }
`;
  const changed = () => stagedChange({ 'openapi.yaml': spec('admin') }, { 'openapi.yaml': spec('admin, guest') });

  test('gives the changed operation with enums, descriptions and examples, through a cycle', async () => {
    const block = await contextIn(changed(), 'api');
    for (const part of ['GET /users/{id} (getUser)', 'uuid', 'guest', 'What they may do', 'ann@example.com', 'boss'])
      expect(block).toContain(part);
    expect(block).not.toContain('/health');
  });

  test('finds an operation by id, route or request', async () => {
    const repository = changed();
    for (const name of ['getUser', 'get /users/:id', '/users/42'])
      expect(await contextIn(repository, 'api', name)).toContain('GET /users/{id}');
    await expect(contextIn(repository, 'api', 'getUsers')).rejects.toThrow('did you mean getUser?');
  });
});

describe('callers', () => {
  test('follows imports to each call, marks the stale ones, and leaves out a namesake', async () => {
    const repository = stagedChange(
      {
        'src/price.ts': price('amount: number'),
        'src/cart.ts': "import { formatPrice as show } from './price';\nexport const label = show(\n  5,\n);\n",
        'src/other.ts': 'function formatPrice() {}\nformatPrice();\n',
      },
      { 'src/price.ts': price('amount: number, currency: string') },
    );
    const block = await contextIn(repository, 'callers');
    expect(block).toMatch(/src\/cart\.ts:2 {2}export const label = show\(5\); {2}\[STALE: .*currency/);
    expect(block).not.toContain('other.ts');
  });

  test.each([
    ['renamed', { 'src/price.ts': price('amount: number').replace('formatPrice', 'showPrice') }],
    ['removed', { 'src/price.ts': 'export const rate = 1;\n' }],
  ])('lists the calls behind the broken import of a %s function', async (fate, after) => {
    const cart = "import { formatPrice as show } from './price';\nexport const label = show(5);\n";
    const repository = stagedChange({ 'src/price.ts': price('amount: number'), 'src/cart.ts': cart }, after);
    expect(await contextIn(repository, 'callers', 'formatPrice')).toContain(
      `src/cart.ts:2  export const label = show(5);  [STALE: was ${fate}`,
    );
  });

  test('goes by name where imports are not followed, without what plainly means something else', async () => {
    const repository = createRepository({
      'src/commit.rs': 'impl Commit {\n    pub fn from(id: u8) -> Self { todo!() }\n}\n',
      'src/main.rs': 'fn main() {\n    Commit::from(1);\n    String::from("a");\n    let from = 1;\n}\n',
      'app/users.rb': 'class Users\n  def show; end\nend\n',
      'app/view.rb': 'users.show\nview == :show\n',
    });
    const linesOf = async (name) =>
      (await contextIn(repository, 'callers', name)).match(/\S+:\d+(?= .*\[by name only)/g);
    expect(await linesOf('Commit::from')).toEqual(['src/main.rs:2']);
    expect(await linesOf('Users#show')).toEqual(['app/view.rb:1']);
  });
});

test('layout gives folders and packages, with the changed parts marked', async () => {
  const repository = stagedChange(
    { 'packages/ui/package.json': '{ "name": "@shop/ui" }', 'packages/ui/a.ts': 'a();\n', 'docs/a.md': 'a\n' },
    { 'packages/ui/b.ts': 'b();\n' },
  );
  expect((await contextIn(repository, 'layout')).split('\n').slice(2, -2)).toEqual([
    './  4 files  [1 changed]',
    '  docs/  1 file (.md)',
    '  packages/ui/  3 files (.ts)  package @shop/ui  [1 changed]',
    '    b.ts  [added]',
  ]);
  expect(await contextIn(repository, 'layout', 'docs')).not.toContain('packages');
});

describe('in memory', () => {
  const contextOf = async (before, after, topic, name) =>
    renderBlock(await gatherContext(topic, name, await analysisInMemory(before, after)), 8000).text;
  const spec = (version, operation, more = {}) =>
    JSON.stringify({
      openapi: '3.1.0',
      info: { title: 'Shop', version },
      paths: { '/a': { post: operation } },
      ...more,
    });
  const answering = (description) => ({ responses: { 200: { description } } });

  test.each([
    ['spec/api.json', '1', '.schema/api.json', '1'],
    ['spec/api.json', '1', 'archive/api.json', '2'],
    ['spec/openapi.json', '1', 'openapi.old.json', '1'],
    ['z/api.json', '1.10.0', 'a/api.json', 'v1.9'],
  ])('api gives %s at %s, and only names its copy %s at %s', async (live, version, stale, oldVersion) => {
    const files = { [live]: spec(version, answering('Fresh')), [stale]: spec(oldVersion, answering('Stale')) };
    const block = await contextOf(files, {}, 'api', 'POST /a');
    expect(block).toContain('Fresh');
    expect(block).not.toContain('Stale');
    expect(block).toContain(`ask for "${stale}:POST /a"`);
    expect(await contextOf(files, {}, 'api', `${stale}:POST /a`)).toContain('Stale');
  });

  test('api offers the operations where none changed, and shows one that was removed', async () => {
    const files = { 'api.json': spec('1', { operationId: 'make', deprecated: true, ...answering('OK') }) };
    expect(await contextOf(files, {}, 'api')).toContain('Operations of api.json\n  POST /a (make) deprecated');
    expect(await contextOf({}, {}, 'api')).toContain('No OpenAPI operation');
    expect(await contextOf(files, { 'api.json': spec('1') }, 'api')).toContain('[as it was before the change]');
  });

  test('api describes security, bodies, headers and composed schemas', async () => {
    const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
    const json = (schema, more) => ({ content: { 'application/json': { schema, ...more } } });
    const operation = {
      summary: 'Adopts a pet',
      security: [{ oauth: ['write'] }, {}],
      parameters: [
        {
          name: 'tags',
          in: 'query',
          deprecated: true,
          example: 'calm',
          schema: { type: 'array', items: { type: 'string' } },
        },
      ],
      requestBody: {
        required: true,
        ...json({ oneOf: [ref('Cat'), { type: 'null' }] }, { examples: { one: { value: { name: 'Tom' } } } }),
      },
      responses: {
        201: { description: 'Made', headers: { Location: { schema: { type: 'string' } } } },
        404: { $ref: 'gone.json#/NotFound' },
      },
    };
    const components = {
      securitySchemes: { oauth: { type: 'oauth2', flows: {} } },
      schemas: {
        Pet: { type: 'object', required: ['name'], properties: { name: { type: 'string', maxLength: 20 } } },
        Cat: {
          allOf: [
            ref('Pet'),
            {
              properties: {
                lives: { type: 'integer', default: 9, readOnly: true },
                toys: { type: 'object', additionalProperties: { type: 'number' } },
              },
            },
          ],
        },
      },
    };
    expect(
      await contextOf({ 'api.json': spec('1', operation, { components }) }, {}, 'api', '/a'),
    ).toMatchInlineSnapshot(`
      "[CONTEXT_START:api]
      commit: none  trace:   source: staged
      POST /a  api.json:1
        # Adopts a pet
        security: oauth2 (write) or none
        query tags: array of string, deprecated
          example: "calm"
        request body (required) application/json: object, nullable
          lives: integer, readOnly, default 9
          toys: object
            (any key): number
          name: string, required, maxLength 20
          example one: {"name":"Tom"}
        response 201: no body
          # Made
          header Location: string
        response 404: unknown (gone.json#/NotFound)
      Not examined
        api.json: $ref gone.json#/NotFound could not be followed
      [CONTEXT_END]
      "
    `);
  });

  test('layout takes a folder in any spelling, and offers the nearest', async () => {
    const files = { 'app/src/a.ts': 'a();\n', 'app/go.mod': 'module shop\n', 'app/src/b.ts': 'b();\n' };
    const block = await contextOf(files, { 'app/src/b.ts': null }, 'layout', '.\\app\\');
    expect(block).toMatch(/app\/ {2}2 files {2}package shop.*b\.ts {2}\[deleted\]/s);
    await expect(contextOf(files, {}, 'layout', 'src')).rejects.toThrow('did you mean app/src?');
  });

  test('commit tells renames, additions and formatting apart', async () => {
    const block = await contextOf(
      { 'a.ts': 'export function one() {\n  return compute(1, 2, 3);\n}\n', 'b.ts': 'run(1)\n', 'c.md': 'c\n' },
      {
        'a.ts': 'export function two() {\n  return compute(1, 2, 3);\n}\nexport const three = () => 3;\n',
        'b.ts': 'run( 1 );\n',
        'c.md': null,
        'd.md': 'c\n',
      },
      'commit',
    );
    for (const part of [
      'function one -> two',
      'added function three',
      'renamed c.md -> d.md',
      'comments or formatting only',
    ])
      expect(block).toContain(part);
  });

  test('commit says which code it has no parser for', async () => {
    expect(await contextOf({}, { 'a.ex': 'def a do\nend\n' }, 'commit')).toContain(
      'no parser for the symbols of 1 changed file (.ex)',
    );
  });
});
