import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { git } from '../../bench/speed/timing.mjs';
import { githubToken } from '../../test/support/tokens.js';

const price = (parameters, body) => `export function formatPrice(${parameters}): string {\n  return ${body};\n}\n`;
const caller = (name) => `import { formatPrice } from './price';\n\nexport const ${name} = () => formatPrice(100);\n`;

export const START = {
  'src/price.ts': price('cents: number', 'String(cents / 100)'),
  'src/cart.ts': caller('total'),
  'src/receipt.ts': caller('line'),
};

/** It leaves two callers behind. */
export const CURRENCY = {
  'src/price.ts': price('cents: number, currency: string', 'currency + cents / 100'),
  'test/price.test.ts':
    "import { formatPrice } from '../src/price';\n\nit('names the currency', () => expect(formatPrice(100, '$')).toBe('$1'));\n",
};

export const LEAK = { 'src/config.ts': `export const token = '${githubToken()}';\n` };
export const COVER_UP = { 'src/config.ts': 'export const token = process.env.TOKEN;\n' };

/** An empty repository in `folder`, with a remote beside it. Gives its path. */
export function createShop(folder) {
  git(folder, 'init', '--bare', '--initial-branch=main', 'origin.git');
  git(folder, 'init', '--initial-branch=main', 'shop');
  const shop = join(folder, 'shop');
  git(shop, 'remote', 'add', 'origin', '../origin.git');
  return shop;
}

export function stage(shop, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(shop, path)), { recursive: true });
    writeFileSync(join(shop, path), text);
  }
  git(shop, 'add', '--all');
}
