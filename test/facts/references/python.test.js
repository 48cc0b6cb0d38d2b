import { expect, test } from 'vitest';
import { checkUsers } from './stale.js';

test.each([
  [
    'a removed function, however it is imported',
    {
      'src/shop/__init__.py': 'from .price import *\n',
      'src/shop/price.py': 'def total():\n    pass\ndef other():\n    pass\n',
      'src/shop/relative.py': 'from .price import total as t  # stale\nfrom . import price\nprice.total()  # stale\n',
      'src/shop/web/deep.py': 'def f():\n    from ..price import (\n        other,\n        total,  # stale\n    )\n',
      'tests/test_dotted.py':
        'import shop.price\nimport shop.price as p\nshop.price.total()  # stale\np.total()  # stale\ndef f(p):\n    p.total()\n',
      'tests/test_package.py': 'from shop import total  # stale\n',
      'tests/test_star.py': 'from shop.price import *\ntotal()  # stale\n',
      'src/shop/namesake.py': 'from .price import other\n# total\ndef total():\n    return "total"\ntotal()\n',
      'src/shop/optional.py': 'try:\n    from .price import total\nexcept ImportError:\n    total = None\n',
    },
    { 'src/shop/price.py': 'def other():\n    total()  # stale\ndef fine(total):\n    return total\n' },
  ],
  [
    'a name that an import or assignment keeps alive',
    { 'a.py': 'def one():\n    pass\ndef two():\n    pass\n', 'use.py': 'from a import one, two\n' },
    { 'a.py': 'from b import one\ntwo = one\n', 'b.py': 'def one():\n    pass\n' },
  ],
  [
    'a package that dropped a name',
    {
      'shop/__init__.py': 'from .a import one\nfrom . import a\n',
      'shop/a.py': 'one = 1\n',
      'use.py': 'from shop import one  # stale\nfrom shop import a\n',
    },
    { 'shop/__init__.py': '# empty\n' },
  ],
  [
    'a module that became a package',
    { 'shop.py': 'def one():\n    pass\nTWO = 2\n', 'use.py': 'from shop import one  # stale\nfrom shop import TWO\n' },
    { 'shop.py': null, 'shop/__init__.py': 'from .numbers import TWO\n', 'shop/numbers.py': 'TWO = 1 + 1\n' },
  ],
  [
    'parameters and keywords',
    {
      'a.py': 'def one(a, b=1):\n    pass\ndef two(a):\n    pass\n@inject\ndef three():\n    pass\n',
      'use.py':
        'from a import *\none(1, b=2)  # stale\none(1, 2)\ntwo(1)  # stale\ntwo(1, c=2)\ntwo(1, **more)\nthree()\n',
    },
    { 'a.py': 'def one(a, renamed=1):\n    pass\ndef two(a, *, c):\n    pass\n@inject\ndef three(db):\n    pass\n' },
  ],
  [
    'a pytest fixture',
    {
      'tests/conftest.py': '@pytest.fixture\ndef basket():\n    pass\n@pytest.fixture\ndef client():\n    pass\n',
      'tests/test_a.py':
        'def test_one(basket):  # stale\n    pass\ndef test_two(client):\n    pass\ndef helper(basket):\n    pass\n',
      'tests/test_b.py': '@pytest.mark.parametrize("basket", [1])\ndef test_one(basket):\n    pass\n',
    },
    { 'tests/conftest.py': '# empty\n' },
  ],
  [
    'classes',
    {
      'a.py':
        'class Cart:\n    def __init__(self):\n        pass\n    def total(self):\n        pass\n@dataclass\nclass Item:\n    name: str\n',
      'use.py':
        'from a import Cart, Item\ncart = Cart()  # stale\ncart.total()  # stale\nother.total()\ndef f(c: Cart):\n    c.total()  # stale\nItem("")  # stale\nItem("", price=1)\n',
    },
    {
      'a.py':
        'class Cart:\n    def __init__(self, id):\n        self.total()  # stale\n@dataclass\nclass Item:\n    name: str\n    price: int\n',
    },
  ],
  [
    'fields of a model, but not what its library or a relation gives',
    {
      'a.py':
        'from pydantic import BaseModel\nclass User(BaseModel):\n    email: str\n    model_config = 1\nclass Admin(User, frozen=True):\n    pass\nclass Shop(models.Model):\n    items = 1\n    objects = 2\nclass View(Unknown):\n    title = 1\n',
      'b.py': 'shop = ForeignKey(related_name="items")\n',
      'use.py':
        'from a import *\ndef f(u: User, a: Admin, s: Shop, v: View):\n    u.email  # stale\n    a.email  # stale\n    u.model_config, s.items, s.objects, v.title\n',
    },
    {
      'a.py':
        'from pydantic import BaseModel\nclass User(BaseModel):\n    mail: str\nclass Admin(User, frozen=True):\n    pass\nclass Shop(models.Model):\n    pass\nclass View(Unknown):\n    pass\n',
    },
  ],
  ...[
    '@dataclass\nclass Item:\n    name: str\n    price: int = field(kw_only=True)\n',
    '@dataclass\nclass Item:\n    name: str\n    _: KW_ONLY\n    price: int\n',
    '@dataclass(kw_only=True)\nclass Item:\n    name: str = field(kw_only=False)\n    price: int\n',
  ].map((item) => [
    `a field made keyword-only: ${JSON.stringify(item)}`,
    {
      'a.py': '@dataclass\nclass Item:\n    name: str\n    price: int\n',
      'use.py': 'from a import Item\nItem("", 1)  # stale\nItem("", price=1)\n',
    },
    { 'a.py': item },
  ]),
])('%s', async (_, before, after) => {
  const { found, marked } = await checkUsers(before, after);
  expect(found).toEqual(marked);
});
