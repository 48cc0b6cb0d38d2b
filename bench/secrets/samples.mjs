import { CONNECTIONS, GENERIC, NAMED, PRIVATE_KEYS, TOKENS } from './credentials.mjs';
import { LOOK_ALIKES } from './look-alikes.mjs';
import { createFiller } from './random.mjs';

/** None of these names suggests a credential, so a token must be known by its format. */
const PLACES = [
  ['src/client.ts', (value) => `const client = connect('${value}');`],
  ['config/app.yml', (value) => `service:\n  value: ${value}`],
  ['config/app.json', (value) => JSON.stringify({ upstream: value })],
  ['deploy.sh', (value) => `export UPSTREAM="${value}"`],
  ['notes.md', (value) => `Use \`${value}\` for now.`],
];
const ASSIGNMENTS = [
  ['deploy.sh', (name, value) => `export ${name}=${value}`],
  ['app/settings.py', (name, value) => `${name} = "${value}"`],
  ['config/app.yml', (name, value) => `${name.toLowerCase()}: ${value}`],
];
const KEY_PLACES = [
  ['deploy/signing.txt', (lines) => lines.join('\n')],
  ['config/account.json', (lines) => JSON.stringify({ signing: `${lines.join('\n')}\n` })],
  ['config/app.yml', (lines) => `signing: |\n${lines.map((line) => `  ${line}`).join('\n')}`],
  ['src/Keys.java', (lines) => `String signing =\n${lines.map((line) => `  "${line}\\n"`).join(' +\n')};`],
];

/** Small files as { group, path, text }. The same seed gives the same files. */
export function generateSamples(seed) {
  const fill = createFiller(seed);
  const sample = (group, path, template) => ({ group, path, text: `${fill(template)}\n` });
  const placed = (group, values, places) =>
    values.flatMap((value) =>
      places.map(([path, place]) => sample(group, path, place(Array.isArray(value) ? value.map(fill) : fill(value)))),
    );
  return {
    credentials: [
      ...placed('provider tokens', Object.values(TOKENS).flat(), PLACES),
      ...Object.values(NAMED).flatMap(([name, value]) =>
        ASSIGNMENTS.map(([path, place]) => sample('tokens known by their name', path, place(name, value))),
      ),
      ...placed('connection strings', CONNECTIONS, PLACES),
      ...placed('private keys', PRIVATE_KEYS, KEY_PLACES),
      ...GENERIC.map(([path, template]) => sample('other secrets', path, template)),
    ],
    lookAlikes: Object.entries(LOOK_ALIKES).flatMap(([group, files]) =>
      files.map(([path, template]) => sample(group, path, template)),
    ),
  };
}
