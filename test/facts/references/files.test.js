import { expect, test } from 'vitest';
import { checkUsers } from './stale.js';

const TEXT = '// Long enough for git to see a rename.\nexport const one = 1;\n';

test.each([
  [
    'imports of a moved or deleted file',
    {
      'src/old.ts': TEXT,
      'src/ui/index.ts': 'export {};',
      'src/ui/child.ts': "import '.'; // stale",
      'src/logo.svg': '<svg/>',
      'src/use.ts':
        "import { one } from './old.js'; // stale\nimport './ui'; // stale\nimport l from './logo.svg?url'; // stale\nimport './never';\n// import './old';\nvi.mock('@/old'); // stale",
      'other/old.ts': 'export {};',
      'other/use.ts': "import './old';",
    },
    { 'src/old.ts': null, 'src/new.ts': TEXT, 'src/ui/index.ts': null, 'src/logo.svg': null },
  ],
  [
    'a move that keeps the specifier working',
    { 'a.js': TEXT, 'b.ts': `${TEXT}// b`, 'use.ts': "import './a.js';\nimport './b';" },
    { 'a.js': null, 'a.ts': TEXT, 'b.ts': null, 'b/index.ts': `${TEXT}// b` },
  ],
  [
    'a file that is now ignored',
    { 'made.ts': TEXT, 'use.ts': "import './made';" },
    { 'made.ts': null, '.gitignore': 'made.ts' },
  ],
  [
    "a moved file's own imports",
    { 'a.ts': `import './b'; // stale\n${TEXT}`, 'b.ts': 'export {};' },
    { 'a.ts': null, 'lib/a.ts': `import './b'; // stale\n${TEXT}` },
  ],
  [
    'Markdown links',
    {
      'docs/old name.md': 'Text',
      'docs/api/index.md': 'API',
      'docs/a.png': 'image',
      'guide.md': [
        '[a](docs/old%20name.md#top) <!-- stale -->',
        '[a](<./docs/old name.md> "Title") <!-- stale -->',
        '[ref]: /docs/api/ <!-- stale -->',
        '<img src="docs/a.png"> <!-- stale -->',
        '`[a](docs/a.png)` docs/a.png [b](https://example.com/docs/a.png) [c](docs/never.md)',
        '```\n[a](docs/a.png)\n```',
      ].join('\n'),
      'docs/site.md': '[a](./old%20name) <!-- stale -->',
      'CHANGELOG.md': '[a](docs/a.png)',
    },
    { 'docs/old name.md': null, 'docs/new.md': 'Text', 'docs/api/index.md': null, 'docs/a.png': null },
  ],
  [
    'Python modules',
    {
      'shop/__init__.py': '',
      'shop/old.py': 'a = 1\n',
      'shop/folded.py': 'b = 2\n',
      'shop/use.py':
        'from .old import a  # stale\nfrom . import old  # stale\nimport shop.old  # stale\nfrom shop import folded\n"""\nimport shop.old\n"""\n',
      'json.py': 'c = 3\n',
      'six.py': 'd = 4\n',
      'main.py': 'import json\nimport six\n',
    },
    {
      'shop/old.py': null,
      'shop/folded.py': null,
      'shop/__init__.py': 'folded = 1\n',
      'json.py': null,
      'six.py': null,
      'requirements.txt': 'six==1.0\n',
    },
  ],
  [
    'a Go package',
    {
      'go.mod': 'module shop\n',
      'old/a.go': 'package old\n',
      'main.go': 'package main\nimport (\n\t"shop/old" // stale\n)\nvar a = f("shop/old")\n',
    },
    { 'old/a.go': null },
  ],
  [
    'other languages',
    {
      'a.rb': 'A = 1',
      'use.rb': "require_relative 'a' # stale\n# require_relative 'a'\nrequire 'a'",
      'include/b.h': 'int b;',
      'src/use.c': '#include "b.h" // stale\n',
      'src/c.rs': 'fn c() {}',
      'src/lib.rs': 'mod c; // stale\n',
      'java/shop/D.java': 'class D {}',
      'java/Use.java': 'import shop.D; // stale\nimport other.D;',
    },
    { 'a.rb': null, 'include/b.h': null, 'src/c.rs': null, 'java/shop/D.java': null },
  ],
])('%s', async (_, before, after) => {
  const { found, marked } = await checkUsers(before, after);
  expect(found).toEqual(marked);
});
