import { expect, it } from 'vitest';
import { factsInMemory } from '../../support/memory.js';

/** Each reference that was reported, as `stale path:line` or `missing path:line`. */
async function broken(before, after) {
  const { warnings, skipped } = await factsInMemory(before, after);
  expect(skipped.filter(({ check }) => check === 'references')).toEqual([]);
  return warnings.flatMap(({ code, path, line, related = [] }) => {
    const label = { STALE_REFERENCE: 'stale', MISSING_REFERENCE: 'missing' }[code];
    const places = label === 'stale' ? related : [{ path, line }, ...related];
    return label ? places.map((place) => `${label} ${place.path}:${place.line}`) : [];
  });
}

const CI = '.github/workflows/ci.yml';
const run = (command) => `jobs:\n  a:\n    steps:\n      - run: ${command}\n`;
const manifest = (scripts) => `${JSON.stringify({ private: true, scripts }, null, 2)}\n`;
const LOCALE = { 'locales/en.json': '{\n  "save": "Save",\n  "cart": {\n    "item_one": "Item"\n  }\n}\n' };
const PROBE = { 'render.yaml': 'services:\n  - healthCheckPath: /api/health\n' };

it.each([
  ['an import of no file', {}, { 'a.ts': "import './money';\n" }, ['missing a.ts:1']],
  [
    'a folder that compose builds',
    { 'api/Dockerfile': '' },
    { 'compose.yml': 'services:\n  a:\n    build: ./api\n  b:\n    build: ./worker\n' },
    ['missing compose.yml:5'],
  ],
  [
    'a template that a view renders, but not one of a framework',
    { 'templates/list.html': '' },
    { 'views.py': 'render_template("list.html")\nrender(request, "cart.html")\ntemplate_name = "admin/a.html"\n' },
    ['missing views.py:2'],
  ],
  [
    'a deleted template that a view still renders',
    { 'templates/list.html': '<p>', 'views.py': 'render_template("list.html")\n' },
    { 'templates/list.html': null },
    ['stale views.py:1'],
  ],
  ['an import in another letter case', { 'money.ts': '' }, { 'a.ts': "import './Money';\n" }, ['missing a.ts:1']],
  ['a style sheet beside its component', { 'A.tsx': '' }, { 'b.ts': "import './A.module.css';\n" }, ['missing b.ts:1']],
  [
    'an alias',
    { 'package.json': '{}', 'src/lib/a.ts': '' },
    { 'src/b.ts': "import '@/lib/c';\n" },
    ['missing src/b.ts:1'],
  ],
  [
    'a Python module',
    { 'p/__init__.py': '' },
    { 'p/a.py': 'from .b import c\nfrom p.d import e\nimport os.path\n' },
    ['missing p/a.py:1', 'missing p/a.py:2'],
  ],
  [
    'a Go package',
    { 'go.mod': 'module x.org/m\n' },
    { 'a.go': 'package a\n\nimport (\n\t"x.org/m/b"\n\t"y.org/c"\n)\n' },
    ['missing a.go:4'],
  ],
  [
    "a site's addresses",
    { 'docs/a.md': '# A\n', 'docs/b.md': '', 'docs/c.md': '---\nslug: /see\n---\n' },
    { 'docs/g/d.md': `${'[a](/a) [b](../b) '.repeat(3)}[c](/see)\n[d](/lost)\n[e](/a#b)\n` },
    ['missing docs/g/d.md:2', 'missing docs/g/d.md:3'],
  ],
  [
    'a page that is redirected',
    { 'docs/a.md': 'A', 'docs/b.md': '[a](/a)\n' },
    { 'docs/a.md': null, 'docs/_redirects': '/a /b\n' },
    [],
  ],
  [
    'a renamed variable',
    {
      'a.js': 'send(process.env.SMTP_HOST);\n',
      'compose.yml': 'environment:\n  - SMTP_HOST=${SMTP_HOST}\n',
      'both.yml': 'SMTP_HOST: a\nMAIL_HOST: a\n',
    },
    { 'a.js': 'send(process.env.MAIL_HOST);\n' },
    ['stale compose.yml:2'],
  ],
  [
    'a variable that other code still reads',
    { 'a.js': 'send(process.env.SMTP_HOST);\n', 'b.sh': 'ping $SMTP_HOST\n', 'compose.yml': 'SMTP_HOST: a\n' },
    { 'a.js': 'send(process.env.MAIL_HOST);\n' },
    [],
  ],
  [
    'templates',
    {},
    { 'templates/a.j2': "{%  from 'b.j2' import c %}\n", 'overrides/a.html': '{% import "nav.html" as n %}\n' },
    ['missing templates/a.j2:1'],
  ],
  [
    'one more link into a folder that was never kept',
    { 'a.md': '[a](docs/a.md)\n' },
    { 'a.md': '[a](docs/a.md)\n[b](docs/b.md)\n' },
    [],
  ],
  [
    'a script of a project that is fetched',
    { 'package.json': '{}' },
    { 'a.sh': 'git fetch $URL\ncd web\nnpm run dist\n' },
    [],
  ],
  ['a Rust module', {}, { 'src/lib.rs': 'mod money;\n' }, ['missing src/lib.rs:1']],
  [
    'imports that may work',
    { '.gitignore': 'local.js\n', 'theme.css.ts': '', 'conf.example.js': '' },
    {
      'a.js': [
        "import './local';",
        "import './dist/a';",
        "import './theme.css';",
        "import './conf.js';",
        "import './$types';",
        "// import './x';",
        "try { require('./y'); } catch {}",
        '`import "./z"`;',
        '',
      ].join('\n'),
    },
    [],
  ],
  ['an import that was broken', { 'a.ts': "import './x';\n" }, { 'a.ts': "import y from './x';\n" }, []],
  [
    'a broken import that moves',
    { 'a.ts': "import './x';\nf();\n" },
    { 'a.ts': 'f();\n', 'b.ts': "import './x';\n" },
    [],
  ],

  [
    'links',
    { 'b.md': '' },
    { 'a.md': '[a](b.md)\n![a](c.png)\n`[a](d.md)` [a](/guide) [a](https://x.org/e.md)\n' },
    ['missing a.md:2'],
  ],
  [
    'a full URL into this repository',
    {
      'src/a.txt': 'a',
      'README.md': 'https://github.com/o/r/issues\n[a](https://github.com/o/r/blob/main/src/a.txt)\n',
      'b.md': '[a](https://github.com/o/other/blob/main/src/a.txt)\n',
    },
    { 'src/a.txt': null },
    ['stale README.md:2'],
  ],
  [
    'full URLs that are added',
    { 'src/a.txt': '', 'README.md': 'https://github.com/o/r/issues https://github.com/o/r https://github.com/o/lib\n' },
    {
      'a.rst': ['r/blob/main/src/a.txt', 'r/blob/main/src/b.txt', 'lib/blob/main/src/b.txt', 'r/tree/main/src/{name}']
        .map((end) => `See https://github.com/o/${end}.\n`)
        .join(''),
    },
    ['missing a.rst:2'],
  ],
  [
    'a heading that a full URL names',
    { 'a.md': '# One\n', 'README.md': 'https://github.com/o/r.git\n[a](https://github.com/o/r/blob/main/a.md#one)\n' },
    { 'a.md': '# Two\n' },
    ['stale README.md:2'],
  ],
  [
    "a top page's links, which are all files",
    { LICENSE: '', 'docs/a.md': '' },
    { 'README.md': '[a](LICENSE) [b](docs) [c](../../issues)\n[d](LICENCE)\n' },
    ['missing README.md:2'],
  ],
  [
    'addresses among pages',
    { 'docs/api/a.md': '', 'docs/api/02-b.md': '', 'docs/e.md': '', 'site.js': "redirect('/api/old');\n" },
    { 'docs/use/d.md': '[a](../api/a) [a](../../api/a/) [b](/api/b) [c](/api/old) [e](/e)\n[e](../api/e)\n' },
    ['missing docs/use/d.md:2'],
  ],
  [
    'link labels',
    {},
    { 'a.md': '[a][Home] [home][] rows[0][1] [a-z][0-9] `[a][b]`\n[see][#usage]\n[away][]\n\n[home]: https://x.org\n' },
    ['missing a.md:2', 'missing a.md:3'],
  ],
  [
    'a label that the site supplies',
    { 'mkdocs.yml': 'plugins: [mkdocstrings]\n' },
    { 'a.md': '[Cart][shop.Cart]\n' },
    [],
  ],
  [
    'pages that a site or the host makes',
    { 'docs/a.md': '', 'docs/b.md': '' },
    {
      'docs/c.md': '[a](./a) [b](./b) [c](category/setup)\n',
      'README.md': '[a](1a2b3c4)\n',
      '.github/pull_request_template.md': '[a](../blob/main/docs/a.md)\n',
    },
    [],
  ],
  ['brackets that are meant', {}, { 'a.md': 'Start the title with [Bug][UI].\n' }, []],
  [
    'a picture that a route draws',
    { 'a.png': '', 'app.py': 'route("/card.png")\n' },
    { 'a.html': '<img src="/card.png">\n' },
    [],
  ],
  ['a font', {}, { 'a.css': 'a { src: url(fonts/a.woff2); }\n' }, ['missing a.css:1']],
  ['a removed label', { 'a.md': '[a b][ci]\n\n[ci]: https://x.org\n' }, { 'a.md': '[a b][ci]\n' }, ['stale a.md:1']],
  ...[
    '(the guide)[https://x.org]',
    '[the guide] (https://x.org)',
    '[a](www.x.org)',
    '[a](htps://x.org)',
    '[a](https://https://x.org)',
    '[a](https://x.org and more',
    '[a](http://localhost:3000/guide/setup.html#first)',
    '[a](http://localhost:3000/setup/#first)',
  ].map((link) => [`the link ${link}`, { 'docs/guide/setup.md': '' }, { 'a.md': `${link}\n` }, ['missing a.md:1']]),
  [
    'addresses that work',
    {},
    {
      'a.md': '[a](http://localhost:3000/admin/users) [b](https://x.org/a_(b) "c") [c](ftp://x.org) `[a](www.x.org)`\n',
    },
    [],
  ],
  [
    "a page's pictures, scripts and styles",
    { 'static/img/a.png': '', 'static/js/a.js': '', 'static/css/a.css': '', 'src/Site.scss': '' },
    {
      'views/a.html': [
        '<img src="/img/a.png"> <img src="https://x.org/b.png"> <img src="/uploads/b.png"> <link href="css/site.css">',
        '<img src="/img/A.png">',
        `<script src="{% static 'js/chart.js' %}"></script>`,
        '<!-- <img src="/img/c.png"> -->',
        '{% include "row.html" %}',
        '',
      ].join('\n'),
    },
    ['missing views/a.html:2', 'missing views/a.html:3', 'missing views/a.html:5'],
  ],
  [
    'a deleted picture',
    { 'public/logo.svg': 'x', 'src/A.vue': '<template><img src="/logo.svg"></template>\n' },
    { 'public/logo.svg': null },
    ['stale src/A.vue:1'],
  ],
  [
    'a moved file that contributors are told of',
    { 'tools/a.sh': 'x', 'README.md': 'Run `tools/a.sh`, or your own a.sh.\n', 'docs/use.md': 'Write tools/a.sh\n' },
    { 'tools/a.sh': null, 'bin/b.sh': 'x' },
    ['stale README.md:1'],
  ],
  [
    'a moved folder beside an exception',
    { 'lib/web/a.txt': 'x', 'labels.yml': "web: ['lib/web/**', '!lib/web/a.txt']\n" },
    { 'lib/web/a.txt': null, 'lib/site/a.txt': 'x' },
    ['stale labels.yml:1'],
  ],
  [
    'reStructuredText',
    { 'docs/a.rst': '' },
    { 'docs/b.rst': ':doc:`A <a>` :doc:`/a` :doc:`python:c`\n:doc:`c`\n\n.. image:: img/d.png\n' },
    ['missing docs/b.rst:2', 'missing docs/b.rst:4'],
  ],
  [
    'a renamed heading',
    { 'a.md': '# Set up\n', 'b.md': '[a](a.md#set-up)\n[b](a.md#never)\n' },
    { 'a.md': '# Install\n' },
    ['stale b.md:1'],
  ],
  [
    'a heading that keeps its id',
    { 'a.md': '# Set up\n', 'b.md': '[a](a.md#set-up)\n' },
    { 'a.md': '# Install {#set-up}\n' },
    [],
  ],
  [
    'anchors',
    {},
    { 'a.md': '# `server.port` é\n[a](#server-port-e) [a](#serverport-é-1) [a](#top)\n[a](#mode)\n' },
    ['missing a.md:3'],
  ],
  [
    'the badges of All Contributors',
    {},
    {
      'a.md': '[![](https://avatars.githubusercontent.com/u/1)](#example-ann)\n[a](#mode)\n',
    },
    ['missing a.md:2'],
  ],
  [
    'capitals in an anchor',
    { 'docs/a.md': '# baseDir\n# Other {#ownId}\n' },
    { 'docs/b.md': '[a](a.md#baseDir) [a](/a#basedir) [a](/a#ownId)\n[a](/a#baseDir)\n' },
    ['missing docs/b.md:2'],
  ],
  ['an anchor in a page that includes others', {}, { 'a.md': '--8<-- "b"\n\n[a](#mode)\n' }, []],

  [
    'a moved script',
    { 'scripts/prestart.sh': 'x\n', [CI]: run('bash scripts/prestart.sh') },
    { 'scripts/prestart.sh': null, 'scripts/pre-start.sh': 'x\n' },
    [`stale ${CI}:4`],
  ],
  [
    'a moved folder at the top',
    {
      'k8s/db.yml': 'x',
      [CI]: `${run('kubectl apply -f k8s/')}paths: ['k8s/**']\ndir: ./k8s\nname: k8s cluster\nbranches: ['k8s/*']\n`,
      'tsconfig.json': '{ "paths": { "k8s/*": [], "./k8s": [] } }',
      'web/package.json': '{ "files": ["k8s/"] }',
      'make.sh': 'mkdir k8s\nls k8s/\n',
      Dockerfile: 'COPY . k8s/\n',
    },
    { 'k8s/db.yml': null, 'deploy/db.yml': 'x' },
    [`stale ${CI}:4`, `stale ${CI}:5`, `stale ${CI}:6`],
  ],
  [
    'a folder that another command of the line makes',
    { 'deps.txt': 'x', [CI]: run('pip install -r deps.txt && mkdir -p out') },
    { 'deps.txt': null },
    [`stale ${CI}:4`],
  ],
  [
    'files without an extension',
    {
      'scripts/check': 'x',
      'scripts/test': '#!/bin/sh\n# Runs scripts/check\nscripts/check\n',
      'scripts/tool': '#!/usr/bin/env python\nprint("scripts/check")\n',
      mvnw: '#!/bin/sh\necho scripts/check\n',
      NOTES: 'scripts/check\n',
      'CONTRIBUTING.md': '```\n$ scripts/check\n```\n',
    },
    { 'scripts/check': null, 'scripts/verify': 'x' },
    ['stale scripts/test:3', 'stale CONTRIBUTING.md:2'],
  ],
  [
    'a script under a condition, unless that asks for it',
    { 'bin/a': 'x', 'all.sh': 'if [ -z $CI ]; then\n  bin/a\nfi\nif command -v bin/a; then\n  bin/a\nfi\n' },
    { 'bin/a': null },
    ['stale all.sh:2'],
  ],
  [
    'a package script that a file without an extension runs',
    { 'package.json': manifest({ lint: 'x' }), 'bin/ci': '#!/usr/bin/env bash\nnpm run lint\n' },
    { 'package.json': manifest({ check: 'x' }) },
    ['stale bin/ci:2'],
  ],
  [
    "a folder that may be the reader's",
    { 'src/pages/a.txt': 'x', 'README.md': 'Put yours in src/pages\n' },
    { 'src/pages/a.txt': null },
    [],
  ],
  [
    'the files of MkDocs, but not one that the theme now serves',
    {
      'docs/css/a.css': 'a',
      'docs/b.js': 'b',
      'mkdocs.yml': 'theme:\n  custom_dir: theme\nextra_css:\n  - css/a.css\nextra_javascript:\n  - b.js\n',
    },
    { 'docs/css/a.css': null, 'docs/css/site.css': 'a', 'docs/b.js': null, 'theme/b.js': 'b' },
    ['stale mkdocs.yml:4'],
  ],
  [
    'a deleted file in a list of exceptions',
    { 'src/a.txt': 'x', 'lint.yml': 'exclude:\n  - src/a.txt\n# src/a.txt\n' },
    { 'src/a.txt': null },
    [],
  ],
  [
    'COPY',
    { 'app/a.txt': '', '.gitignore': 'web\n' },
    { Dockerfile: 'FROM x\nCOPY ./bin .\nCOPY app web dist ./\nCOPY --from=b out2 .\n' },
    ['missing Dockerfile:2'],
  ],
  ['a script that is run', {}, { [CI]: run('python tools/a.py') }, [`missing ${CI}:4`]],
  ['a script in another folder', { 'api/tools/a.py': '' }, { [CI]: run('cd api && python tools/a.py') }, []],
  ['a script that is fetched', {}, { [CI]: run('curl -O $URL && sh get.sh') }, []],
  [
    'navigation',
    { 'docs/a.md': '', 'docs/c.rst': '' },
    { 'mkdocs.yml': 'nav:\n  - A: a.md\n  - b.md\n', 'docs/index.rst': '.. toctree::\n   :hidden:\n\n   c\n   d\n' },
    ['missing mkdocs.yml:3', 'missing docs/index.rst:5'],
  ],

  [
    'a renamed package script',
    { 'package.json': manifest({ lint: 'x' }), [CI]: run('pnpm lint') },
    { 'package.json': manifest({ check: 'x' }) },
    [`stale ${CI}:4`],
  ],
  [
    'package scripts',
    { 'package.json': manifest({ a1: 'x' }) },
    { 'a.sh': 'npm run a1\nnpm run b1\nnpm run c1 --if-present\nyarn tsc\n' },
    ['missing a.sh:2'],
  ],
  [
    "another package's script",
    { 'package.json': '{}', 'web/package.json': manifest({ b1: 'x' }) },
    { [CI]: run('cd web && npm run b1') },
    [],
  ],

  ['a key', LOCALE, { 'a.vue': '<template>{{ $t("saveDraft") }}</template>\n' }, ['missing a.vue:1']],
  [
    'keys that resolve',
    LOCALE,
    { 'a.js': "t('save'); t('cart.item'); t('ns:item'); t('new', 'Text'); t('a.' + b);\n" },
    [],
  ],
  [
    'a new file whose texts were forgotten',
    LOCALE,
    { 'a.js': "t('save');\nt('a1'); t('b1'); t('c1'); t('d1');\n" },
    Array(4).fill('missing a.js:2'),
  ],
  ['a file whose texts are kept elsewhere', LOCALE, { 'a.js': "t('a1'); t('b1'); t('c1'); t('d1');\n" }, []],
  ['a key without a locale', {}, { 'a.js': "t('save');\n" }, []],
  [
    'a removed key',
    { ...LOCALE, 'a.js': "t('save');\n" },
    { 'locales/en.json': '{\n  "cart": 1\n}\n' },
    ['stale a.js:1'],
  ],

  ...[
    ['a.js', "app.get('/api/health', f);\n"],
    ['a.py', '@router.get("/health")\ndef f(): pass\n'],
    ['p/urls.py', 'x = [path("api/health", f)]\n'],
    ['a.go', 'package a\nfunc f() { m.HandleFunc("GET /api/health", g) }\n'],
    ['A.java', '@RequestMapping("/api")\nclass A {\n  @GetMapping("/health")\n  void f() {}\n}\n'],
    ['HealthController.cs', '[Route("api/[controller]")]\nclass A {\n  [HttpGet]\n  void F() {}\n}\n'],
    ['config/routes.rb', 'get "api/health", to: "a#b"\n'],
    ['routes/api.php', "<?php\nRoute::get('/health', f());\n"],
    ['app/api/health/route.ts', 'export function GET() {}\n'],
  ].map(([path, text]) => [
    `a route deleted from ${path}`,
    { ...PROBE, [path]: text },
    { [path]: null },
    ['stale render.yaml:2'],
  ]),
  [
    'a renamed route that tests still ask for',
    {
      'A.java': 'class A {\n  @GetMapping("/vets.html")\n  void f() {}\n}\n',
      'ATests.java': 'mvc.perform(get("/vets.html"));\nMockMvcRequestBuilders.get("/vets.html?page=1");\n',
      'BTests.java': 'mvc.perform(get("/vets.html"))\n.isOk();\n',
      'own.test.js': "app.get('/vets.html', f);\nclient.get('/vets.html');\n",
    },
    {
      'A.java': 'class A {\n  @GetMapping("/doctors.html")\n  void f() {}\n}\n',
      'BTests.java': 'mvc.perform(get("/vets.html"))\n.isNotFound();\n',
    },
    ['stale ATests.java:1', 'stale ATests.java:2'],
  ],
  [
    'a tested route that moves under a prefix',
    { 'a.js': "router.get('/items', f);\n", 'a.test.js': "client.get('/items');\n" },
    { 'a.js': "router.get('/', f);\n" },
    [],
  ],
  [
    'a route that moves to a router',
    { ...PROBE, 'a.js': "app.get('/api/health', f);\n" },
    { 'a.js': '', 'b.js': "router.get('/health', f);\n" },
    [],
  ],
  [
    'a route that moves to a constant',
    { ...PROBE, 'a.js': "app.get('/api/health', f);\n" },
    { 'a.js': "const P = '/api/health';\napp.get(P, f);\n" },
    [],
  ],
  [
    'requests',
    { 'pages/api/items/[id].ts': '' },
    { 'a.ts': "fetch(`/api/items/${id}`);\nfetch('/api/item');\n" },
    ['missing a.ts:2'],
  ],
  ...[
    ['scripts/tag.py', ['stale a.yml:1']],
    ['src/scripts/bump.py', []],
    ['scripts/bump/__main__.py', []],
  ].map(([path, expected]) => [
    `a module that a command runs, moved to ${path}`,
    { 'a.yml': 'run: python -m scripts.bump\n', 'scripts/bump.py': 'print(1)\n' },
    { 'scripts/bump.py': null, [path]: 'print(1)\n' },
    expected,
  ]),
  [
    "a page in VitePress's sidebar",
    {
      'docs/.vitepress/config.ts': "[{ link: '/guide/pay' },\n{ link: '/guide/ship' }];\n",
      'docs/guide/pay.md': 'Pay',
      'docs/guide/ship.md': 'Ship',
    },
    { 'docs/guide/pay.md': null, 'docs/guide/payment.md': 'Pay' },
    ['stale docs/.vitepress/config.ts:1'],
  ],
  [
    'a file that XML includes',
    { 'db/all.xml': '<include file="logs/one.xml" />\n<!-- logs/one.xml -->\n', 'db/logs/one.xml': '<a/>' },
    { 'db/logs/one.xml': null, 'db/logs/two.xml': '<a/>' },
    ['stale db/all.xml:1'],
  ],
  [
    'a package that XML names',
    { 'orm.xml': '<package>org.shop</package>\n', 'org.shop/a.txt': 'a' },
    { 'org.shop/a.txt': null },
    [],
  ],
  [
    "a route that a server's page links to",
    {
      'a.js': "app.get('/vets', list);\n",
      'a.html': `<a href="/vets?page=1">\n<a th:href="@{'/vets'}">\n<a href="/docs/vets">\n`,
    },
    { 'a.js': "app.get('/doctors', list);\n" },
    ['stale a.html:1', 'stale a.html:2'],
  ],
  [
    'a view that a Spring controller returns',
    {
      'A.java': '@Controller class A { String a() {\nreturn "vets/list"; } }',
      'B.java': 'class B { String a() { return "vets/list"; } }',
      'res/templates/vets/list.html': '<p>',
    },
    { 'res/templates/vets/list.html': null, 'res/templates/vets/all.html': '<p>' },
    ['stale A.java:2'],
  ],
  ['a request to some server', {}, { 'a.ts': "fetch('/api/item');\n" }, []],
])('%s', async (_, before, after, expected) => {
  expect((await broken(before, after)).sort()).toEqual(expected.sort());
});
