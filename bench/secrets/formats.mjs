// Recall and false alarms on generated credentials and look-alikes, beside secretlint's recommended preset.
// usage: node bench/secrets.mjs formats [--seeds 20] [--list]
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { lintSource } from '@secretlint/core';
import { creator } from '@secretlint/secretlint-rule-preset-recommend';
import { loadEngine } from '../../scripts/replay/engine.mjs';
import { NAMED, TOKENS } from './credentials.mjs';
import { patchAdding } from './patch.mjs';
import { generateSamples } from './samples.mjs';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '20' }, list: { type: 'boolean' } } });
const { collectFacts } = await loadEngine(`export { collectFacts } from './src/index.js';`);
// secretlint's profiler searches all its earlier marks at each new one, which would take hours here.
performance.mark = () => {};
const tables = { credentials: {}, lookAlikes: {} };

for (let seed = 1; seed <= Number(values.seeds); seed++) {
  for (const [sort, samples] of Object.entries(generateSamples(seed))) {
    for (const sample of samples) await measure(sort, sample);
  }
}
console.log(`${Object.keys({ ...TOKENS, ...NAMED }).length} providers\n\nCredentials found`);
console.table(tables.credentials);
console.log('False alarms');
console.table(tables.lookAlikes);

async function measure(sort, { group, path, text }) {
  const codes = collectFacts(patchAdding(path, text)).warnings.map(({ code }) => code);
  const blocks = codes.includes('SECRET_ADDED');
  const ours = blocks || codes.includes('POSSIBLE_SECRET');
  const theirs = await secretlintReports(path, text);
  const counts = { files: true, ours, 'as errors': blocks, secretlint: theirs, 'secretlint alone': theirs && !ours };
  for (const name of [group, 'all']) {
    const row = tables[sort][name] ?? {};
    for (const [column, counted] of Object.entries(counts)) row[column] = (row[column] ?? 0) + Number(counted);
    tables[sort][name] = row;
  }
  if (values.list && ours !== (sort === 'credentials')) console.log(group, path, JSON.stringify(text.slice(0, 200)));
}

async function secretlintReports(filePath, content) {
  const { messages } = await lintSource({
    source: { filePath, content, ext: extname(filePath), contentType: 'text' },
    options: { config: { rules: [{ id: creator.meta.id, rule: creator }] }, noPhysicFilePath: true },
  });
  return messages.length > 0;
}
