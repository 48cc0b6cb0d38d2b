// Draws docs/push.svg from what a real push prints. Run it after `npm run build` whenever the output changes.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git, LAUNCHER, run } from '../bench/speed/timing.mjs';
import { COVER_UP, CURRENCY, createShop, LEAK, START, stage } from './demo/shop.mjs';
import { drawTerminal } from './picture/terminal.mjs';

// Commit ids are in the picture, so the clock stands still.
const DATES = { GIT_AUTHOR_DATE: '1700000000 +0000', GIT_COMMITTER_DATE: '1700000000 +0000' };

const manifest = (version) => JSON.stringify({ dependencies: { express: version } }, null, 2);

const folder = mkdtempSync(join(tmpdir(), 'change-facts-picture-'));
const shop = createShop(folder);

try {
  commit({ ...START, 'package.json': manifest('4.21.2') });
  git(shop, 'push', '--set-upstream', 'origin', 'main');
  commit({ ...LEAK, ...CURRENCY });
  commit({ ...COVER_UP, 'package.json': manifest('5.1.0') });
  run(shop, [process.execPath, LAUNCHER, 'install']);
  const { stderr } = run(shop, ['git', '-c', 'color.push=never', 'push'], { env: { FORCE_COLOR: '1' }, ok: [1] });
  writeFileSync(join(import.meta.dirname, '..', 'docs', 'push.svg'), drawTerminal(`$ git push\n${stderr}`));
  process.stdout.write(stderr);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function commit(files) {
  stage(shop, files);
  run(shop, ['git', 'commit', '--message', 'Change'], { env: DATES });
}
