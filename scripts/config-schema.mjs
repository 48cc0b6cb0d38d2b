// Writes config.schema.json from the schema that validates the config. A test fails when the two differ.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { ROOT } from './build/bundle.mjs';
import { loadEngine } from './replay/engine.mjs';

const { configSchema } = await loadEngine(`export { configSchema } from './src/config/schema.js';`);
const schema = toJsonSchema(configSchema, { ignoreActions: ['check'] });
writeFileSync(join(ROOT, 'config.schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
