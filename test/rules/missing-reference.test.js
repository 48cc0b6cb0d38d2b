import { expect, it } from 'vitest';
import { createRepository } from '../support/repository.js';

const missing = async (repository, source) =>
  (await repository.facts(source)).warnings.filter(({ code }) => code === 'MISSING_REFERENCE');

it('names an import of no file, then the `git add` once the file is there, and is silent once it is staged', async () => {
  const repository = createRepository({ 'README.md': '# Shop\n' });
  repository.stage({ 'src/cart.ts': "\ufeffimport { money } from './my money';\r\n" });
  const [absent] = await missing(repository);
  expect(absent).toMatchObject({
    level: 'warning',
    path: 'src/cart.ts',
    line: 1,
    message: '`./my money` leads to no file',
  });

  repository.write({ 'src/my money.ts': 'export const money = 1;\n' });
  const [untracked] = await missing(repository);
  expect(untracked.help).toMatch(/git add ["']src\/my money\.ts["']$/);
  expect(untracked.id).toBe(absent.id);
  expect(await missing(repository, { kind: 'worktree' })).toEqual([]);

  repository.git('add', 'src/my money.ts');
  expect(await missing(repository)).toEqual([]);
});

it('names a key whose text was written but not staged', async () => {
  const repository = createRepository({ 'locales/en.json': '{"save": "Save"}\n' });
  repository.stage({ 'a.js': "t('saveDraft');\n" });
  repository.write({ 'locales/en.json': '{"save": "Save", "saveDraft": "Save draft"}\n' });
  expect(await missing(repository)).toMatchObject([{ help: expect.stringContaining('git add locales/en.json') }]);
});
