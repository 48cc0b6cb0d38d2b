// One edit for each way in which a spec can break. Past 19 of them, one finding's id hashes all the rest.
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const content = (schema, type = 'application/json', rest = {}) => ({ content: { [type]: { schema, ...rest } } });
const text = { type: 'string' };
const number = { type: 'number' };
const list = { type: 'array', items: text };
const object = (properties, rest) => ({ type: 'object', properties, ...rest });
const union = (discriminator) => ({ oneOf: [ref('Cat'), ref('Dog')], discriminator });
const mapped = (mapping) => union({ propertyName: 'kind', mapping });
const query = (rest) => ({ parameters: [{ name: 'q', in: 'query', schema: text, ...rest }] });
const responds = (response) => ({ responses: { 200: response } });
const form = (encoding) => ({ requestBody: content(object({ a: list }), 'multipart/form-data', { encoding }) });

/** Each is tried as a request body and as a response, in both directions. */
const SCHEMAS = [
  [text, number],
  [text, { ...text, format: 'uuid' }],
  [text, { ...text, nullable: true }],
  [text, { ...text, maxLength: 5, pattern: '^a' }],
  [
    { ...number, minimum: 1, multipleOf: 2 },
    { ...number, exclusiveMinimum: 2, multipleOf: 3 },
  ],
  [text, { ...text, enum: ['a', 'b', 'c', 'd'] }],
  [{ enum: ['a'] }, { enum: ['a', 'b', '1'] }],
  [{ enum: ['a'] }, { enum: ['b'] }],
  [list, { ...list, uniqueItems: true, items: number }],
  [object({ a: text }), object({ a: text, b: text }, { required: ['a', 'b'], additionalProperties: false })],
  [
    object({ a: text, b: text }, { required: ['a'] }),
    object({ a: { ...text, readOnly: true }, b: { ...text, writeOnly: true } }, { required: ['a'] }),
  ],
  [
    object({}),
    object({}, { not: { required: ['a'] }, patternProperties: { '^x': text }, dependentRequired: { a: ['b'] } }),
  ],
  [
    { ...text, contentEncoding: 'base64' },
    { ...text, contentEncoding: 'base32' },
  ],
  [{ oneOf: [text, number] }, { oneOf: [text, number, ref('Cat'), object({ a: text })] }],
  [object({ a: text, b: text }), { oneOf: [object({ a: text }), object({ b: text })] }],
  [union({ propertyName: 'kind' }), union({ propertyName: 'sort' })],
  [mapped({ c: 'Cat', d: 'Dog' }), mapped({ c: 'Dog', d: 'Cat', e: 'Cat' })],
  [ref('Cat'), ref('Dog')],
];

/** Each is tried in both directions. */
const OPERATIONS = [
  ...SCHEMAS.map((pair) => pair.map((schema) => ({ requestBody: content(schema), ...responds(content(schema)) }))),
  [{}, query({ required: true })],
  [query({ allowEmptyValue: true }), query({ required: true })],
  [query({ schema: list }), query({ schema: list, explode: false })],
  [query({ schema: { ...text, default: 'a' } }), query({ schema: { ...text, default: 'b' } })],
  [query({ deprecated: true, 'x-sunset': '2030-01-01' }), {}],
  [{}, { requestBody: { required: true, ...content(text) } }],
  [{ requestBody: content(text) }, { requestBody: { required: true, ...content(text, 'text/plain') } }],
  [form({}), form({ a: { explode: false } })],
  [responds(content(text)), responds({})],
  [responds({}), { responses: { 201: {} } }],
  [responds({ headers: { A: { schema: text }, B: { required: true } } }), responds({ headers: { B: {} } })],
  [
    { deprecated: true, 'x-sunset': '2030-01-01' },
    { deprecated: true, 'x-stability-level': 'beta' },
  ],
  [{}, { security: [{ key: [] }] }],
  [{ security: [{ key: [] }] }, { security: [{ oauth: ['read'] }] }],
  [{ security: [{ oauth: ['read'] }] }, { security: [{ oauth: ['read', 'write'] }] }],
];

const specOf = (title, paths, rest) =>
  JSON.stringify({ openapi: '3.1.0', info: { title, version: '1' }, paths, ...rest }, null, 1);

function everyEdit(isNew) {
  const paths = OPERATIONS.flatMap((pair, index) => [
    [`/forth${index}`, { post: pair[Number(isNew)] }],
    [`/back${index}`, { post: pair[Number(!isNew)] }],
  ]);
  const scopes = isNew ? { write: '' } : { read: '', write: '' };
  const flows = { password: { tokenUrl: isNew ? '/b' : '/a', scopes }, ...(!isNew && { implicit: {} }) };
  return specOf('Every edit', Object.fromEntries(paths), {
    components: {
      schemas: { Cat: object({ lives: number }), Dog: object({ tricks: list }) },
      securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'Key' }, oauth: { type: 'oauth2', flows } },
    },
  });
}

function shop(isNew) {
  const user = { get: responds(content(ref('User'))) };
  const old = !isNew && { '/carts': { get: {}, post: {} }, '/orders': { delete: {} } };
  return specOf(
    'Shop',
    { '/me': user, '/users/{id}': user, '/keys': { get: { security: [{ a: [] }, { b: [] }] } }, ...old },
    {
      servers: [{ url: isNew ? '/v2' : '/v1' }],
      components: {
        schemas: { User: object(isNew ? {} : { email: text }) },
        securitySchemes: {
          a: { type: 'http', scheme: isNew ? 'bearer' : 'basic' },
          ...(!isNew && { b: { type: 'mutualTLS' } }),
        },
      },
    },
  );
}

export const API = [false, true].map((isNew) => ({
  'every/openapi.json': everyEdit(isNew),
  'shop/openapi.json': shop(isNew),
  'old/openapi.json': isNew ? null : specOf('Old', { '/legacy': { get: {} } }),
}));
