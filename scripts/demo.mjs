// Shows the real hooks at work in a scratch repository.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git, LAUNCHER, run } from '../bench/speed/timing.mjs';
import { COVER_UP, CURRENCY, createShop, LEAK, START, stage } from './demo/shop.mjs';

const folder = mkdtempSync(join(tmpdir(), 'change-facts-demo-'));
const env = process.stdout.isTTY && !process.env.NO_COLOR ? { FORCE_COLOR: '1' } : {};

try {
  const shop = createShop(folder);
  const show = (story, typed, command, ok = [0]) => {
    const { stdout, stderr } = run(shop, command, { env, ok });
    console.log(`# ${story}\n$ ${typed}\n${stderr}${stdout}`);
  };
  const commit = (story, message) => show(story, `git commit -m "${message}"`, ['git', 'commit', '-qm', message]);

  stage(shop, START);
  git(shop, 'commit', '--message', 'Start the shop');
  git(shop, 'push', '--set-upstream', 'origin', 'main');
  show('A small shop gets the hooks.', 'change-facts install', [process.execPath, LAUNCHER, 'install']);

  git(shop, 'switch', '--create', 'currency');
  stage(shop, CURRENCY);
  commit('formatPrice gets a second parameter, and two callers are forgotten.', 'Show prices with their currency');

  for (const files of [LEAK, COVER_UP]) {
    stage(shop, files);
    git(shop, 'commit', '--message', files === LEAK ? 'Add the config' : 'Read the token from the environment');
  }
  show('One commit added a token, and the next took it out.', 'git push', ['git', 'push', 'origin', 'HEAD'], [1]);

  show('The draft of a summary, for you or an agent to finish.', 'change-facts draft --branch', [
    process.execPath,
    LAUNCHER,
    'draft',
    '--branch',
  ]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
