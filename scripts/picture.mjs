// Draws docs/push.svg from what a real push prints. Run it after `npm run build` whenever the output changes.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { git, LAUNCHER, run } from '../bench/speed/timing.mjs';
import { githubToken } from '../test/support/tokens.js';
import { drawTerminal } from './picture/terminal.mjs';

// Commit ids are in the picture, so the clock stands still.
const DATES = { GIT_AUTHOR_DATE: '1700000000 +0000', GIT_COMMITTER_DATE: '1700000000 +0000' };

const price = (parameters, body) => `export function formatPrice(${parameters}): string {\n  return ${body};\n}\n`;
const caller = (name) => `import { formatPrice } from './price';\n\nexport const ${name} = () => formatPrice(100);\n`;
const manifest = (version) => JSON.stringify({ dependencies: { express: version } }, null, 2);

const folder = mkdtempSync(join(tmpdir(), 'change-facts-picture-'));
const shop = join(folder, 'shop');

try {
  git(folder, 'init', '--bare', 'origin.git');
  git(folder, 'init', '--initial-branch=main', 'shop');
  git(shop, 'remote', 'add', 'origin', '../origin.git');
  commit({
    'package.json': manifest('4.21.2'),
    'src/price.ts': price('cents: number', 'String(cents / 100)'),
    'src/cart.ts': caller('total'),
    'src/receipt.ts': caller('line'),
  });
  git(shop, 'push', '--set-upstream', 'origin', 'main');
  commit({
    'src/config.ts': `export const token = '${githubToken()}';\n`,
    'src/price.ts': price('cents: number, currency: string', 'currency + cents / 100'),
    'test/price.test.ts': "it('names the currency', () => expect(formatPrice(100, '$')).toBe('$1'));\n",
  });
  commit({ 'src/config.ts': 'export const token = process.env.TOKEN;\n', 'package.json': manifest('5.1.0') });
  run(shop, [process.execPath, LAUNCHER, 'install']);
  const { stderr } = run(shop, ['git', '-c', 'color.push=never', 'push'], { env: { FORCE_COLOR: '1' }, ok: [1] });
  writeFileSync(join(import.meta.dirname, '..', 'docs', 'push.svg'), drawTerminal(`$ git push\n${stderr}`));
  process.stdout.write(stderr);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function commit(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(shop, path)), { recursive: true });
    writeFileSync(join(shop, path), text);
  }
  git(shop, 'add', '--all');
  run(shop, ['git', 'commit', '--message', 'Change'], { env: DATES });
}
