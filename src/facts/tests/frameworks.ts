import { type LanguageName, languageOf } from '../../code/languages/index.js';
import { extensionOf } from '../../helpers/paths.js';

/** How one language's test frameworks are written. Patterns see one line, with comments and strings blanked. */
export interface Frameworks {
  test: RegExp;
  assertion: RegExp;
  focus?: RegExp;
  /** Skips a test whatever happens. */
  skip?: RegExp;
  /** A statement that skips. It is unconditional only directly inside a test, or inside `setUp`. */
  skipCall?: RegExp;
  setUp?: RegExp;
  /** Marks a test as expected to fail, whatever happens: from outside, and from within. */
  fail?: RegExp;
  failCall?: RegExp;
}

const FRAMEWORKS: Partial<Record<LanguageName, Frameworks>> = {
  javascript: {
    test: /(?<![\w.$])(?:[xf]?it|x?test|specify|Deno\.test)(?:\.(?!describe|before|after|step|use|extend|setTimeout|slow|info|todo)\w+)*\s*[(`](?!\))|^\s*(?:[a-z]\w*(?:Test|It)(?:\.(?:only|skip|fixme))?|(?!describe|context|suite)\w+\.(?:only|skip))\(['"`].*['"`], (?:async |\(|function)/,
    assertion:
      /(?<![\w.$])(?:expect(?:TypeOf|\.\w+)?|assert\w*(?:\.\w+)?|t\.(?:is|not|true|false|deepEqual|equal|ok|throws))\s*\(|\.should[.(]/,
    focus:
      /(?<![\w.$])(?:(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}\.only(?:\.\w+)?\s*[(`]|f(?:it|describe)\s*\(\s*['"`])|^\s*\w+(?:\.describe)?\.only\(['"`].*['"`],/,
    skip: /(?<![\w.$])(?:(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}\.(?:skip|fixme)(?:\.(?:each|for|concurrent)\b|\(\s*['"`]|If\(true\))|(?:it|describe|context|suite)\.skip\(|x(?:it|test|describe|context)\s*\(\s*['"`]|(?:it|test|describe)\(.{0,200}\{ ?skip: ?(?:true|['"]))|^\s*\w+(?:\.describe)?\.(?:skip|fixme)\(['"`].*['"`],(?: (?:async|\(|function)|$)/,
    skipCall:
      /^\s*(?:(?:this|ctx|context|t|test|test\.info\(\)|\w*[iI]nfo|\w+Test)\.(?:skip|fixme)|skip)\(\s*(?:\)|true\b|['"`])/,
    fail: /^\s*\w+\.(?:fails|failing|fail)\(['"`].*['"`],/,
    failCall: /^\s*(?:test|testInfo)\.fail\((?:\)|true\b)/,
    setUp: /\b(?:before(?:Each|All)?|describe)\(/,
  },
  python: {
    test: /^\s*(?:async )?def test\w*\(/,
    assertion: /^\s*assert\b|\.assert\w+\(|\bpytest\.raises\(/,
    skip: /^\s*@(?:(?:pytest\.)?mark\.|unittest\.)?skip(?:\s*(?:\(|$)|[iI]f\(True\b)|^pytestmark = \[?pytest\.mark\.skip\b/,
    skipCall: /^\s*(?:pytest\.skip|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/,
    setUp: /def (?:setUp|setup_method)\b/,
    fail: /^\s*@(?:\w+\.)*(?:xfail|XFAIL|expectedFailure)(?:\s*$|\((?:\)|\s*$|True\b|(?:reason|strict|raises|run)=))/,
    failCall: /^\s*pytest\.xfail\(/,
  },
  go: {
    test: /^func (?:\(.{0,80}\) )?(?:Test|Fuzz)\w*\(|\bt\.Run\("|^\s*[FXP]?It\(/,
    assertion: /\bt\.(?:Error|Fatal|Fail)\w*\(|\b(?:assert|require)\.\w+\(|\bExpect\(/,
    focus: /^\s*(?:var _ = )?F(?:It|Describe|Context|When|Entry)\(/,
    skip: /^\s*(?:var _ = )?[XP](?:It|Describe|Context|When|Entry)\(/,
    skipCall: /^\s*(?:\w+|\w+\.T\(\))\.Skip(?:f|Now)?\(/,
  },
  rust: {
    test: /#\[(?:\w+::)*(?:test|rstest)\b/,
    assertion: /(?<!debug_)\bassert\w*!/,
    skip: /#\[ignore\b/,
  },
  java: {
    test: /@(?:Parameterized|Repeated)?Test\b/,
    assertion: /\b(?:assert\w+|verify)\s*[({<]/,
    skip: /@(?:[\w.]+\.)?(?:Disabled|Ignore)\b|@Test\(.{0,200}enabled\s*=\s*false/,
    skipCall: /^\s*(?:\w+\.)?assume(?:True\(false|False\(true)\b/,
  },
  'c-sharp': {
    test: /\[(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b/,
    assertion: /\b\w*Assert\.\w+|\.Should\w*\(/,
    skip: /^\s*\[(?:.{0,200}[[,] ?)?Ignore\b|\[(?:Fact|Theory)\((?!.*Skip(?:When|Unless)).{0,200}\bSkip\s*=\s*"/,
  },
  ruby: {
    test: /^\s*(?:[xf]?(?:it|specify|scenario)|test|should)[ (]+['"{]|^\s*def test_/,
    assertion: /^\s*(?:assert|refute)\w*[ (]|\bexpect ?[({]|\bis_expected\b|\.(?:must|wont)_\w+/,
    focus:
      /^\s*(?:RSpec\.)?(?:f(?:it|describe|context|specify)[ (]|(?:it|describe|context)\b.{0,200}(?:focus: true|:focus\b))|^\s*focus$/,
    skip: /^\s*(?:RSpec\.)?(?:x(?:it|describe|context|specify|scenario)[ (]|(?:it|describe|context)\b.{0,200}, (?:skip: (?:true|['"])|:skip\b))/,
    skipCall: /^\s*(?:skip|pending)(?:\s*$|[ (]+['"](?!.*\b(?:if|unless)\b))/,
    setUp: /^\s*(?:def setup|setup|before|(?:RSpec\.)?describe|context)\b/,
  },
  php: {
    test: /\bfunction (?:test|it_)\w*\(|#\[Test\]|^\s*(?:it|test)\(/,
    assertion: /(?:->|::)(?:assert\w+|expectException\w*)\(|\bexpect\(/,
    focus: /^\s*\}\)->only\(\)/,
    skip: /^\s*\}\)->skip\((?:\)|['"])/,
    skipCall: /^\s*(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(/,
    setUp: /\bfunction (?:setUp|test)/,
  },
};

export function frameworksOf(path: string): Frameworks | undefined {
  const language = extensionOf(path) === 'kt' ? 'java' : languageOf(path);
  return language && FRAMEWORKS[language];
}
