import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RULE_CODES } from '../src/model/finding.js';
import { PROJECT } from './support/repository.js';

/** Top first. A folder may import from its own row and those below. */
const LAYERS = [
  ['cli', 'index.ts'],
  ['install', 'check', 'context'],
  ['report'],
  ['engine'],
  ['rules'],
  ['facts'],
  ['code'],
  ['config', 'git'],
  ['package'],
  ['helpers'],
  ['model'],
];

const SOURCE = join(PROJECT, 'src');
const read = (path) => readFileSync(path, 'utf8');
const filesUnder = (folder, extension) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(folder, name));
const shortName = (path) => relative(SOURCE, path).split(sep).join('/');
const folderOf = (path) => relative(SOURCE, path).split(sep)[0];
const layerOf = (path) => LAYERS.findIndex((row) => row.includes(folderOf(path)));

const IMPORTS = filesUnder(SOURCE, '.ts').flatMap((file) =>
  Array.from(
    read(file).matchAll(/(?:^(?:import|export|\}).* from |\bimport\(|getBuiltinModule\()'([^']+)'/gm),
    ([statement, name]) => ({
      file,
      name,
      // A type leaves no trace, and `import()` runs once both modules have loaded.
      isEager: !/^(?:(?:import|export) type |import\()/.test(statement),
      target: name.startsWith('.') ? join(dirname(file), name.replace(/\.js$/, '.ts')) : undefined,
    }),
  ),
);

describe('imports', () => {
  it('point down', () => {
    expect(IMPORTS.length).toBeGreaterThan(1000);
    const upward = ({ file, target }) => layerOf(file) < 0 || (target && layerOf(target) < layerOf(file));
    expect(IMPORTS.filter(upward)).toEqual([]);
  });

  it('form no cycle', () => {
    const state = new Map();
    const cycles = [];
    function visit(file, trail) {
      if (state.get(file) === 'open')
        cycles.push([...trail.slice(trail.indexOf(file)), file].map(shortName).join(' → '));
      if (state.has(file)) return;
      state.set(file, 'open');
      for (const each of IMPORTS)
        if (each.file === file && each.target && each.isEager) visit(each.target, [...trail, file]);
      state.set(file, 'done');
    }
    for (const { file } of IMPORTS) visit(file, []);
    expect(cycles).toEqual([]);
  });

  it('use a collector only through its index', () => {
    const collectorOf = (path) => /^facts\/([^/]+)\//.exec(shortName(path))?.[1];
    const intruding = IMPORTS.filter(({ file, target }) => {
      const collector = target && collectorOf(target);
      return collector && collector !== collectorOf(file) && shortName(target) !== `facts/${collector}/index.ts`;
    });
    expect(intruding.map(({ file, target }) => `${shortName(file)} → ${shortName(target)}`)).toEqual([]);
  });

  it('of the benchmarks and scripts lead to something that the source exports', () => {
    const stale = ['bench', 'scripts']
      .flatMap((folder) => filesUnder(join(PROJECT, folder), '.mjs'))
      .flatMap((file) =>
        Array.from(read(file).matchAll(/^[^*\n]*export \{([^}]+)\} from '\.\/(src\/[^']+)\.js'/gm)).flatMap(
          ([, names, path]) => {
            const text = existsSync(join(PROJECT, `${path}.ts`)) ? read(join(PROJECT, `${path}.ts`)) : '';
            const isExported = (name) =>
              new RegExp(`^export (?:(?:async )?function\\*? |const |class |\\{[^}]*\\b)${name}\\b`, 'm').test(text);
            const wanted = names.split(',').flatMap((each) => /\w+/.exec(each) ?? []);
            return wanted.filter((name) => !isExported(name)).map((name) => `${relative(PROJECT, file)}: ${name}`);
          },
        ),
      );
    expect(stale).toEqual([]);
  });

  it('leave the model and the helpers without dependencies', () => {
    expect(IMPORTS.filter(({ file, target }) => ['model', 'helpers'].includes(folderOf(file)) && !target)).toEqual([]);
  });

  it('let only one file start a process, and none reach the network', () => {
    const users = (pattern) => IMPORTS.filter(({ name }) => pattern.test(name)).map(({ file }) => file);
    expect(users(/^(execa|node:child_process)$/)).toEqual([join(SOURCE, 'git', 'run.ts')]);
    expect(users(/^node:(https?|http2|net|tls|dns|dgram)\b/)).toEqual([]);
  });

  // Work that resumed from one of these would run outside a turn, where no deadline can cut it.
  it('let no check wait for the disk or a timer', () => {
    const waits = IMPORTS.filter(({ name }) => /^node:(fs\/promises|timers)/.test(name));
    expect(waits.filter(({ file }) => folderOf(file) !== 'config')).toEqual([]);
  });

  it('reach every file', () => {
    const reached = new Set([
      ...IMPORTS.map(({ target }) => target),
      join(SOURCE, 'index.ts'),
      join(SOURCE, 'cli', 'start.ts'),
    ]);
    expect(filesUnder(SOURCE, '.ts').filter((file) => !reached.has(file) && !file.endsWith('.d.ts'))).toEqual([]);
  });
});

it.each(RULE_CODES)('%s has a source file, a test and a page', (code) => {
  const name = code.toLowerCase().replaceAll('_', '-');
  expect(read(join(SOURCE, 'rules', `${name}.ts`))).toContain(': Rule = ');
  expect(read(join(PROJECT, 'test', 'rules', `${name}.test.js`))).toContain(code);
  expect(read(join(PROJECT, 'docs', 'rules', `${name}.md`))).toMatch(new RegExp(`^# ${code}\n`));
  expect(read(join(PROJECT, 'README.md'))).toContain(`(docs/rules/${name}.md)`);
  expect(read(join(PROJECT, 'docs', 'config.md'))).toContain(`(rules/${name}.md)`);
});

it('has no broken link in the manual', () => {
  const pages = [
    ...filesUnder(join(PROJECT, 'docs'), '.md'),
    join(PROJECT, 'README.md'),
    join(PROJECT, 'CONTRIBUTING.md'),
  ];
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  const broken = pages.flatMap((page) => {
    const prose = read(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, '');
    return Array.from(prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g))
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return (
          !existsSync(target) ||
          (anchor &&
            !read(target)
              .match(/^#+ .*/gm)
              .map(anchorOf)
              .includes(anchor))
        );
      })
      .map(([link]) => `${relative(PROJECT, page)} ${link}`);
  });
  expect(broken).toEqual([]);
});

it('names the null device as Git for Windows takes it, which refuses that of node:os', () => {
  expect(read(join(SOURCE, 'git', 'diff-options.ts'))).toContain("'-O/dev/null'");
  expect(filesUnder(SOURCE, '.ts').filter((file) => /\bdevNull\b/.test(read(file)))).toEqual([]);
});
