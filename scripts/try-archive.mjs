// Usage: node scripts/try-archive.mjs ARCHIVE npm|pnpm|bun|yarn COMMAND...
// Follows the README with the running Node and that package manager, as an author and then as a teammate.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { git, run } from '../bench/speed/timing.mjs';
import { CURRENCY, createShop, LEAK, START, stage } from './demo/shop.mjs';

const MANAGERS = {
  npm: { add: ['install', '--save-dev'], start: ['exec', '--no', '--'] },
  pnpm: { add: ['add', '--save-dev'], start: ['exec'] },
  bun: { add: ['add', '--dev'], start: ['run'] },
  yarn: { add: ['add', '--dev'], start: [], prefix: 'change-facts@' },
};
const STUCK_PARSER = join(import.meta.dirname, '..', 'test', 'support', 'stuck-parser.cjs');

const [archive, name, ...command] = process.argv.slice(2);
const { add, start, prefix = '' } = MANAGERS[name];
const folder = mkdtempSync(join(tmpdir(), 'change-facts-archive-'));
const env = {
  // The archive has no dependencies, so nothing needs the network.
  ...{ npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' },
  ...{ pnpm_config_update_notifier: 'false', DO_NOT_TRACK: '1', YARN_ENABLE_NETWORK: '0', YARN_ENABLE_TELEMETRY: '0' },
  YARN_GLOBAL_FOLDER: join(folder, 'yarn'),
  npm_lifecycle_event: undefined,
};
const manage = (cwd, ...args) => run(cwd, [...command, ...args], { env }).stdout;
const commit = (cwd, options) => run(cwd, ['git', 'commit', '--quiet', '--message', 'Change'], options).stderr;

try {
  const shop = createShop(folder);
  stage(shop, {
    ...START,
    'package.json': '{ "name": "shop", "private": true }\n',
    '.gitignore': 'node_modules\n.yarn\n.pnp.*\n',
  });
  manage(shop, 'install', ...(name === 'yarn' ? ['--no-immutable'] : []));
  stage(shop, {});
  commit(shop);

  cpSync(archive, join(shop, basename(archive)));
  manage(shop, ...add, `${prefix}./${basename(archive)}`);
  manage(shop, ...start, 'change-facts', 'install');
  stage(shop, {});
  assert.doesNotMatch(commit(shop), /warning|error|not checked/);
  assert.doesNotMatch(git(shop, 'show'), new RegExp(basename(folder)));
  git(shop, 'push', 'origin', 'main');
  expectHooksToWork(shop);

  git(folder, 'clone', 'origin.git', 'teammate');
  const teammate = join(folder, 'teammate');
  manage(teammate, 'install');
  assert.equal(git(teammate, 'status', '--porcelain'), '');
  expectHooksToWork(teammate);
  if (name === 'npm') expectDeadlineToHold(teammate);
  console.log(`ok  Node ${process.versions.node}, ${name} ${manage(shop, '--version').trim()}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function expectHooksToWork(clone) {
  assert.match(manage(clone, ...start, 'change-facts', 'doctor'), new RegExp(`on Node ${process.versions.node}`));
  stage(clone, { ...CURRENCY, ...LEAK });
  assert.match(commit(clone), /SECRET_ADDED.*STALE_REFERENCE/s);
  assert.match(run(clone, ['git', 'push', 'origin', 'main'], { ok: [1] }).stderr, /Push blocked by 1 error/);
}

function expectDeadlineToHold(clone) {
  git(clone, 'reset', '--soft', 'HEAD^');
  const options = { env: { NODE_OPTIONS: `--require "${STUCK_PARSER}"` }, timeout: 60_000 };
  assert.match(commit(clone, options), /SECRET_ADDED.*symbols.*not finished within the hook's 5 s/s);
}
