import { expect, test } from 'vitest';
import { changesBetween, integer, json, object, ref, specOf, string } from './specs.js';

const withOperation = (operation, rest) => specOf({ '/a': { post: operation } }, rest);
const query = (more) => ({ parameters: [{ name: 'q', in: 'query', schema: string, ...more }] });
const list = { type: 'array', items: string };
const body = (content, required) => ({ requestBody: { content, required } });
const ok = (response) => ({ responses: { 200: response } });
const header = (name, more) => ok({ headers: { [name]: { schema: integer, ...more } } });

test.each([
  [{}, query(), ['optional query parameter `q` was added']],
  [{}, query({ required: true }), ['! required query parameter `q` was added']],
  [query(), {}, ['! query parameter `q` was removed']],
  [query({ deprecated: true }), {}, ['deprecated query parameter `q` was removed']],
  [query(), query({ required: true }), ['! query parameter `q` became required']],
  [query({ in: 'header' }), query({ in: 'header', name: 'Q' }), []],
  [query(), query({ explode: false }), []],
  [query({ schema: list }), query({ schema: list, style: 'form', explode: true }), []],
  [
    query({ schema: list }),
    query({ schema: list, explode: false }),
    ['! query parameter `q` changed serialisation from exploded form to form'],
  ],
  [query(), query({ schema: list }), ['query parameter `q` now takes a list']],
  [query({ schema: integer }), query(), ['query parameter `q` changed type from integer to string']],
  [query(), query({ schema: integer }), ['! query parameter `q` changed type from string to integer']],
  [
    query({ schema: { default: 1 } }),
    query({ schema: { default: 2 } }),
    ['! query parameter `q` changed default from `1` to `2`'],
  ],
  [query(), query({ name: 'filter', schema: object({ q: string }) }), []],
  [{}, body(json(string), true), ['! required request body was added']],
  [body(json(string)), body(json(string), true), ['! request body became required']],
  [body(json(string)), {}, ['! request body was removed']],
  [
    body({ 'text/csv': {}, 'text/plain': {} }),
    body({ 'Text/Plain; charset=utf-8': {} }),
    ['! request body lost the media type `text/csv`'],
  ],
  [
    body({ 'image/png': {} }),
    body({ 'image/*': {} }),
    ['request body changed media type from `image/png` to `image/*`'],
  ],
  [
    body({ 'multipart/form-data': { encoding: { a: { explode: false } } } }),
    body({ 'multipart/form-data': {} }),
    ['! request body changed the encoding of `a`'],
  ],
  [ok({}), { responses: { 201: {} } }, ['! 200 response was removed', '201 response was added']],
  [ok({}), { responses: { '2XX': {} } }, []],
  [{ responses: { 404: {} } }, {}, ['404 response was removed']],
  [ok({ content: json(string) }), ok({}), ['! 200 response lost the media type `application/json`']],
  [header('ETag'), header('etag'), []],
  [header('ETag'), ok({}), ['! 200 response header `ETag` was removed']],
  [header('N', { required: true }), header('N'), ['! 200 response header `N` became optional']],
  [header('N'), header('N', { schema: string }), ['! 200 response header `N` changed type from integer to string']],
  [{}, { deprecated: true }, ['operation was deprecated']],
  [{ 'x-stability-level': 'alpha', ...query() }, { 'x-stability-level': 'alpha' }, ['query parameter `q` was removed']],
  [{ operationId: 'a' }, { operationId: 'b', summary: 'New words.' }, ['operationId changed from `a` to `b`']],
])('%j to %j', async (before, after, expected) => {
  expect(await changesBetween(withOperation(before), withOperation(after))).toEqual(expected);
});

const byId = (name) => ({ [`/a/{${name}}`]: { get: { parameters: [{ name, in: 'path', schema: string }] } } });
const under = (url, path = '/a') => specOf({ [path]: { get: {} } }, { servers: [{ url }] });
const hook = (schema) => specOf({}, { webhooks: { paid: { post: body(json(schema)) } } });

test.each([
  ['a removed operation', withOperation({}), specOf({}), ['! operation was removed']],
  ['a deprecated one', withOperation({ deprecated: true }), specOf({}), ['deprecated operation was removed']],
  [
    'one with a sunset date',
    withOperation({ deprecated: true, 'x-sunset': '2030-01-01' }),
    specOf({}),
    ['! operation was removed; it was promised until `2030-01-01`'],
  ],
  ['a renamed path parameter', specOf(byId('id')), specOf(byId('key')), []],
  ['a parameter moved to its path', withOperation(query()), specOf({ '/a': { ...query(), post: {} } }), []],
  ['another host', under('https://a.example/v1'), under('https://b.example/v1/'), []],
  ['another base path', under('/v1'), under('/v2'), ['! base path changed from `/v1` to `/v2`']],
  ['a prefix moved to the server', under('/', '/v1/a'), under('/v1'), []],
  ['a looser webhook', hook({ enum: [1] }), hook({ enum: [1, 2] }), ['! request body gained the enum value `2`']],
])('%s', async (_name, before, after, expected) => {
  expect(await changesBetween(before, after)).toEqual(expected);
});

const key = { type: 'apiKey', in: 'header', name: 'X-Key' };
const oauth = (flows) => ({ type: 'oauth2', flows });
const secured = (security, securitySchemes = { key, oauth: oauth({ implicit: {} }) }) =>
  withOperation({}, { security, components: { securitySchemes } });

test.each([
  [secured([]), secured([{ key: [] }]), ['! security now requires `key`']],
  [secured([]), secured([{ key: [] }, {}]), ['security changed from none to `key` or none']],
  [secured([{ key: [] }]), secured([]), ['security changed from `key` to none']],
  [
    secured([{ key: [] }, { oauth: [] }]),
    secured([{ oauth: [] }]),
    ['! security no longer accepts `key`; it requires `oauth`'],
  ],
  [secured([{ oauth: ['a'] }]), secured([{ oauth: ['b', 'a'] }]), ['! security now requires the scope `b`']],
  [secured([{ key: [] }]), secured([{ token: [] }], { token: key }), ['security changed from `key` to `token`']],
  [
    secured([{ key: [] }]),
    secured([{ key: [] }], { key: { ...key, in: 'query' } }),
    ['! security scheme `key` changed from API key in header x-key to API key in query X-Key'],
  ],
  [
    secured([{ oauth: [] }]),
    secured([{ oauth: [] }], { oauth: oauth({ password: {} }) }),
    ['! security scheme `oauth` lost the `implicit` flow'],
  ],
])('security case %#', async (before, after, expected) => {
  expect(await changesBetween(before, after)).toEqual(expected);
});

const swagger = (required = false) => ({
  swagger: '2.0',
  basePath: '/v1',
  produces: ['application/json'],
  security: [{ login: [] }],
  securityDefinitions: { login: { type: 'basic' } },
  paths: {
    '/a': {
      put: {
        parameters: [
          { name: 'pet', in: 'body', schema: { $ref: '#/definitions/Pet' } },
          { name: 'tags', in: 'query', ...list },
        ],
        responses: { 200: { schema: { $ref: '#/definitions/Pet' }, headers: { Count: integer } } },
      },
      post: {
        consumes: ['multipart/form-data'],
        parameters: [{ name: 'photo', in: 'formData', type: 'file', required }],
      },
    },
  },
  definitions: { Pet: object({ name: { ...string, 'x-nullable': true } }) },
});

test('Swagger 2.0 converted to OpenAPI 3 has not changed', async () => {
  const put = {
    ...query({ name: 'tags', schema: list, explode: false }),
    ...body(json(ref('Pet'))),
    ...ok({ content: json(ref('Pet')), headers: { Count: { schema: integer } } }),
  };
  const post = body({ 'multipart/form-data': { schema: object({ photo: { ...string, format: 'binary' } }) } });
  const components = {
    schemas: { Pet: object({ name: { type: ['string', 'null'] } }) },
    securitySchemes: { login: { type: 'http', scheme: 'Basic' } },
  };
  const servers = [{ url: 'https://example.com/v1' }];
  expect(
    await changesBetween(
      swagger(),
      specOf({ '/a': { put, post } }, { servers, components, security: [{ login: [] }] }),
    ),
  ).toEqual([]);
});

test("a Swagger form's field that became required is one change", async () => {
  expect(await changesBetween(swagger(), swagger(true))).toEqual(['! request body property `photo` became required']);
});
