export interface Language {
  files: RegExp;
  /** Each captures a variable's name. */
  reads: RegExp[];
  /** Captures a list of names that are read together. */
  destructuring?: RegExp;
  /** Captures the name of a variable that the program sets for itself. */
  sets?: RegExp;
  /** Matches every comment and string. */
  prose: RegExp;
  /** What opens code within a string. */
  interpolation?: string;
  /** Where the tests within a source file begin. */
  inlineTests?: RegExp;
}

// Each alternative may end with the line or the file, so that an unclosed one is passed over once.
const C_PROSE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)'/g;

const LANGUAGES: Language[] = [
  {
    files: /\.(?:[cm]?[jt]s|[jt]sx|vue|svelte|astro|prisma)$/i,
    reads: [
      /(?<!delete )\b(?:process\??|import\.meta(?!\.env\.BASE_URL\b)|Bun)\.env(?:\??\.|(?:\?\.)?\[["'`])(\w+)(?![\w($-])/dg,
      /(?:\bDeno\.env\.get|(?<![\w.])env)\(\s*["'`]([A-Z]\w*)["'`]/dg,
    ],
    destructuring: /\{([^{}]{1,4000})\}(?:: [\w.]+)?\s*=\s*(?:process|import\.meta|Bun)\.env\b(?![.?[])/dg,
    sets: /\bprocess\.env(?:\.|\[["'])(\w+)(?:["']\])?\s*=(?!=)/g,
    prose:
      /\\.|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`(?:[^`\\]|\\[\s\S])*`?/g,
    interpolation: '${',
  },
  {
    files: /\.py$/i,
    reads: [
      /\b(?:environ\[|(?:environ\.get|getenv)\()\s*["'](\w+)["']/dg,
      /(?<![\w.])(?:env(?:\.(?:str|bool|int|float|list|json|url))?|config)\(\s*["']([A-Z][A-Z\d_]+)["']/dg,
    ],
    sets: /\benviron(?:\[|\.setdefault\()["'](\w+)["'](?:\]\s*=(?!=)|,)/g,
    prose: /#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g,
    interpolation: '{',
  },
  {
    files: /\.go$/i,
    reads: [
      /\b(?:os|syscall)\.(?:Getenv|LookupEnv)\(\s*["`](\w+)["`]/dg,
      /`(?:[^`\n]{0,200} )?env(?:config)?:"([A-Z]\w*)[",]/dg,
    ],
    sets: /\bos\.Setenv\("(\w+)"/g,
    prose: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)'|`[^`]*`?/g,
  },
  {
    files: /\.rs$/i,
    reads: [/\b(?:(?:env|dotenvy?)::var(?:_os)?|(?:option_|dot)?env!)\(\s*"(\w+)"/dg],
    sets: /\bset_var\("(\w+)"/g,
    prose: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\br#"[\s\S]*?(?:"#|$)|"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\\n]|\\.)'/g,
    inlineTests: /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{/m,
  },
  {
    files: /\.(?:rb|rake|ru)$|(?:^|\/)Rakefile$/i,
    reads: [/\bENV(?:\[|\.(?:fetch|key\?)[( ])\s*["'](\w+)["']/dg],
    sets: /\bENV\[["'](\w+)["']\]\s*=(?![=~])/g,
    prose: /#.*|(?<![^\n])=begin[\s\S]*?(?:\n=end|$)|"(?:#\{[^{}\n]*\}|[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g,
    interpolation: '#{',
  },
  {
    files: /\.(?:erb|ya?ml)$/i,
    reads: [/<%(?!#)[^%\n]{0,200}?\bENV(?:\[|\.fetch[( ])\s*["'](\w+)["']/dg],
    prose: /^[ \t]*#.*/gm,
  },
  {
    files: /\.php$/i,
    reads: [/(?:(?<![\w>$])(?:getenv|env)\(|\$_ENV\[)\s*["'](\w+)["']/dg],
    sets: /(?:\bputenv\(|\$_ENV\[)["'](\w+)(?:["']\]\s*)?=(?!=)/g,
    prose: /(?:\/\/|#(?!\[)).*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g,
    interpolation: '{',
  },
  {
    files: /\.(?:java|kts?|scala|groovy)$/i,
    reads: [/\b(?:System\.getenv\(|(?:System\.getenv\(\)|dotenv)(?:\.get(?:OrDefault)?\(|\[))\s*"(\w+)"/dg],
    prose: C_PROSE,
    interpolation: '${',
  },
  {
    files: /\.cs$/i,
    reads: [/\bGetEnvironmentVariable\(\s*@?"(\w+)"/dg],
    sets: /\bSetEnvironmentVariable\("(\w+)"/g,
    prose: C_PROSE,
    interpolation: '{',
  },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ files }) => files.test(path));
}
