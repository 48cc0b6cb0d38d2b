import { expect, test } from 'vitest';
import { checkUsers } from './stale.js';

test.each([
  [
    'Python',
    'cart.py',
    'class Cart:\n    def total(self): pass\n    def size(self): return 1\n',
    {
      'a.py': `from cart import Cart
def same():
    c = Cart(1)
    c.total() # stale
    c = Cart(2)
    c.total() # stale
def other():
    c = Cart()
    c = Basket()
    c.total()
def given(c):
    c.total()
    c = Cart()
def looped():
    c = Cart()
    for c in baskets: c.total()
`,
    },
  ],
  [
    'TypeScript',
    'cart.ts',
    'export class Cart {\n  total() {}\n  size() { return 1; }\n}\n',
    {
      'a.ts': `import { Cart } from './cart';
function same() {
  let c = new Cart(1);
  c.total(); // stale
  c = new Cart(2);
  c.total(); // stale
}
let late;
beforeEach(() => { late = new Cart(); });
late.total(); // stale
function other() { let c = new Cart(); c = new Basket(); c.total(); }
function given(c) { c.total(); c = new Cart(); }
function annotated() { let c: Basket; c = new Cart(); c.total(); }
function unpacked() { let c; c = new Cart(); [c] = baskets; c.total(); }
function fallback() { let c; if (a) c = new Cart(); c ??= new Basket(); c.total(); }
`,
    },
  ],
  [
    'Go',
    'cart.go',
    'package a\ntype Cart struct{}\nfunc (c Cart) total() {}\n',
    { 'a.go': 'package a\nfunc same() {\n c := Cart{}\n c.total() // stale\n c = Cart{}\n c.total() // stale\n}\n' },
  ],
])('%s: a variable keeps its type while each assignment calls the same', async (_, path, text, users) => {
  const { found, marked } = await checkUsers({ [path]: text, ...users }, { [path]: text.replace('total', 'sum') });
  expect(found).toEqual(marked);
});
