// Usage: unshare --net node bench/agents.mjs claude|codex|gemini|copilot COMMAND...
// Runs a real agent CLI against a scripted model, which renames a function, says it is done, and mends the caller only
// if the stop hook tells it to. The CLI gets an empty environment, its own HOME, and no network but loopback.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { createShop, START, stage } from '../scripts/demo/shop.mjs';
import { serveModel } from './agents/model.mjs';
import { git, LAUNCHER, run } from './speed/timing.mjs';

const TASK = 'Rename formatPrice to showPrice.';
const KEY = 'stand-in';

const HOSTS = {
  claude: (url) => ({
    args: ['--print', TASK, '--allowedTools', 'Bash'],
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  }),
  codex: (url, shop) => ({
    // A person would approve the hook once, under /hooks.
    args: ['exec', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust', TASK],
    files: {
      '.codex/config.toml': `model = "stand-in"\nmodel_provider = "own"\n[model_providers.own]\nname = "own"\nbase_url = "${url}"\n[projects."${shop}"]\ntrust_level = "trusted"\n`,
    },
  }),
  gemini: (url) => ({
    args: ['--prompt', TASK, '--yolo', '--model', 'gemini-2.5-flash'],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: {
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
      }),
    },
  }),
  copilot: (url) => ({
    args: ['--prompt', TASK],
    env: {
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_MODEL: 'stand-in',
      COPILOT_OFFLINE: 'true',
      COPILOT_ALLOW_ALL: 'true',
    },
  }),
};

const [host, program, ...programArgs] = process.argv.slice(2);
const links = JSON.parse(run('.', ['ip', '-json', 'link']).stdout).map(({ ifname }) => ifname);
assert.deepEqual(links, ['lo'], 'run this in a network namespace of its own: unshare --net');
run('.', ['ip', 'link', 'set', 'lo', 'up']);

const folder = mkdtempSync(join(tmpdir(), 'change-facts-agent-'));
try {
  const shop = createShop(folder);
  stage(shop, START);
  run(shop, [process.execPath, LAUNCHER, 'install', '--agent', host]);
  stage(shop, {});
  git(shop, 'commit', '--message', 'Start the shop');

  const rename = (files) => ({ command: `sed -i s/formatPrice/showPrice/ ${files}` });
  const script = [
    rename('src/price.ts'),
    { words: 'Done.' },
    rename('src/cart.ts src/receipt.ts'),
    { words: 'Mended.' },
  ];
  const told = [];
  const url = await serveModel((body) => {
    told.push(/STALE_REFERENCE.*src\/cart\.ts/.test(body));
    return (told.length <= 2 || told.at(-1) ? script[told.length - 1] : undefined) ?? { words: 'Nothing more.' };
  });

  const { args, env, files = {} } = HOSTS[host](url, shop);
  const HOME = join(folder, 'home');
  mkdirSync(HOME);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), text);
  }
  const options = { cwd: shop, env: { HOME, PATH: '/usr/bin:/bin', ...env }, timeout: 180_000 };
  const agent = promisify(execFile)(program, [...programArgs, ...args], options);
  agent.child.stdin.end();
  const { stdout, stderr } = await agent;

  assert.deepEqual(told, [false, false, true, true], `${told}\n${stdout}${stderr}`);
  assert.match(readFileSync(join(shop, 'src/cart.ts'), 'utf8'), /showPrice/, stdout + stderr);
  console.log(`ok  ${host} was sent back once, mended the callers, and stopped`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
