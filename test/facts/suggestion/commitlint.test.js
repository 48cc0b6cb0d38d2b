import { expect, test } from 'vitest';
import { readCommitlint } from '../../../src/facts/suggestion/commitlint.js';

const read = (files) => readCommitlint({ read: async (path) => files[path] });
const JSON_RULES = '{ "rules": { "type-enum": [2, "always", ["add", "mend"]] } }';
const LITERAL = "{\n  // Ours.\n  rules: { 'type-enum': [2, 'always', ['add', 'mend',]], },\n}";

test.each([
  ['package.json', `{ "commitlint": ${JSON_RULES} }`],
  ['.commitlintrc', JSON_RULES],
  ['.commitlintrc.json', JSON_RULES],
  ['.commitlintrc', 'rules:\n  type-enum: [2, always, [add, mend]]\n'],
  ['.commitlintrc.yml', 'rules:\n  type-enum:\n    - 2\n    - always\n    - [add, mend]\n'],
  ['commitlint.config.js', `export default ${LITERAL};`],
  ['commitlint.config.mjs', "export default {rules:{'type-enum':[2,'always',['add','mend']]}}"],
  ['.commitlintrc.cjs', `'use strict';\n/** @type {x} */\nmodule.exports = ${LITERAL}`],
  ['commitlint.config.mts', `export default ${LITERAL} satisfies UserConfig;`],
  [
    'commitlint.config.ts',
    `import { Severity, type UserConfig } from '@commitlint/types';
     const config: UserConfig = ${LITERAL.replace('2', 'Severity.Error')};
     export default config;`,
  ],
])('reads %s', async (path, text) => {
  expect(await read({ [path]: text })).toMatchObject({ path, typed: true, types: ['add', 'mend'] });
});

test.each([
  ['package.json', '{ "devDependencies": { "commitlint": "1" } }'],
  ['.commitlintrc.json', '{ "rules": '],
  ['.commitlintrc.yaml', 'rules: [\n'],
  ['commitlint.config.js', 'export default { rules: { ...shared } };'],
  ['commitlint.config.js', `prepare();\nmodule.exports = ${LITERAL};`],
  ['commitlint.config.js', `module.exports = ${LITERAL};\nmodule.exports.rules = other;`],
  ['commitlint.config.js', "export default { rules: { 'scope-enum': [2, 'always', readdirSync('packages')] } };"],
])('leaves to the log a %s of %j', async (path, text) => {
  expect(await read({ [path]: text })).toBeUndefined();
});

test("a project's rules override its preset's", async () => {
  const rules = {
    'header-max-length': [0],
    'scope-empty': [2, 'never'],
    'subject-case': [2, 'always', 'sentence-case'],
  };
  const demands = await read({
    '.commitlintrc': JSON.stringify({ extends: '@commitlint/config-conventional', rules }),
  });
  expect(demands).toMatchObject({ typed: true, longest: undefined, scope: 'required', capital: true, fullStop: false });
  expect(demands.types).toContain('chore');
});
