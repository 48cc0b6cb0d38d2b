/** How one language's test frameworks are written. Patterns see one line, with comments and strings blanked. */
export interface Frameworks {
  files: RegExp;
  /** Comments and strings. None needs its closing mark, so that a scan never starts over. */
  notCode: RegExp;
  test: RegExp;
  assertion: RegExp;
  focus?: RegExp;
  /** Skips a test whatever happens. */
  skip?: RegExp;
  /** A statement that skips. It is unconditional only directly inside a test, or inside `setUp`. */
  skipCall?: RegExp;
  setUp?: RegExp;
}

const quoted = (mark: string, stop = '\\n') =>
  `${mark}[^${mark}\\\\${stop}]*(?:\\\\[^][^${mark}\\\\${stop}]*)*${mark}?`;
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'g');
const C_COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const TRIPLE = `"""[^]*?(?:"""|$)`;
const CHARACTER = String.raw`'(?:\\.|[^'\\\n])'`;

export const FRAMEWORKS: Frameworks[] = [
  {
    files: /\.[cm]?[jt]sx?$/i,
    notCode: anyOf(
      C_COMMENT,
      quoted('"'),
      quoted("'"),
      quoted('`', ''),
      String.raw`(?<=[(,=] ?)/(?:\\.|[^/\\\n]){1,200}/`,
    ),
    test: /(?<![\w.$])(?:[xf]?it|x?test|specify|Deno\.test)(?:\.(?!describe|before|after|step|use|extend|setTimeout|slow|info)\w+)*\s*[(`](?!\))/,
    assertion:
      /(?<![\w.$])(?:expect(?:TypeOf|\.\w+)?|assert\w*(?:\.\w+)?|t\.(?:is|not|true|false|deepEqual|equal|ok|throws))\s*\(|\.should[.(]/,
    focus:
      /(?<![\w.$])(?:(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}\.only(?:\.\w+)?\s*[(`]|f(?:it|describe)\s*\(\s*['"`])/,
    skip: /(?<![\w.$])(?:(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}\.(?:skip|fixme)(?:\.(?:each|for|concurrent)\b|\(\s*['"`]|If\(true\))|(?:it|describe|context|suite)\.skip\(|x(?:it|test|describe|context)\s*\(\s*['"`]|(?:it|test|describe)\(.{0,200}\{ ?skip: ?(?:true|['"]))/,
    skipCall: /^\s*(?:this|ctx|context|t|test)\.(?:skip|fixme)\(\s*(?:\)|true\b|['"`])/,
    setUp: /\b(?:before(?:Each|All)?|describe)\(/,
  },
  {
    files: /\.py$/i,
    notCode: anyOf('#.*', TRIPLE, "'''[^]*?(?:'''|$)", quoted('"'), quoted("'")),
    test: /^\s*(?:async )?def test\w*\(/,
    assertion: /^\s*assert\b|\.assert\w+\(|\bpytest\.raises\(/,
    skip: /^\s*@(?:(?:pytest\.)?mark\.|unittest\.)?skip(?:\s*(?:\(|$)|[iI]f\(True\b)|^pytestmark = \[?pytest\.mark\.skip\b/,
    skipCall: /^\s*(?:pytest\.skip|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/,
    setUp: /def (?:setUp|setup_method)\b/,
  },
  {
    files: /\.go$/i,
    notCode: anyOf(C_COMMENT, quoted('"'), '`[^`]*`?', CHARACTER),
    test: /^func (?:\(.{0,80}\) )?(?:Test|Fuzz)\w*\(|\bt\.Run\("|^\s*[FXP]?It\(/,
    assertion: /\bt\.(?:Error|Fatal|Fail)\w*\(|\b(?:assert|require)\.\w+\(|\bExpect\(/,
    focus: /^\s*(?:var _ = )?F(?:It|Describe|Context|When|Entry)\(/,
    skip: /^\s*(?:var _ = )?[XP](?:It|Describe|Context|When|Entry)\(/,
    skipCall: /^\s*(?:\w+|\w+\.T\(\))\.Skip(?:f|Now)?\(/,
  },
  {
    files: /\.rs$/i,
    notCode: anyOf(C_COMMENT, 'r#+"[^]*?(?:"#+|$)', quoted('"', ''), CHARACTER),
    test: /#\[(?:\w+::)*(?:test|rstest)\b/,
    assertion: /(?<!debug_)\bassert\w*!/,
    skip: /#\[ignore\b/,
  },
  {
    files: /\.(?:java|kt)$/i,
    notCode: anyOf(C_COMMENT, TRIPLE, quoted('"'), CHARACTER),
    test: /@(?:Parameterized|Repeated)?Test\b/,
    assertion: /\b(?:assert\w+|verify)\s*[({<]/,
    skip: /@(?:[\w.]+\.)?(?:Disabled|Ignore)\b|@Test\(.{0,200}enabled\s*=\s*false/,
    skipCall: /^\s*(?:\w+\.)?assume(?:True\(false|False\(true)\b/,
  },
  {
    files: /\.cs$/i,
    notCode: anyOf(C_COMMENT, TRIPLE, '@"[^"]*"?', quoted('"'), CHARACTER),
    test: /\[(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b/,
    assertion: /\b\w*Assert\.\w+|\.Should\w*\(/,
    skip: /^\s*\[(?:.{0,200}[[,] ?)?Ignore\b|\[(?:Fact|Theory)\((?!.*Skip(?:When|Unless)).{0,200}\bSkip\s*=\s*"/,
  },
  {
    files: /\.rb$/i,
    notCode: anyOf(
      '#.*',
      String.raw`(?<=^|\n)=begin[^]*?(?:\n=end|$)`,
      String.raw`<<[~-]'?([A-Z_]+)\b[^]*?(?:\n *\1\b|$)`,
      quoted('"'),
      quoted("'"),
    ),
    test: /^\s*(?:[xf]?(?:it|specify|scenario)|test|should)[ (]+['"{]|^\s*def test_/,
    assertion: /^\s*(?:assert|refute)\w*[ (]|\bexpect ?[({]|\bis_expected\b|\.(?:must|wont)_\w+/,
    focus:
      /^\s*(?:RSpec\.)?(?:f(?:it|describe|context|specify)[ (]|(?:it|describe|context)\b.{0,200}(?:focus: true|:focus\b))|^\s*focus$/,
    skip: /^\s*(?:RSpec\.)?(?:x(?:it|describe|context|specify|scenario)[ (]|(?:it|describe|context)\b.{0,200}, (?:skip: (?:true|['"])|:skip\b))/,
    skipCall: /^\s*(?:skip|pending)(?:\s*$|[ (]+['"](?!.*\b(?:if|unless)\b))/,
    setUp: /^\s*(?:def setup|setup|before|(?:RSpec\.)?describe|context)\b/,
  },
  {
    files: /\.php$/i,
    notCode: anyOf(C_COMMENT, String.raw`#(?!\[).*`, quoted('"'), quoted("'")),
    test: /\bfunction (?:test|it_)\w*\(|#\[Test\]|^\s*(?:it|test)\(/,
    assertion: /(?:->|::)(?:assert\w+|expectException\w*)\(|\bexpect\(/,
    focus: /^\s*\}\)->only\(\)/,
    skip: /^\s*\}\)->skip\((?:\)|['"])/,
    skipCall: /^\s*(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(/,
    setUp: /\bfunction (?:setUp|test)/,
  },
];
