// Commits changes that are made to be slow, through the real hook, and then runs the command on them by hand.
// usage: node bench/stalls.mjs [callers|patterns|line|sympy]... [--sympy CLONE]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createShop, LEAK, stage } from '../scripts/demo/shop.mjs';
import { git, LAUNCHER, run } from './speed/timing.mjs';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { sympy: { type: 'string' } } });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each gives its changes as [title, files before, files after]. A function in place of the files gets the folder. */
const CASES = {
  callers() {
    const base = (method) => ({ 'app/base.py': `class Base:\n    def ${method}(self):\n        pass\n` });
    const user = `from app.base import Base\n${times(300, (n) => `\ndef use${n}():\n    Base().save()\n`).join('')}`;
    const users = Object.fromEntries(times(900, (n) => [`app/user${n}.py`, user]));
    return [['900 files of 300 calls', { ...users, 'app/__init__.py': '', ...base('save') }, base('store')]];
  },
  patterns() {
    const team = times(5, (n) => ({ paths: ['*'], message: 'No', pattern: `(a+)+${n}` }));
    return [
      ['five slow team patterns', { '.change-facts.json': JSON.stringify({ team }) }, { 'a.txt': 'a'.repeat(99) }],
    ];
  },
  line: () =>
    Object.entries({
      'src/exports.js': (n, v) => `export function f${n}(a${v}){return a+${n}};`,
      'src/members.ts': (n, v) => `${n ? '' : 'export const o = '}a${n}${v}.b(${n})+`,
      'src/reads.js': (n, v) => `const v${n}=process.env.NAME_${n}${v};`,
      'src/a.test.js': (n, v) => `it('t${n}',()=>{expect(f(${n})).toBe(${v})});`,
      'src/values.py': (n, v) => `name_${n}${v}="token";`,
      'docs/links.md': (n, v) => `[l${n}](page${n}${v}.md) *a `,
      'migrations/1_a.sql': (n, v) => `alter table t${n} add c${v} int;`,
    }).map(([path, piece]) => {
      const line = (version) =>
        `${times(60_000, (n) => piece(n, version))
          .join('')
          .slice(0, 878_000)
          .replace(/[^;+ ]*$/, '')} 0\n`;
      return [`one line of 878 KB in ${path}`, { [path]: line(1) }, { [path]: line(2) }];
    }),
  sympy() {
    const checkOut = (shop) => {
      git(shop, 'fetch', '--depth=1', values.sympy, 'HEAD');
      git(shop, 'reset', '--hard', 'FETCH_HEAD');
    };
    const edit = (path, from, to) => (shop) =>
      stage(shop, { [path]: readFileSync(join(shop, path), 'utf8').replaceAll(from, to) });
    return [
      ['sympy, Symbol renamed', checkOut, edit('sympy/core/symbol.py', /\bSymbol\b/g, 'Sym')],
      ['sympy, Basic.subs renamed', checkOut, edit('sympy/core/basic.py', 'def subs(', 'def substitute(')],
    ];
  },
};

const names =
  positionals.length > 0 ? positionals : Object.keys(CASES).filter((name) => name !== 'sympy' || values.sympy);
for (const [title, before, after] of names.flatMap((name) => CASES[name]())) {
  const folder = mkdtempSync(join(tmpdir(), 'change-facts-bench-'));
  try {
    const shop = createShop(folder);
    const apply = (files) => (typeof files === 'function' ? files(shop) : stage(shop, files));
    apply(before);
    git(shop, 'commit', '--allow-empty', '--message', 'Start');
    run(shop, [process.execPath, LAUNCHER, 'install']);
    apply(after);
    stage(shop, LEAK);
    console.log(title);
    console.log(`  commit   ${measure(shop, ['git', 'commit', '--quiet', '--message', 'Change'])}`);
    console.log(`  by hand  ${measure(shop, [process.execPath, LAUNCHER, '--commit', 'HEAD'])}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function measure(shop, command) {
  const env = { NODE_OPTIONS: `--require "${join(import.meta.dirname, 'stalls', 'usage.cjs')}"` };
  const start = performance.now();
  const { stderr } = run(shop, command, { env, ok: [0, null], timeout: 90_000, killSignal: 'SIGKILL' });
  const figures = `${((performance.now() - start) / 1000).toFixed(1)} s, ${/^usage: (.*)/m.exec(stderr)?.[1]}`;
  const said = stderr.split('\n').filter((line) => /STALE_REFERENCE|^skipped|not checked/.test(line));
  const secret = stderr.includes('SECRET_ADDED') ? 'secret found' : 'SECRET MISSED';
  return [`${figures}, ${secret}`, ...said.slice(0, 5).map((line) => line.slice(0, 200))].join('\n             ');
}
