import { expect, test } from 'vitest';
import { factsInMemory } from '../../support/memory.js';
import { findingsOf } from '../../support/repository.js';
import { checkUsers } from './stale.js';

const java = (body, name = 'shop') => `package ${name};\n${body}\n`;
const php = (body) => `<?php\n${body}\n`;

test.each([
  [
    'Java: a method, on whatever is shown to be its class',
    {
      'shop/Cart.java': java('public class Cart {\n  public int total() { return 1; }\n}'),
      'shop/Till.java': java(
        'class Till {\n  void a(Cart basket, Library other) {\n    int total = basket.total(); // stale\n    new Cart().total(); // stale\n    other.total();\n    all.map(Cart::total); // stale\n    log("cart.total()"); // cart.total()\n  }\n}',
      ),
    },
    { 'shop/Cart.java': java('public class Cart {\n  int twice() { return 2 * total(); } // stale\n}') },
  ],
  [
    'Java: a class and a constant',
    {
      'shop/Tax.java': java('public class Tax {}'),
      'shop/Rates.java': java('public class Rates { public static final int TOP_RATE = 1; }'),
      'shop/A.java': java('class A { Tax tax; } // stale'),
      'shop/B.java': java('import org.money.Tax;\nclass B { Tax tax; int a = Other.TOP_RATE; }'),
      'web/C.java': java('import shop.Tax; // stale\nclass C { int a = Rates.TOP_RATE; } // stale', 'web'),
    },
    { 'shop/Tax.java': null, 'shop/Rates.java': java('public class Rates {}') },
  ],
  [
    'a class that holds an override is none itself',
    {
      'shop/Check.java': java(
        'public class Check implements Runnable { @Override public void run() { super.run(); } }',
      ),
      'shop/A.java': java('class A { Object a = new Check(); } // stale'),
      'Tax.cs': 'namespace Shop;\npublic class Tax : Base { public override int Rate() => 1; }',
      'A.cs': 'namespace Shop;\nclass A { Tax tax; } // stale',
      'app/Cart.php': php('class Cart extends Base { #[\\Override] function boot() { parent::boot(); } }'),
      'app/A.php': php('new Cart(); // stale'),
      'lib/order.rb': 'class Order < Base\n  def save\n    super\n  end\nend\n',
      'lib/a.rb': 'Order.new # stale\n',
      'src/price.rs': 'pub struct Price;\nimpl Default for Price { fn default() -> Self { Price } }\n',
      'src/a.rs': 'use crate::price::Price; // stale\n',
    },
    { 'shop/Check.java': null, 'Tax.cs': null, 'app/Cart.php': null, 'lib/order.rb': null, 'src/price.rs': '\n' },
  ],
  [
    'a method overrides only by its own mark, or by calling its namesake',
    {
      'shop/Job.java': java(
        'class Job extends Base {\n void runLater() { super.start(new Task() { @Override void go() {} }); }\n void runNow() { super.runNow(); }\n}',
      ),
      'shop/A.java': java('class A { void a(Job job) {\n job.runLater(); // stale\n job.runNow();\n} }'),
      'app/Cart.php': php(
        'class Cart extends Base {\n function netSum() { parent::sum(); }\n function taxSum() { parent::taxSum(); }\n #[\\Override]\n function topSum() {}\n}',
      ),
      'app/A.php': php('function a(Cart $c) {\n $c->netSum(); // stale\n $c->taxSum(); $c->topSum();\n}'),
    },
    { 'shop/Job.java': java('class Job extends Base {}'), 'app/Cart.php': php('class Cart extends Base {}') },
  ],
  [
    'Java: what a base class, Lombok or Object still gives',
    {
      'shop/Users.java': java('interface Users extends JpaRepository<User> { void findAll(); }'),
      'shop/User.java': java('class User { String getName() { return name; } }'),
      'shop/Item.java': java('class Item extends Base { @Override int lineTotal() {} String toString() {} }'),
      'shop/A.java': java(
        'class A { void a(Users a, User b, Item c) { a.findAll(); b.getName(); c.lineTotal(); c.toString(); } }',
      ),
    },
    {
      'shop/Users.java': java('interface Users extends JpaRepository<User> {}'),
      'shop/User.java': java('import lombok.Getter;\n@Getter class User {}'),
      'shop/Item.java': java('class Item extends Base {}'),
    },
  ],
  [
    'Java: what Lombok cannot give',
    {
      'shop/Urls.java': java(
        'import lombok.Builder;\n@Builder class Urls { static int trimSlash() {} int pageSize() {} }',
      ),
      'shop/A.java': java('class A { void a(Urls urls) {\nUrls.trimSlash(); // stale\nurls.pageSize(); } }'),
    },
    { 'shop/Urls.java': java('import lombok.Builder;\n@Builder class Urls { int pageSize; }') },
  ],
  [
    'Java: a method that moved to another class, or up to its base',
    {
      'shop/Util.java': java('class Util { static int round() { return 1; } }'),
      'shop/Item.java': java('class Item extends Base { int size() { return 2; } }'),
      'shop/Base.java': java('class Base {}'),
      'shop/A.java': java('class A { void a(Item item) {\nUtil.round(); // stale\nMoney.round(); item.size(); } }'),
    },
    {
      'shop/Util.java': java('class Util {}'),
      'shop/Money.java': java('class Money { static int round() { return 1; } }'),
      'shop/Item.java': java('class Item extends Base {}'),
      'shop/Base.java': java('class Base { int size() { return 2; } }'),
    },
  ],
  [
    'C#: a method and a property, but not one that became a field',
    {
      'Shop/Cart.cs':
        'public class Cart : ICart {\n public int Total() => 1;\n public int Size { get; }\n public int Age { get; }\n}',
      'Shop/Till.cs':
        'class Till { void A(Cart c) {\n c.Total(); // stale\n var s = c.Size; // stale\n list.Size = c.Age;\n} }',
    },
    { 'Shop/Cart.cs': 'public class Cart : ICart {\n public int Age;\n}' },
  ],
  [
    'C#: a class, in the namespaces that see it',
    {
      'Tax.cs': 'namespace Shop.Money;\npublic class Tax {}',
      'a/A.cs': 'using Shop.Money;\nclass A { Tax tax; } // stale',
      'a/B.cs': 'namespace Shop.Money.Rates;\nclass B { Tax tax; } // stale',
      'a/C.cs': 'using Library.Money;\nnamespace Shop;\nclass C { Tax tax; }',
    },
    { 'Tax.cs': null },
  ],
  [
    'Rust: a function and a method, but not what is derived or imported from elsewhere',
    {
      'src/price.rs':
        'pub fn total() {}\npub struct Cart;\nimpl Cart { pub fn clear(&self) {} }\nimpl Default for Cart { fn default() -> Self { Cart } }\n',
      'src/main.rs':
        'fn a(c: &Cart, list: Vec<u8>) {\n price::total(); // stale\n c.clear(); // stale\n list.clear(); Cart::default(); other::total(); let total = 1;\n}',
      'src/b.rs': 'use crate::price::{Cart, total}; // stale\nfn b() { total(); } // stale',
      'src/c.rs': 'use library::price::{self, total};\nfn c() { total(); price::total(); }',
    },
    { 'src/price.rs': '#[derive(Default)]\npub struct Cart;\n' },
  ],
  [
    'Rust: a namesake in another type of the file, an enum or the tests',
    {
      'src/a.rs':
        'pub struct Created;\nfn helper() {}\nimpl Cart { fn clear_all(&self) { 1 } }\nimpl List { fn clear_all(&self) {} }\n',
      'src/b.rs': 'fn a(it: Cart) { it.clear_all(); } // stale\nfn b() { let it = list(); it.clear_all(); }',
    },
    {
      'src/a.rs':
        'enum Event { Created }\nimpl List { fn clear_all(&self) {} fn a(&self) { self.clear_all() } }\n#[cfg(test)]\nmod tests { fn helper() {} fn a() { helper() } }\n',
    },
  ],
  [
    'Ruby: methods in code, callbacks and templates',
    {
      'app/user.rb': 'class User < ApplicationRecord\n  def full_name; end\n  def check_age; end\nend\n',
      'app/cart.rb': 'class Cart\n  def total; end\nend\n',
      'app/a.rb':
        'author.full_name # stale\nall.map(&:full_name) # stale\nCart.new.total # stale\n@cart.total # stale\nsum.total\ntotal = 1\n',
      'app/show.html.erb': '<%= @user.full_name %> <!-- stale -->\n<%= t("user.full_name") %>',
    },
    {
      'app/user.rb': 'class User < ApplicationRecord\n  validate :check_age # stale\nend\n',
      'app/cart.rb': 'class Cart\nend\n',
    },
  ],
  [
    'Ruby: what a macro, a column or the base class gives',
    {
      'app/user.rb':
        'class User < ApplicationRecord\n  def full_name; end\n  def nick_name; end\n  def reload; end\nend\n',
      'db/schema.rb': 'create_table "users" do |t|\n  t.string "nick_name"\nend\n',
      'app/a.rb': 'user.full_name\nuser.nick_name\nuser.reload\n',
    },
    { 'app/user.rb': 'class User < ApplicationRecord\n  delegate :full_name, to: :profile\nend\n' },
  ],
  [
    "Ruby: a module's function, and a model's own word",
    {
      'lib/pricing.rb': 'module Pricing\n  def self.discount; end\nend\n',
      'lib/order.rb': 'class Order < ApplicationRecord\n  def total; end\nend\n',
      'lib/a.rb': 'Pricing.discount # stale\norder.total # stale\n',
    },
    { 'lib/pricing.rb': 'module Pricing\nend\n', 'lib/order.rb': 'class Order < ApplicationRecord\nend\n' },
  ],
  [
    'Ruby: a helper of the tests',
    {
      'test/test_helper.rb': 'module Helpers\n  def sign_in_as; end\nend\n',
      'test/a_test.rb': 'sign_in_as(ann) # stale\n',
    },
    { 'test/test_helper.rb': 'module Helpers\nend\n' },
  ],
  [
    'PHP: a method and a class',
    {
      'app/Cart.php': php('class Cart { public function total() {} }'),
      'app/Tax.php': php('class Tax {}'),
      'web/A.php': php(
        'use App\\Tax; // stale\nfunction a(Cart $basket, $other) {\n $basket->total(); // stale\n $other->total(); $basket->total;\n}',
      ),
      'web/B.php': php('use Money\\App\\Tax;\nnew Tax();'),
    },
    { 'app/Cart.php': php('class Cart {}'), 'app/Tax.php': null },
  ],
])('%s', async (_, before, after) => {
  const { found, marked } = await checkUsers(before, after);
  expect(found).toEqual(marked);
});

test.each([
  [
    'a base class may have it',
    'user.rb',
    'class User < Record\n  def reload; end\nend\n',
    'class User < Record\nend\n',
    'User.new.reload\n',
  ],
  ['the receiver is unknown', 'cart.rb', 'class Cart\n  def total; end\nend\n', 'class Cart\nend\n', 'it.total\n'],
  [
    'the language is not judged',
    'cart.c',
    'int total(void) { return 1; }\n',
    '\n',
    'int a(void) { return total(); }\n',
  ],
])('says that a name was not checked where %s', async (_, path, before, after, use) => {
  const { skipped, warnings } = await factsInMemory({ [path]: before, [`a_${path}`]: use }, { [path]: after });
  expect(warnings.map(({ code }) => code)).not.toContain('STALE_REFERENCE');
  expect(skipped).toMatchObject([{ check: 'references', path, reason: expect.stringContaining('is still named') }]);
});

test('names the method and its callers in a real repository', async () => {
  const findings = await findingsOf(
    'STALE_REFERENCE',
    { 'lib/user.rb': 'class User\n  def admin?\n    role == :admin\n  end\nend\n', 'lib/a.rb': 'puts user.admin?\n' },
    { 'lib/user.rb': 'class User\nend\n' },
  );
  expect(findings).toMatchObject([
    { message: '`User.admin?` was removed; 1 use was not updated', related: [{ path: 'lib/a.rb', line: 1 }] },
  ]);
});
