import { expect, test } from 'vitest';
import { checkUsers } from './stale.js';

const MODULE = { 'go.mod': 'module example.com/shop/v2\n' };
const IMPORT = 'package web\nimport "example.com/shop/v2/price"\n';

test.each([
  [
    'a removed function, in its package and beyond',
    {
      'price/a.go': 'package price\nfunc Total() {}\nfunc round() {}\nfunc min() {}\n',
      'price/b.go':
        'package price\nfunc b() {\n\tround() // stale\n\tmin()\n\tx.round(T{round: 1})\n}\nfunc c(round int) int { return round }\n',
      'web/plain.go': `${IMPORT}var a = price.Total // stale\nfunc b(price T) { price.Total() }\n// price.Total\n`,
      'web/alias.go': 'package web\nimport p "example.com/shop/v2/price"\nvar c = p.Total // stale\n',
      'web/foreign.go': 'package web\nimport "example.com/other/price"\nvar d = price.Total\nfunc Total() {}\n',
    },
    { 'price/a.go': 'package price\n' },
  ],
  [
    'a move within the package, and a build-tag twin',
    {
      'price/a.go': 'package price\nfunc One() {}\n',
      'price/linux.go': '//go:build linux\npackage price\nfunc Two() {}\n',
      'price/other.go': '//go:build !linux\npackage price\nfunc Two() {}\n',
      'web/a.go': `${IMPORT}var a, b = price.One, price.Two\n`,
    },
    { 'price/a.go': null, 'price/b.go': 'package price\nvar (\n\tOne = other\n)\n', 'price/linux.go': null },
  ],
  [
    'a file that moved to another package',
    {
      'price/a.go': 'package price\n// One is first.\nfunc One() {}\n',
      'price/b.go': 'package price\n',
      'web/a.go': `${IMPORT}var a = price.One // stale\n`,
    },
    { 'price/a.go': null, 'tax/a.go': 'package tax\n// One is first.\nfunc One() {}\n' },
  ],
  [
    'parameters and results',
    {
      'price/a.go': 'package price\nfunc One(a int) {}\nfunc Two() int {}\n',
      'web/a.go': `${IMPORT}func a() {\n\tprice.One(1) // stale\n\tprice.One(1, 2)\n\tb := price.Two() // stale\n\tc, err := price.Two()\n}\n`,
    },
    { 'price/a.go': 'package price\nfunc One(a, b int, c ...int) {}\nfunc Two() (int, error) {}\n' },
  ],
  [
    'methods and fields, where the type can be told',
    {
      'price/a.go':
        'package price\ntype Cart struct{ Size int }\nfunc New() (*Cart, error) {}\nfunc (c *Cart) Close() {}\n',
      'web/type.go': `${IMPORT}type handler struct{ cart *price.Cart; file *os.File }\n`,
      'web/field.go': 'package web\nfunc (h *handler) a() {\n\th.cart.Close() // stale\n\th.file.Close()\n}\n',
      'web/local.go': `${IMPORT}func b() {\n\tc, _ := price.New()\n\tc.Close() // stale\n\tall := []price.Cart{{Size: 1}} // stale\n\tfor _, each := range all {\n\t\tuse(each.Size) // stale\n\t}\n}\n`,
    },
    { 'price/a.go': 'package price\ntype Cart struct{}\nfunc New() (*Cart, error) {}\n' },
  ],
  [
    'a method that an embedded type supplies',
    {
      'price/a.go': 'package price\ntype Cart struct{ Base }\n',
      'price/b.go': 'package price\nfunc (c Cart) Close() {}\n',
      'web/a.go': `${IMPORT}func a(c price.Cart) { c.Close() }\n`,
    },
    { 'price/b.go': 'package price\n' },
  ],
  ...['= other.Cart', 'other.Cart'].map((type) => [
    `a struct that became \`type Cart ${type}\``,
    {
      'price/a.go': 'package price\ntype Cart struct{ Size int }\n',
      'web/a.go': `${IMPORT}var a = price.Cart{Size: 1}.Size\n`,
    },
    { 'price/a.go': `package price\ntype Cart ${type}\n` },
  ]),
  [
    'a variable that became a function',
    {
      'price/a.go': 'package price\nvar ErrGone = errors.New("gone")\nvar Now = time.Now\n',
      'web/a.go': `${IMPORT}var a = errors.Is(err, price.ErrGone) // stale\nvar b = price.ErrGone()\nvar c = price.Now\n`,
    },
    { 'price/a.go': 'package price\nfunc ErrGone() error {}\nfunc Now() Time {}\n' },
  ],
])('%s', async (_, before, after) => {
  const { found, marked } = await checkUsers({ ...MODULE, ...before }, after);
  expect(found).toEqual(marked);
});
