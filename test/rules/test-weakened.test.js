import { describe, expect, it } from 'vitest';
import { collectFacts } from '../../src/index.js';
import { analysisInMemory, factsInMemory } from '../support/memory.js';
import { createRepository, findingsOf } from '../support/repository.js';

const test = (name, body = `  expect(${name}()).toBe(1);\n`) => `it('${name}', () => {\n${body}});\n\n`;
const JS = test('add') + test('subtract');
const PY = 'def test_add():\n    assert add()\n';
const GO = 'package a\n\nfunc TestAdd(t *testing.T) {\n\tadd()\n}\n';
const RS = 'fn add() {}\n\n#[test]\nfn adds() {\n    assert!(add());\n}\n';
const JAVA = 'class ATest {\n  @Test\n  void adds() {\n    assertTrue(add());\n  }\n}\n';
const CS = 'class ATests {\n  [Fact]\n  public void Adds()\n  {\n    Assert.True(Add());\n  }\n}\n';
const RB = "describe A do\n  it 'adds' do\n    expect(add).to be\n  end\nend\n";
const PHP = '<?php\nclass ATest {\n  public function testAdds()\n  {\n    $this->assertTrue(add());\n  }\n}\n';
const FILES = new Map([
  [JS, 'a.test.js'],
  [PY, 'test_a.py'],
  [GO, 'a_test.go'],
  [RS, 'src/a.rs'],
  [JAVA, 'src/test/ATest.java'],
  [CS, 'A.Tests/A.cs'],
  [RB, 'spec/a_spec.rb'],
  [PHP, 'tests/ATest.php'],
]);

async function afterEdit(text, from, to) {
  const path = FILES.get(text);
  expect(text).toContain(from);
  return messagesOf({ [path]: text }, { [path]: text.replace(from, to) });
}

async function messagesOf(before, after) {
  const { warnings } = await factsInMemory(before, after);
  return warnings.filter(({ code }) => code === 'TEST_WEAKENED').map(({ message }) => message);
}

describe('TEST_WEAKENED', () => {
  it.each([
    [JS, 'it(', 'it.only(', 'focused: `add`'],
    [JS, 'it(', 'fit(', 'focused'],
    [JS, 'it(', 'it.skip(', 'skipped: `add`'],
    [JS, 'it(', 'xit(', 'skipped'],
    [JS, '  expect', '  test.skip();\n  expect', 'skipped: `add`'],
    [JS, test('add'), '', '1 test removed: `add`'],
    [JS, test('add'), `/*\n${test('add')}*/\n`, '1 test removed'],
    [JS, '  expect', '  // expect', '1 assertion removed'],
    [PY, 'def', '@pytest.mark.skip(reason="flaky")\ndef', 'skipped: `test_add`'],
    [PY, '    assert', '    pytest.skip("later")\n    assert', 'skipped'],
    [PY, PY, '', 'removed: `test_add`'],
    [PY, 'def test', 'def xtest', '1 test skipped: `xtest_add`'],
    [PY, 'def', 'pytestmark = pytest.mark.skip("later")\n\ndef', 'tests skipped: `pytestmark`'],
    [GO, 'func Test', 'func skipTest', 'skipped: `skipTestAdd`'],
    [RS, '#[test]\n', '', 'skipped: `adds`'],
    [JAVA, '@Test', '// @Test', 'skipped: `adds`'],
    [JAVA, 'class', '@Disabled\nclass', 'tests skipped: `ATest`'],
    [PHP, 'function test', 'function _test', 'skipped: `_testAdds`'],
    [RB, 'describe A', "xdescribe 'A'", 'tests skipped: `A`'],
    [RB, "it 'adds' do", "should 'load the class first' do\n    skip", '1 test skipped: `load the class first`'],
    [GO, '\tadd', '\tt.Skip("flaky")\n\tadd', 'skipped: `TestAdd`'],
    [RS, '#[test]', '#[test]\n#[ignore]', 'skipped: `adds`'],
    [RS, RS.slice(12), '', 'removed: `adds`'],
    [JAVA, '@Test', '@Disabled("flaky")\n  @Test', 'skipped: `adds`'],
    [JAVA, '    assertTrue(add());\n', '', 'assertion removed'],
    [CS, '[Fact]', '[Fact(Skip = "flaky")]', 'skipped: `Adds`'],
    [RB, 'it ', 'xit ', 'skipped: `adds`'],
    [RB, "' do", "', focus: true do", 'focused'],
    [RB, '    expect', "    skip 'flaky'\n    expect", 'skipped'],
    [PHP, '    $this', "    $this->markTestSkipped('flaky');\n    $this", 'skipped: `testAdds`'],
    [JS, 'it(', 'const a = <p>image/* only, or /* a</p>;\nit.only(', 'focused: `add`'],
    [JS, 'it(', 'authTest.only(', 'focused: `add`'],
    [JS, 'it(', 'check.skip(', 'skipped: `add`'],
    [JS, '  expect', '  testInfo.skip();\n  expect', 'skipped: `add`'],
    [JS, 'toBe(1)', 'toBeDefined()', '1 assertion made vague'],
    [JS, 'toBe(1)', 'not.toBeNull()', 'made vague'],
    [JS, 'expect(add()).toBe(1)', 'expect(true).toBe(true)', 'always true'],
    [JS, 'toBe(1)', 'toBe(add())', 'always true'],
    [JS, '.toBe(1)', '', 'always true: `expect(add());`'],
    [JS, 'toBe(1)', 'toBeTruthy', 'always true'],
    [JS, test('add'), "it.todo('add');\n\n", '1 test removed: `add`'],
    [JS, 'expect(add()).toBe(1)', 'console.log(add())', '1 assertion removed'],
    [GO, 'package', '//go:build ignore\n\npackage', 'tests skipped: `a_test.go`'],
    [JS, 'it(', 'it.fails(', 'now expected to fail: `add`'],
    [JS, '  expect', '  return;\n  expect', 'cut short by a return: `add`'],
    [JS, '  expect(add()).toBe(1);', '  try {\n    expect(add()).toBe(1);\n  } catch (error) {}', 'caught and ignored'],
    [PY, 'def', '@pytest.mark.xfail(reason="later")\ndef', 'now expected to fail: `test_add`'],
    [PY, '    assert', '    return\n\n    assert', 'cut short'],
    [PY, '    assert', '    with client():\n        return\n        check()\n    assert', 'cut short'],
    [PY, 'add()\n', 'add() or True\n', 'always true'],
    [PY, '    assert add()', '    try:\n        assert add()\n    except AssertionError:\n        pass', 'caught'],
    [GO, '\tadd', '\treturn\n\tadd', 'cut short'],
    [JAVA, 'assertTrue(add())', 'assertTrue(true)', 'always true'],
    [
      CS,
      '    Assert.True(Add());',
      '    try\n    {\n      Assert.True(Add());\n    }\n    catch\n    {\n    }',
      'caught',
    ],
  ])('fires: case %#', async (text, from, to, message) => {
    expect(await afterEdit(text, from, to)).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    [JS, "'add'", "'sums'"],
    [JS, 'it(', '// never it.only( here\nit('],
    [JS, '  expect', "  const code = `\nit.only('x', f)\n`;\n  expect"],
    [JS, 'it(', 'it.skipIf(isWindows)('],
    [JS, '  expect', "  test.skip(isWindows, 'no symlinks');\n  expect"],
    [JS, '  expect', '  if (isWindows) {\n    this.skip();\n  }\n  expect'],
    [JS, '  expect(add()).toBe(1);', '  checkAdd();'],
    [JS, JS, "it.each([add, subtract])('works', (f) => {\n  expect(f()).toBe(1);\n});\n"],
    [PY, 'def', '@pytest.mark.skipif(WINDOWS, reason="x")\ndef'],
    [PY, '    assert', '    if WINDOWS:\n        pytest.skip("x")\n    assert'],
    [GO, '\tadd', '\tif testing.Short() {\n\t\tt.Skip()\n\t}\n\tadd'],
    [RS, '#[test]', '#[test]\n#[cfg_attr(windows, ignore)]'],
    [RS, '#[test]', '#[wasm_bindgen_test]'],
    [JAVA, '@Test', '@RetryingTest(3)'],
    [PHP, '  public function testAdds', '  /** @test */\n  public function adds'],
    [PY, PY, 'def _test_add():\n    assert add()\n\n\ndef load_tests():\n    return _test_add\n'],
    [JAVA, '@Test', '@DisabledOnOs(WINDOWS)\n  @Test'],
    [RB, '    expect', "    skip 'no fork' if windows?\n    expect"],
    [PHP, '    $this', "    if (WINDOWS) {\n      $this->markTestSkipped('x');\n    }\n    $this"],
    [JS, 'it(', 'authTest('],
    [JS, '  expect', "  query.skip(10).only('name');\n  expect"],
    [JS, 'toBe(1)', 'toBe(2)'],
    [JS, '.toBe(1)', '\n    .toBe(1)'],
    [JS, 'toBe(1)', 'to.be.true'],
    [JS, 'it(', "it.todo('divide');\nit("],
    [GO, 'package', '//go:build linux\n\npackage'],
    [JS, 'toBe(1);', 'toBeDefined();\n  expect(add().sum).toBe(1);'],
    [JS, '  expect', '  if (isWindows) return;\n  expect'],
    [JS, '  expect(add()).toBe(1);', '  try {\n    expect(add()).toBe(1);\n  } finally {\n    close();\n  }'],
    [JS, '  expect(add()).toBe(1);', '  try {\n    expect(add()).toBe(1);\n  } catch (e) {\n    throw e;\n  }'],
    [PY, 'def', '@pytest.mark.xfail(WINDOWS, reason="x")\ndef'],
    [PY, 'def', '@pytest.mark.xfail\ndef test_known_bug():\n    assert sub()\n\ndef'],
    [PY, '    assert add()', '    try:\n        assert add()\n    except ImportError:\n        pass'],
    [PY, 'add()\n', 'add()\n    assert a == a\n'],
  ])('is silent: case %#', async (text, from, to) => {
    expect(await afterEdit(text, from, to)).toEqual([]);
  });

  it.each([
    ['a.test.js', 'a.test.js.skip', JS, ['tests skipped: `a.test.js`']],
    ['tests/test_a.py', 'tests/disabled_test_a.py', PY, ['tests skipped: `test_a.py`']],
    ['a_test.go', '_a_test.go', GO, ['tests skipped: `a_test.go`']],
    ['a.test.js', 'xa.test.js', JS, []],
    ['a.test.js', 'a.test.ts', JS, []],
  ])('judges the renaming of %s to %s', async (from, to, text, messages) => {
    const findings = await findingsOf('TEST_WEAKENED', { [from]: text }, { [from]: null, [to]: text });
    expect(findings.map(({ message }) => message)).toEqual(messages);
  });

  it.each([
    ['Exception', ['1 assertion made vague: `with pytest.raises(Exception):`']],
    ['ValueError', []],
    ['Exception, match="empty"', []],
  ])('judges an expected TypeError that becomes %s', async (error, messages) => {
    const raising = (name) => ({ 'test_a.py': `def test_add():\n    with pytest.raises(${name}):\n        add()\n` });
    expect(await messagesOf(raising('TypeError'), raising(error))).toEqual(messages);
  });

  it('sees a failure of a Go test that became a log line', async () => {
    const calling = (name) => ({ 'a_test.go': GO.replace('add()', `if !add() {\n\t\tt.${name}("no")\n\t}`) });
    expect(await messagesOf(calling('Errorf'), calling('Logf'))).toEqual([
      expect.stringContaining('assertion removed'),
    ]);
    expect(await messagesOf(calling('Errorf'), calling('Fatalf'))).toEqual([]);
  });

  it('reports a removed test beside a disabled one', async () => {
    const before = { 'test_a.py': `${PY}\n\n${PY.replaceAll('add', 'subtract')}` };
    const findings = await findingsOf('TEST_WEAKENED', before, { 'test_a.py': PY.replace('test', 'xtest') });
    expect(findings.map(({ message }) => message).sort()).toEqual([
      '1 test removed: `test_subtract`',
      '1 test skipped: `xtest_add`',
    ]);
  });

  it('is silent on a test that moved, skipped or not', async () => {
    const skipped = test('later').replace('it(', 'it.skip(');
    const after = { 'a.test.js': test('add'), 'b.test.js': test('subtract') + skipped };
    expect(await findingsOf('TEST_WEAKENED', { 'a.test.js': JS + skipped }, after)).toEqual([]);
  });

  it('is silent on tests that were merged into the table of one of them', async () => {
    const table = (name, rows) =>
      `func Test${name}(t *testing.T) {\n\ttests := []string{${rows}}\n\tfor _, tt := range tests {\n\t\tadd(tt)\n\t}\n}\n`;
    const single = (name) => `func Test${name}(t *testing.T) {\n\tadd("${name}")\n}\n\n`;
    const before = {
      'a_test.go': `package a\n\n${single('One')}${single('Two')}${table('Rest', '"Three"')}`,
      'a.go': 'package a\n\nfunc add(s string) {}\n',
    };
    const after = { 'a_test.go': `package a\n\n${table('All', '"One", "Two", "Three"')}` };
    expect(await findingsOf('TEST_WEAKENED', before, after)).toEqual([]);
  });

  it('is silent on the removal of a test that was already skipped', async () => {
    const before = { 'a.test.js': JS + test('later').replace('it(', 'it.skip('), 'a.js': 'export const later = 1;\n' };
    expect(await findingsOf('TEST_WEAKENED', before, { 'a.test.js': JS })).toEqual([]);
  });

  it('is silent on tests that go with the dependency that they tried', async () => {
    const manifest = (dependencies) => JSON.stringify({ dependencies }, null, 2);
    const before = { 'a.test.js': JS + test('oldparser'), 'package.json': manifest({ oldparser: '1' }) };
    expect(await messagesOf(before, { 'a.test.js': JS })).toHaveLength(1);
    expect(await messagesOf(before, { 'a.test.js': JS, 'package.json': manifest({}) })).toEqual([]);
  });

  it('fires on a deleted test file only while its subject stays', async () => {
    const before = { 'a.test.js': JS, 'a.js': 'export const add = () => 1;\nexport const subtract = () => 1;\n' };
    const find = (after) => findingsOf('TEST_WEAKENED', before, after);
    expect(await find({ 'a.test.js': null, 'a.js': before['a.js'].replace('1', '2') })).toHaveLength(1);
    expect(await find({ 'a.test.js': null, 'a.js': null })).toEqual([]);
    expect(await find({ 'a.test.js': test('add'), 'a.js': 'export const add = () => 1;\n' })).toEqual([]);
  });

  it.each([
    ['test_a.py', 'assert total() == 3', 'assert total() is not None'],
    ['a_test.go', 'assert.Equal(t, 3, total)', 'assert.NotNil(t, total)'],
    ['ATest.java', 'assertEquals(3, total);', 'assertNotNull(total);'],
    ['spec/a_spec.rb', 'expect(total).to eq(3)', 'expect(total).to be_present'],
    ['tests/a.rs', 'assert_eq!(total(), Some(3));', 'assert!(total().is_some());'],
  ])('sees an assertion made vague in %s', async (path, exact, vague) => {
    expect(await messagesOf({ [path]: exact }, { [path]: vague })).toEqual([`1 assertion made vague: \`${vague}\``]);
  });

  it('takes no assertion of inequality for an exact one', async () => {
    const sides = ['not.toBe(0)', 'toBeTruthy()'].map((matcher) => ({
      'a.test.js': test('a', `  expect(s).${matcher};\n`),
    }));
    expect(await messagesOf(...sides)).toEqual([]);
  });

  it('lets an assertion go that another one of its test implies', async () => {
    const edit = (stays) =>
      messagesOf({ 'a.test.js': test('a', `  expect(s).toBeTruthy();\n${stays}`) }, { 'a.test.js': test('a', stays) });
    expect(await edit('  expect(s.data).toEqual(1);\n')).toEqual([]);
    expect(await edit('  expect(other).toEqual(1);\n')).toHaveLength(1);
  });

  it('lets a new test be ignored like all its neighbours', async () => {
    const rust = (name, mark = '#[ignore]\n') => `#[test]\n${mark}fn ${name}() {\n    assert!(${name}());\n}\n`;
    const [ignored, mixed] = [rust('a') + rust('b'), rust('a') + rust('b', '')];
    expect(await messagesOf({ 'tests/a.rs': ignored }, { 'tests/a.rs': ignored + rust('c') })).toEqual([]);
    expect(await messagesOf({ 'tests/a.rs': ignored }, { 'tests/c.rs': rust('c') })).toEqual([]);
    expect(await messagesOf({ 'tests/a.rs': mixed }, { 'tests/a.rs': mixed + rust('c') })).toHaveLength(1);
  });

  it('takes only related tests in exchange for a deleted file', async () => {
    const before = { 'sums.test.js': JS, 'sums.js': 'export const add = () => 1;\n' };
    const exchange = (text) => messagesOf(before, { 'sums.test.js': null, 'b.test.js': text });
    expect(await exchange(test('greet') + test('wave'))).toEqual(['2 tests removed: `add`, `subtract`']);
    expect(await exchange(JS.replaceAll("it('", "it('can "))).toEqual([]);
  });

  it('lists the titles of new tests, and not of moved ones', async () => {
    const { evidence } = await analysisInMemory(
      { 'a.test.js': JS },
      { 'a.test.js': test('add'), 'b.test.js': test('subtract') + test('divide') },
    );
    expect(evidence.tests.added).toEqual([{ path: 'b.test.js', line: 5, title: 'divide' }]);
  });

  it('works on a saved patch', () => {
    const repository = createRepository({ 'a.test.js': JS });
    repository.write({ 'a.test.js': JS.replace("it('subtract", "it.only('subtract") });
    expect(collectFacts(`${repository.git('diff')}\n`).warnings).toMatchObject([{ code: 'TEST_WEAKENED', line: 5 }]);
  });
});
