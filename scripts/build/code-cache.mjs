import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const price = (parameters) => `export function price(${parameters}): number {\n  return cents / 100;\n}\n`;

const BEFORE = {
  'README.md': '# Shop\n',
  'src/price.ts': price('cents: number'),
  'src/cart.ts': "import { price } from './price.js';\n\nexport const total = () => price(100);\n",
  'test/price.test.ts': "it('divides', () => {\n  expect(price(100)).toBe(1);\n});\n",
};
const AFTER = {
  'README.md': '# Shop\n\n## Prices\n\nEach [price](src/price.ts) has a [currency](#prices).\n',
  'src/price.ts': price('cents: number, currency: string'),
  'test/price.test.ts':
    "import { price } from '../src/price.js';\n\nit('divides', () => {\n  expect(price(100, 'EUR')).toBe(1);\n});\n",
};

/** The commit hook saves the code cache when it finds none, so it examines an ordinary commit here. */
export function trainCodeCache() {
  const cwd = mkdtempSync(join(tmpdir(), 'change-facts-build-'));
  // The build may itself run in a hook. V8 ties a cache to its flags, which NODE_OPTIONS can hold.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT_|NODE_OPTIONS$)/.test(name));
  // Git for Windows knows /dev/null, and refuses Node's name for it.
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, stdio: 'pipe' });
  const stage = (files) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    run('git', 'add', '--all');
  };
  try {
    run('git', 'init');
    stage(BEFORE);
    run('git', '-c', 'user.name=Build', '-c', 'user.email=build@example.com', 'commit', '--message', 'feat: start');
    stage(AFTER);
    const launcher = join(import.meta.dirname, '..', '..', 'bin', 'change-facts.cjs');
    run(process.execPath, launcher, 'hook', 'prepare-commit-msg', join('.git', 'COMMIT_EDITMSG'));
  } catch (error) {
    console.warn(`No code cache was written, so the command will start more slowly: ${error.message}`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
