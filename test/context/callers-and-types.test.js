import { describe, expect, test } from 'vitest';
import { gatherContext } from '../../src/context/index.js';
import { renderBlock } from '../../src/context/render.js';
import { analysisInMemory, treeOf } from '../support/memory.js';

async function block(topic, name, before, after = {}) {
  const repository = { before: treeOf(before), after: treeOf({ ...before, ...after }) };
  const analysis = { ...(await analysisInMemory(before, after)), repository };
  return renderBlock(await gatherContext(topic, name, analysis), 20_000).text;
}

/** Each listed call as `path:line`, with its marks other than the enclosing definition. */
const rowsOf = (text) =>
  [...text.matchAll(/^ {2}(\S+:\d+) .*?(?: {2}\[(.*)\])?$/gm)].map(([, place, marks = '']) =>
    [place, ...marks.split('; ').filter((mark) => mark && !mark.startsWith('in '))].join(' '),
  );

describe('callers', () => {
  test('a type annotation does not call a constructor', async () => {
    const files = {
      'cart.ts': 'export class Cart {\n  constructor() {}\n}\n',
      'a.ts': "import { Cart } from './cart';\nlet a: Cart;\na = new Cart();\n",
    };
    expect(rowsOf(await block('callers', 'Cart.constructor', files))).toEqual(['a.ts:3']);
  });

  const GO = {
    'go.mod': 'module example.com/shop\n',
    'feed/feed.go':
      'package feed\ntype Feed struct{}\nfunc (f *Feed) Title() string { return "" }\nfunc New() *Feed {}\n',
    'feed/linux.go': 'package feed\nfunc Open() {}\n',
    'feed/other.go': 'package feed\nfunc Open() {}\n',
    'web/a.go': `package web
import ("example.com/shop/feed"; "strings")
type Titled interface{ Title() string }
type Page struct{}
func (Page) Title() string {}
func a(t Titled, p Page) {
	feed.New().Title()
	t.Title()
	unknown().Title()
	use(unknown().Title, p.Title(), strings.Title("a"))
	feed.Open()
}`,
  };
  const SHAPES = {
    'shape.ts':
      'export interface Drawn { draw(): void }\nexport abstract class Shape implements Drawn {\n  draw() {}\n  show() { this.draw() }\n}',
    'circle.ts':
      "import { Shape } from './shape';\nexport class Circle extends Shape {\n  draw() {\n    super.draw();\n  }\n}\nexport const unit = new Circle();",
    'use.ts':
      "import type { Drawn, Shape } from './shape';\nimport { unit } from './circle';\nconst a = (all: Shape[]) => all.map((each) => each.draw());\nconst b = (it: Drawn) => it.draw();\nunit.draw();\nany.draw();\nclass Card { draw() {} flip() { this.draw() } }\ndraw();",
  };
  const CIRCLE = [
    'shape.ts:4 through Shape.draw',
    'use.ts:3 through Shape.draw',
    'use.ts:4 through Drawn.draw',
    'use.ts:5',
    'circle.ts:4 by name only',
    'use.ts:6 by name only',
  ];

  test.each([
    ['Feed.Title', GO, ['web/a.go:7', 'web/a.go:8 by name only', 'web/a.go:9 by name only']],
    ['feed.go:New', GO, ['web/a.go:7']],
    ['feed/linux.go:Open', GO, ['web/a.go:11 by name only']],
    ['Circle.draw', SHAPES, CIRCLE],
    ['circle.ts:4', SHAPES, CIRCLE],
    ['./circle.ts:3:5', SHAPES, CIRCLE],
    [
      'Cart.__init__',
      {
        'a.py': 'class Cart:\n    def __init__(self):\n        pass\n',
        'b.py': 'from a import Cart\nCart()\n',
        'c.py': 'from a import Cart\n',
      },
      ['b.py:2', 'c.py:1 import only'],
    ],
    [
      'Cart.total',
      {
        'a.py':
          'class Base:\n    def total(self):\n        pass\nclass Cart(Base):\n    def total(self):\n        pass\n',
        'b.py': 'from a import Base\ndef f(it: Base):\n    it.total()\n',
      },
      ['b.py:3 through Base.total'],
    ],
    [
      'full_name',
      {
        'user.rb': 'class User\n  def full_name; end\nend\n',
        'a.erb': '<%= user.full_name %>\n',
        'a.rb': 'all.map(&:full_name)\n',
      },
      ['a.erb:1 by name only', 'a.rb:1 by name only'],
    ],
    ['total', { 'a.kt': 'fun total() = 1\nval a = total()\n' }, ['a.kt:1', 'a.kt:2']],
  ])('of %s', async (name, files, rows) => {
    expect(rowsOf(await block('callers', name, files))).toEqual(rows);
  });

  test('of what changed, with the calls that still use an old place', async () => {
    const total = 'export function total(a) {\n  return a + 1;\n}\n';
    const before = {
      'a.ts': `${total}export class Cart { size() { return 1 } }`,
      'use.ts': "import { total } from './a';\ntotal(1);",
    };
    const text = await block('callers', undefined, before, {
      'a.ts': 'export class Cart { size() { return 2 } }',
      'b.ts': total,
    });
    expect(text).toContain('total  b.ts:1  [moved from a.ts]');
    expect(text).toContain('Cart.size  a.ts:1  [modified]  no use found');
    expect(rowsOf(text)).toEqual(['use.ts:1 STALE: was moved to b.ts', 'use.ts:2 STALE: was moved to b.ts']);
  });

  test.each([
    ['circle.ts:1', 'no function is defined at circle.ts:1'],
    ['gone.ts:1', 'no file is named gone.ts'],
    ['a.ts:1', 'several files match: x/a.ts, y/a.ts'],
    ['drew', 'did you mean'],
  ])('refuses %s', async (name, message) => {
    await expect(block('callers', name, { ...SHAPES, 'x/a.ts': '', 'y/a.ts': '' })).rejects.toThrow(message);
  });

  test('says what to do where no function changed', async () => {
    expect(await block('callers', undefined, SHAPES, { 'a.kt': 'fun a() = 1\n' })).toMatch(
      /Name a function.*no parser/s,
    );
  });
});

describe('types', () => {
  const PROFILE = {
    'user.ts':
      'export interface IUserProfile {\n  id: number;\n  /** @deprecated Use `email`. */\n  mail?: string;\n  email: string;\n}\n',
    'user.test.ts': "const mockUser = { id: 1, mail: 'a' };\nconst mockProfile = { colour: 1 };\n",
    'fixtures/user.json': '[{ "id": "1", "email": "a" }]',
  };

  test.each(['IUserProfile', 'user.ts:4'])(
    'finds mocks of %s by a part of its name, and what is deprecated',
    async (name) => {
      const text = await block('types', name, PROFILE);
      expect(text).toContain('2 literals, 2 mismatched');
      expect(text).toContain('mail?: string  [deprecated: Use `email`.]');
      expect(text).toContain('fixtures/user.json:1 (presumed)  wrong type: id');
      expect(text).toContain('user.test.ts:1 (presumed)  missing: email');
    },
  );

  test('leaves a mock to the type that has its very name', async () => {
    const files = { ...PROFILE, 'a.ts': '/** @deprecated */\nexport type User = { id: number };' };
    expect(await block('types', 'IUserProfile', files)).toContain('no literal found');
    expect(await block('types', 'User', files)).toContain('type User  a.ts:2  [deprecated]  2 literals');
  });

  const TYPES = `export type Role = 'admin' | 'guest';
interface Base<Id = string> { id: Id }
export interface User extends Base<number> { name: string; role?: Role }
export interface Team { lead: User; all: Array<User>; byName: Record<string, User> }
export function save(note: string, user: User) {}
export const Card: FC<User> = () => null;
`;
  test.each([
    ["const a: Partial<User> = { name: '' };", 'complete'],
    ["const a: Required<User> = { id: 1, name: '' };", 'missing: role'],
    ["const a: Omit<User, 'id'> = { id: 1, name: '' };", 'extra: id'],
    ["const a: Pick<User, 'id'> & { more: true } = { id: -1 };", 'missing: more'],
    ["const a = { id: 'one', name: `a` } as User;", 'wrong type: id'],
    ['const base = { id: 1 };\nconst a = { ...base } satisfies User;', 'missing: name'],
    ['const a: User = { ...load() };', 'spreads unknown fields'],
    ['async function a(): Promise<User[]> { return [{ id: 1 }] }', 'missing: name'],
    ['const a: Partial<Team> = { byName: { ann: { id: 1 } } };', 'missing: name'],
    ["const all = { ann: Object.freeze({ id: 1 }) };\nsave('', all.ann);", 'missing: name'],
    ['<Card key={1} id={1} wide />;', 'missing: name; extra: wide'],
    ["import data from './data.json';\nconst a: User = data;", 'missing: id'],
    ["const a: User = loadFixture('data.json');", 'missing: id'],
    ["const a: (User & { kind: 'user' }) | { kind: 'bot' } = { kind: 'user' };", 'missing: id, name'],
    ['/** @type {User} */\nconst a = { id: 1 };', 'missing: name'],
  ])('holds %j against its type', async (code, verdict) => {
    const use = `import { Card, save, type Team, type User } from './types';\n${code}\n`;
    const text = await block('types', 'User', { 'types.ts': TYPES, 'use.tsx': use, 'data.json': '{ "name": "a" }' });
    expect(text).toMatch(/ 1 literal, .*\n {2}id: number {2}\[from Base\]/);
    expect(text).toContain(`  ${verdict}\n`);
  });

  test('marks the options and fields that changed, in global types too', async () => {
    const declarations = (options, type) =>
      `type Size = ${options};\ninterface Box { size: Size; [key: string]: unknown; width: ${type} }\n`;
    const text = await block(
      'types',
      undefined,
      {
        'global.d.ts': declarations("'s' | 'm'", 'string'),
        'a.ts': "export const box: Box = { size: 'm' };",
        'b.ts': 'export enum Gone { A }',
      },
      { 'global.d.ts': declarations("'m' | 'l'", 'number'), 'b.ts': 'export {};' },
    );
    for (const part of [
      "| 'l'  [added]",
      "| 's'  [removed]",
      'width: number  [was width: string]',
      'a.ts:1  missing: width',
      'enum Gone  b.ts  [removed]',
    ])
      expect(text).toContain(part);
  });
});
