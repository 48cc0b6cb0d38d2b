// The CPU time of comparing two versions of a 5 MB spec, as a multiple of the time to parse them. The target is 3.
// Usage: node bench/openapi.mjs speed
import { dump, load } from 'js-yaml';
import { collectApi } from './collect.mjs';

const BYTES = 5_000_000;
const ROUNDS = 7;
const FORMATS = [
  { path: 'openapi.yaml', write: (spec) => dump(spec, { noRefs: true }), parse: load },
  { path: 'openapi.json', write: (spec) => JSON.stringify(spec, null, 2), parse: JSON.parse },
];
const EDITS = {
  'one operation': (spec) => {
    Object.values(spec.paths).at(-1).get.parameters[1].required = true;
  },
  'a schema that every operation reaches': (spec) => {
    delete Object.values(spec.components.schemas).at(-1).properties.field3;
  },
  'a tenth of the operations': (spec) => {
    for (const [index, item] of Object.values(spec.paths).entries()) {
      if (index % 10 === 0) item.get.parameters[1].schema.maximum = 50;
    }
  },
};

for (const { path, write, parse } of FORMATS) {
  const size = Math.ceil((100 * BYTES) / write(createSpec(100)).length);
  const before = write(createSpec(size));
  for (const [name, edit] of Object.entries(EDITS)) {
    const spec = createSpec(size);
    edit(spec);
    const after = write(spec);
    const compare = () =>
      collectApi(
        path,
        () => before,
        () => after,
      );
    const { changes, skipped } = await compare();
    if (changes.length === 0 || skipped.length > 0) throw new Error(`${name} was not compared: ${skipped}`);
    const parsing = await medianCost(() => [parse(before), parse(after)]);
    const whole = await medianCost(compare);
    const times = `${whole.toFixed(0)} ms, of which parsing ${parsing.toFixed(0)}`;
    console.log(
      `${path}, ${(after.length / 1e6).toFixed(1)} MB, ${name}: ${(whole / parsing).toFixed(1)} times (${times})`,
    );
  }
}

async function medianCost(work) {
  const costs = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    costs.push((user + system) / 1000);
  }
  return costs.sort((a, b) => a - b)[ROUNDS >> 1];
}

/** Each schema refers to its neighbour and to one far away, so all of them lie on one cycle. */
function createSpec(size) {
  const reference = (index) => ({ $ref: `#/components/schemas/Thing${index % size}` });
  const content = (index) => ({ 'application/json': { schema: reference(index) } });
  const spec = { openapi: '3.0.3', info: { title: 'Things', version: '1' }, paths: {}, components: { schemas: {} } };
  for (let index = 0; index < size; index++) {
    const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };
    const limit = { name: 'limit', in: 'query', schema: { type: 'integer', maximum: 100 } };
    const responses = { 200: { description: 'The thing.', content: content(index) }, 404: { description: 'None.' } };
    spec.paths[`/things${index}/{id}`] = {
      get: { operationId: `getThing${index}`, parameters: [id, limit], responses },
      put: { operationId: `putThing${index}`, parameters: [id], requestBody: { content: content(index) }, responses },
    };
    const properties = { next: reference(index + 1), others: { type: 'array', items: reference(index * 7) } };
    for (let field = 0; field < 20; field++) {
      properties[`field${field}`] = {
        type: 'string',
        maxLength: 200,
        description: `Field ${field} of thing ${index}.`,
      };
    }
    spec.components.schemas[`Thing${index}`] = { type: 'object', required: ['field0'], properties };
  }
  return spec;
}
