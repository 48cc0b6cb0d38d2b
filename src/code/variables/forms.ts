import { extensionOf, nameOf } from '../../helpers/paths.js';
import { LANGUAGES, languageInfoOf } from '../languages/index.js';
import type { Language } from '../languages/language.js';
import { OTHERS } from '../languages/others.js';

/** How one language reads environment variables. */
export interface Forms {
  /** Each captures a variable's name. */
  reads: RegExp[];
  /** Matches from the start of a read that fails without the variable. */
  required?: RegExp;
  /** Each captures another name for the environment, or for the function that reads it. */
  aliases?: RegExp[];
  /** Captures the name of a variable that the program sets for itself. */
  sets?: RegExp;
  /** Where the tests within a source file begin. */
  inlineTests?: RegExp;
}

const SPRING_REQUIRED = /^(?:@Value\(\s*"[^"$]*\\?)?\$\{\w+\}/;

const JAVASCRIPT: Forms = {
  reads: [
    /(?<!delete )\b(?:process\??|import\.meta(?!\.env\.BASE_URL\b)|Bun)\.env(?:\??\.|(?:\?\.)?\[["'`])(\w+)(?![\w($-])/dg,
    /(?:\bDeno\.env\.get|(?<![\w.])env)\(\s*["'`]([A-Z]\w*)["'`]/dg,
  ],
  required: /^[\w.]+(?:\(["']\w+["']\))?!(?!=)/,
  aliases: [
    /(?<![\w.$])([\w$]+)(?:: ?[\w.<>, |]{1,60})? ?= ?(?:(?:process|import\.meta|Bun|Deno)\.env|\{ ?\.{3}process\.env ?\})(?![\w.?[])/g,
    /\b(?:env: ?|(?=env\b))([\w$]+)(?=[^{}]{0,200}\} ?= ?(?:process|import\.meta|require\(["'](?:node:)?process["']\))(?![\w.]))/g,
    /\b(?:env as |(?=env\b))([\w$]+)(?=[^{}]{0,200}\} from ["'](?:(?:node:)?process|\$env\/dynamic\/\w+)["'])/g,
  ],
  sets: /\b(?:process\.env|env)(?:\.|\[["'])(\w+)(?:["']\])?\s*=(?!=)/g,
};

const JVM: Forms = {
  reads: [
    /\b(?:System\.getenv\(|(?:System\.getenv\(\)|dotenv)(?:\.get(?:OrDefault)?\(|\[))\s*"(\w+)"/dg,
    /@Value\(\s*"[^"$\n]{0,100}\$\{([A-Z][A-Z\d_]+)[:}]/dg,
  ],
  required: SPRING_REQUIRED,
  aliases: [/\b(\w+) = System\.getenv\(\)(?![.[])/g],
};

const ERB: Forms = { reads: [/<%(?!#)[^%\n]{0,200}?\bENV(?:\[|\.fetch[( ])\s*["'](\w+)["']/dg] };

/** A placeholder in lower case names another property. */
const SPRING: Forms = { reads: [...ERB.reads, /\$\{([A-Z][A-Z\d_]+)[:}]/dg], required: SPRING_REQUIRED };

const BY_LANGUAGE = new Map<Language | undefined, Forms>([
  [LANGUAGES.javascript, JAVASCRIPT],
  [
    LANGUAGES.python,
    {
      reads: [
        /\b(?:environ\[|(?:environ\.get|getenv)\()\s*["'](\w+)["']/dg,
        /(?<![\w.])(?:env(?:\.(?:str|bool|int|float|list|json|url))?|config)\(\s*["']([A-Z][A-Z\d_]+)["']/dg,
      ],
      required: /^\w+\[|^(?:env|config)(?:\.\w+)?\(["']\w+["']\)/,
      aliases: [
        /(?<![\w.])(\w+) = os\.(?:environ(?:\.get|\.copy\(\))?|getenv)(?![\w.[(])/g,
        /\b(?:environ|getenv) as (\w+)/g,
      ],
      sets: /\benv(?:iron)?(?:\[|\.setdefault\()["'](\w+)["'](?:\]\s*=(?!=)|,)/g,
    },
  ],
  [
    LANGUAGES.go,
    {
      reads: [
        /\b(?:os|syscall)\.(?:Getenv|LookupEnv)\(\s*["`](\w+)["`]/dg,
        /`(?:[^`\n]{0,200} )?env(?:config)?:"([A-Z]\w*)[",]/dg,
      ],
      required: /^`[^`]*\brequired\b/,
      aliases: [/\b(\w+) :?= os\.(?:Getenv|LookupEnv)(?![\w(])/g],
      sets: /\bos\.Setenv\("(\w+)"/g,
    },
  ],
  [
    LANGUAGES.rust,
    {
      reads: [/\b(?:(?:env|dotenvy?)::var(?:_os)?|(?:option_|dot)?env!)\(\s*"(\w+)"/dg],
      required: /^(?:dot)?env!|^[^)]*\)\s*(?:\?|\.(?:unwrap|expect)\()/,
      sets: /\bset_var\("(\w+)"/g,
      inlineTests: /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{/m,
    },
  ],
  [
    LANGUAGES.ruby,
    {
      reads: [/\bENV(?:\[|\.(?:fetch|key\?)[( ])\s*["'](\w+)["']/dg],
      required: /^ENV\.fetch\(["']\w+["']\)(?! *(?:\{|do\b))/,
      aliases: [/\b(\w+) = ENV(?:\.to_h)?(?![\w.[])/g],
      sets: /\bENV\[["'](\w+)["']\]\s*=(?![=~])/g,
    },
  ],
  [
    LANGUAGES.php,
    {
      reads: [/(?:(?<![\w>$])(?:getenv|env)\(|\$_ENV\[)\s*["'](\w+)["']/dg],
      aliases: [/(\$\w+) = (?:\$_ENV|getenv\(\));/g],
      sets: /(?:\bputenv\(|\$_ENV\[)["'](\w+)(?:["']\]\s*)?=(?!=)/g,
    },
  ],
  [LANGUAGES.java, JVM],
  [OTHERS.jvm, JVM],
  [
    LANGUAGES['c-sharp'],
    { reads: [/\bGetEnvironmentVariable\(\s*@?"(\w+)"/dg], sets: /\bSetEnvironmentVariable\("(\w+)"/g },
  ],
]);

export function formsOf(path: string): Forms | undefined {
  if (/^(?:application|bootstrap)(?:-[\w-]+)?\.(?:ya?ml|properties)$/i.test(nameOf(path))) return SPRING;
  const extension = extensionOf(path);
  if (extension === 'astro' || extension === 'prisma') return JAVASCRIPT;
  return ['erb', 'yml', 'yaml'].includes(extension) ? ERB : BY_LANGUAGE.get(languageInfoOf(path));
}
