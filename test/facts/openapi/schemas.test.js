import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changesBetween, compareTrees, integer, json, object, ref, specOf, string } from './specs.js';

const cat = object({ kind: { const: 'cat' }, lives: integer }, ['kind']);
const dog = object({ kind: { const: 'dog' }, tricks: string }, ['kind']);
const schemas = { Cat: cat, Dog: dog, Name: string, Base: object({ id: string }, ['id']) };

function specWith(schema, components = schemas) {
  const paths = {
    '/in': { post: { requestBody: { content: json(schema) }, responses: {} } },
    '/out': { get: { responses: { 200: { content: json(schema) } } } },
  };
  return specOf(paths, { components: { schemas: components } });
}

async function brokenBy(before, after) {
  const { breaks, skipped } = await compareTrees({ 'a.json': specWith(before) }, { 'a.json': specWith(after) });
  expect(skipped).toEqual([]);
  return [...new Set(breaks.flatMap(({ affects }) => affects))].sort();
}

describe.each([
  ['an integer for a number', { type: 'number' }, integer],
  ['fewer types', { type: ['string', 'integer'] }, string],
  ['a type where there was none', {}, object({ a: string })],
  ['not nullable, 3.0', { ...string, nullable: true }, string],
  ['not nullable, 3.1', { type: ['string', 'null'] }, string],
  ['not nullable, as a union', { anyOf: [ref('Cat'), { type: 'null' }] }, ref('Cat')],
  ['a smaller format', { ...integer, format: 'int64' }, { ...integer, format: 'int32' }],
  ['a format', string, { ...string, format: 'uuid' }],
  ['an enum', string, { ...string, enum: ['a'] }],
  ['fewer enum values', { enum: ['a', 'b'] }, { const: 'a' }],
  ['a required property', object({ a: string }), object({ a: string }, ['a'])],
  ...['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties', 'minContains'].flatMap((key) => [
    [`a higher ${key}`, { [key]: 2 }, { [key]: 3 }],
    [`a new ${key}`, {}, { [key]: 3 }],
  ]),
  ...['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties', 'maxContains'].flatMap((key) => [
    [`a lower ${key}`, { [key]: 3 }, { [key]: 2 }],
    [`a new ${key}`, {}, { [key]: 0 }],
  ]),
  ['an exclusive bound, 3.0', { maximum: 5 }, { maximum: 5, exclusiveMaximum: true }],
  ['a coarser multipleOf', { multipleOf: 0.01 }, { multipleOf: 0.1 }],
  ['unique items', { type: 'array' }, { type: 'array', uniqueItems: true }],
  ['stricter items', { items: { type: 'number' } }, { items: integer }],
  ['a stricter tuple', { prefixItems: [string, {}] }, { prefixItems: [string, integer] }],
  ['stricter map values', { additionalProperties: { type: 'number' } }, { additionalProperties: integer }],
  ['one more allOf member', { allOf: [ref('Name')] }, { allOf: [ref('Name'), { maxLength: 3 }] }],
  ['one oneOf branch less', { oneOf: [ref('Cat'), ref('Dog')] }, { oneOf: [ref('Dog')] }],
  ['one anyOf branch less', { anyOf: [string, cat, dog] }, { anyOf: [dog, string] }],
  ['a stricter branch', { oneOf: [cat, dog] }, { oneOf: [dog, { ...cat, required: ['kind', 'lives'] }] }],
  ['a wider not', { not: { enum: ['a'] } }, { not: { enum: ['a', 'b'] } }],
  ['a dependent requirement', {}, { dependentRequired: { a: ['b'] } }],
])('%s', (_name, wide, narrow) => {
  test('breaks requests, and the reverse breaks responses', async () => {
    expect(await brokenBy(wide, narrow)).toEqual(['request']);
    expect(await brokenBy(narrow, wide)).toEqual(['response']);
  });
});

const pets = (discriminator) => ({ oneOf: [ref('Cat'), ref('Dog')], discriminator });
const both = ['request', 'response'];

test.each([
  ['another type', string, integer, both],
  ['a removed property', object({ a: string, constructor: string }), object({ a: string }), both],
  ['a new optional property', object({}), object({ a: string }), []],
  ['a new required property', object({}), object({ a: string }, ['a']), ['request']],
  ['a new required readOnly property', object({}), object({ a: { readOnly: true } }, ['a']), []],
  ['a removed writeOnly property', object({ a: { writeOnly: true } }), object({}), ['request']],
  ['a property that became readOnly', object({ a: {} }), object({ a: { readOnly: true } }), ['request']],
  ['a property that became writeOnly', object({ a: {} }), object({ a: { writeOnly: true } }), ['response']],
  [
    'a required property that stopped being readOnly',
    object({ a: { readOnly: true } }, ['a']),
    object({ a: {} }, ['a']),
    ['request'],
  ],
  ['a closed object', object({}), { ...object({}), additionalProperties: false }, ['request']],
  ['an opened object', { ...object({}), additionalProperties: false }, object({}), []],
  ['a new pattern', string, { ...string, pattern: '^a' }, ['request']],
  ['a pattern that allows anything', { pattern: '^a' }, { pattern: '.*' }, []],
  ['a longer extensible enum', { 'x-extensible-enum': ['a'] }, { 'x-extensible-enum': ['a', 'b'] }, []],
  [
    'a branch that another covers',
    { anyOf: [{ ...string, enum: ['a'] }, string] },
    { anyOf: [string, { ...string, enum: ['a', 'b'] }] },
    [],
  ],
  ['another discriminator', pets({ propertyName: 'kind' }), pets({ propertyName: 'type' }), both],
  [
    'another discriminator value',
    pets({ propertyName: 'kind' }),
    pets({ propertyName: 'kind', mapping: { cat: 'Cat' } }),
    both,
  ],
])('%s', async (_name, before, after, broken) => {
  expect(await brokenBy(before, after)).toEqual(broken);
});

test.each([
  ['a move into components', cat, ref('Cat')],
  [
    'a split with allOf',
    object({ id: string, a: string }, ['a', 'id']),
    { allOf: [ref('Base'), object({ a: string }, ['a'])] },
  ],
  ['a description beside a $ref', ref('Cat'), { allOf: [ref('Cat')], description: 'A cat.' }],
  ['nullable in 3.0 and 3.1', { allOf: [ref('Cat')], nullable: true }, { oneOf: [{ type: 'null' }, ref('Cat')] }],
  ['a list of types and a union', { type: ['string', 'integer'] }, { anyOf: [integer, string] }],
  ['an enum and a union of constants', { ...string, enum: ['a', 'b'] }, { oneOf: [{ const: 'b' }, { const: 'a' }] }],
  ['regrouped branches', { oneOf: [cat, dog, string] }, { oneOf: [string, { oneOf: [ref('Dog'), ref('Cat')] }] }],
  ['an exclusive bound in 3.0 and 3.1', { minimum: 1, exclusiveMinimum: true }, { exclusiveMinimum: 1 }],
  ['the same integers', { ...integer, exclusiveMinimum: 0 }, { ...integer, minimum: 1 }],
  ['what was implied', { properties: { a: string } }, object({ a: { ...string, minLength: 0 } })],
  ['an example that looks like a reference', string, { ...string, example: { $ref: 'nowhere.json' } }],
])('sees no change in %s', async (_name, one, other) => {
  expect(await changesBetween(specWith(one), specWith(other))).toEqual([]);
  expect(await changesBetween(specWith(other), specWith(one))).toEqual([]);
});

test('names the component that was edited, once, whoever inherits from it', async () => {
  const family = (base) => ({ Base: base, A: { allOf: [ref('Base'), cat] }, B: { allOf: [ref('Base'), dog] } });
  const [before, after] = [string, integer].map((id) =>
    specWith(object({ a: ref('A'), b: ref('B') }), family(object({ id }))),
  );
  expect((await compareTrees({ 'a.json': before }, { 'a.json': after })).breaks).toMatchObject([
    { detail: '`Base.id` changed type from string to integer', operations: ['POST /in', 'GET /out'], affects: both },
  ]);
});

test("follows a discriminator's mapping to subtypes that no union lists", async () => {
  const pet = {
    ...object({ kind: string }),
    discriminator: { propertyName: 'kind', mapping: { cat: ref('Cat').$ref } },
  };
  const [before, after] = [{ lives: integer }, {}].map((own) =>
    specWith(ref('Pet'), { Pet: pet, Cat: { allOf: [ref('Pet'), object(own)] } }),
  );
  expect(await changesBetween(before, after)).toEqual([
    '! response: `Cat.lives` was removed',
    '! request: `Cat.lives` was removed',
  ]);
});

test('follows a long cycle in which every schema is used twice', async () => {
  const ring = (leaf) => {
    const link = (index) =>
      object({ a: ref(`S${(index + 1) % 3000}`), b: ref(`S${(index + 1) % 3000}`), ...(index === 2999 && { leaf }) });
    return specWith(
      ref('S0'),
      Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`S${index}`, link(index)])),
    );
  };
  expect(await changesBetween(ring(string), ring({ ...string, maxLength: 1 }))).toEqual([
    '! request: `S2999.leaf` now has maxLength 1',
    'response: `S2999.leaf` now has maxLength 1',
  ]);
});

test('refuses unions that multiply each other', async () => {
  const product = (extra) => specWith({ ...extra, allOf: Array.from({ length: 30 }, () => ({ oneOf: [cat, dog] })) });
  expect(await changesBetween(product({}), product({ minProperties: 1 }))).toEqual([
    expect.stringContaining('more than 2000 alternatives'),
  ]);
});

const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(string, integer, ref('Cat'), ref('Dog'), { enum: ['a', 'b'] }, { type: 'null' }, {}, true, false),
    fc.record({
      properties: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('schema')),
      required: fc.subarray(['a', 'b']),
    }),
    fc.record({ items: tie('schema') }),
    fc.dictionary(fc.constantFrom('oneOf', 'anyOf'), fc.array(tie('schema'), { maxLength: 3 }), { maxKeys: 1 }),
  ),
}));

test('no schema breaks when it moves into components', async () => {
  const moves = async (value) => {
    expect(await changesBetween(specWith(value), specWith(ref('Moved'), { ...schemas, Moved: value }))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(schema, moves), { seed: 5, numRuns: 200 });
});

test('any value can stand in any keyword', async () => {
  const keyword = fc.constantFrom(
    ...'type enum const properties required items allOf oneOf not discriminator minimum multipleOf pattern prefixItems dependentRequired patternProperties additionalProperties'.split(
      ' ',
    ),
  );
  const invalid = fc.dictionary(keyword, fc.oneof(fc.jsonValue({ maxDepth: 2 }), schema));
  await fc.assert(
    fc.asyncProperty(invalid, invalid, async (a, b) => void (await brokenBy(a, b))),
    { seed: 5, numRuns: 300 },
  );
});
