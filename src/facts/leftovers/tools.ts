import { LANGUAGES, languageInfoOf } from '../../code/languages/index.js';
import type { Language } from '../../code/languages/language.js';
import { OTHERS } from '../../code/languages/others.js';

/** What people debug with in one language. The patterns see a line's code, with comments and strings blanked. */
export interface Tools {
  breakpoint?: RegExp;
  /** Has no use but debugging, whatever it is given. */
  dump?: RegExp;
  /** May as well be a program's output. The match ends where the arguments begin. */
  print?: RegExp;
  /** Those of the prints that show a value in a form for programmers. */
  inspects?: RegExp;
  /** In a file's text: it is a program that people run in a terminal, or has a `print` of its own. */
  program?: RegExp;
}

const DEBUGGER = /(?:^|[;{)]|=>)\s*debugger\s*(?:[;}]|$)/;
const CONSOLE = /(?<![\w$.]|\/\/.*)(?:window\.)?console\.(?:(?:log|debug|dir|table|trace|count)\(|log +(?=[\w@'"]))/;
const either = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

const JVM: Tools = {
  dump: /\bThread\.dumpStack\(\)/,
  print: /\bSystem\.(?:out|err)\.print(?:ln|f)?\(|^\s*println\(/,
  program: /\b(?:void|fun|def) main\s*\(|\bpicocli\b|\bCommandLineRunner\b|\bextends App\b/,
};

const TOOLS = new Map<Language | undefined, Tools>([
  [
    LANGUAGES.javascript,
    {
      breakpoint: either(DEBUGGER, /\b(?:page|cy)\.pause\(\)|\{@debug\b/),
      dump: /^\s*(?:screen|cy)\.(?:debug|logTestingPlaygroundURL)\(|^\s*\$inspect\(/,
      print: CONSOLE,
      inspects: /dir|trace/,
      program:
        /\b(?:process\.(?:argv|exit\b)|Deno\.args|parseArgs\()|['"](?:commander|yargs|minimist|command-line-args|cac|meow|citty|inquirer|@oclif|@clack)\b/,
    },
  ],
  [
    LANGUAGES.python,
    {
      breakpoint:
        /(?<![\w.]|def )breakpoint\(\)|\b(?:i?pdb|pudb|rdb|pdbpp|pytest)\.set_trace\(\)|\)\.set_trace\(\)|^\s*(?:set_trace|IPython\.embed)\(\)/,
      dump: /^\s*ic\(/,
      print: /(?:^|[:;])\s*(?:print|pprint|pprint\.pp(?:rint)?)\(|^\s*print +(?=[\w'"])/,
      program:
        /^if __name__ ==|\bsys\.argv\b|^(?:import|from) (?:argparse|click|typer|fire|rich|invoke)\b|\bBaseCommand\b|^# %%/m,
    },
  ],
  [
    LANGUAGES.go,
    {
      breakpoint: /\bruntime\.Breakpoint\(\)/,
      dump: /^\s*(?:spew\.(?:Dump|Print\w*)|litter\.Dump|q\.Q)\(/,
      print: /(?<![\w.])(?:fmt|pp|pretty)\.Print(?:ln|f)?\(|^\s*print(?:ln)?\(/,
      program: /^package (?:main|cli|cmd)\b|spf13\/cobra|urfave\/cli|\bos\.Args\b/m,
    },
  ],
  [
    LANGUAGES.rust,
    {
      dump: /(?<![\w$])dbg!\(/,
      print: /(?<!\w)e?print(?:ln)?!\(/,
      program: /\bfn main\(|\bclap::|\benv::args\b/,
    },
  ],
  [
    LANGUAGES.ruby,
    {
      breakpoint:
        /\bbinding\.(?:pry(?:_remote)?|remote_pry|irb|break|b)\b|(?:^|;)\s*(?:byebug|debugger|save_and_open_(?:page|screenshot))\s*(?:$|;|if\b)/,
      dump: /^\s*(?:raise|(?:Rails\.)?logger\.(?:debug|info))[ (](?!e\.|err)[\w@.:[\]]+\.(?:inspect|to_yaml)\)?\s*$/,
      inspects: /\b(?:pp?|ap)\b/,
      // Phlex and Arbre write a paragraph as `p(class: "x") { … }`.
      print: /^\s*(?:(?:STDOUT\.|\$stdout\.)?puts|pp|ap|p(?!.*(?:\{\s|\bdo\b|\bclass:)))(?:\(| +(?=[\w@$:'"]))/,
      program:
        /\bARGV\b|< (?:Thor|Rails::Generators)\b|\bOptionParser\b|\b__FILE__ ==|== __FILE__|\bdef view_template\b/,
    },
  ],
  [
    LANGUAGES.php,
    {
      breakpoint: /\bxdebug_break\(\)|\beval\(\\?Psy\\sh\(\)\)/,
      dump: /(?:^|[;{)]|<\?php|=>?|\breturn)\s*\\?(?:d?dd|dump|ray|var_dump|debug_zval_dump|print_r(?!.*,\s*(?:true|1)\s*\)))\(|\b(?:error_log|Log::(?:debug|info))\((?:print_r|var_export)\(|->(?:dd|ddRawSql|dumpRawSql|dumpHeaders|dumpSession)\(\)/,
    },
  ],
  [LANGUAGES.java, JVM],
  [OTHERS.jvm, JVM],
  [
    LANGUAGES['c-sharp'],
    {
      breakpoint: /\bDebugger\.(?:Break|Launch)\(\)/,
      print: /\bConsole\.(?:Out\.)?Write(?:Line)?\(/,
      program: /\b(?:void|int|Task(?:<int>)?) Main\(|\bSystem\.CommandLine\b|\bSpectre\.Console\b/,
    },
  ],
  // Elixir, and CoffeeScript
  [OTHERS.scripts, { breakpoint: /\bIEx\.pry\b/, dump: /(?:^|\|>)\s*(?:IO\.inspect|dbg)\(/, print: CONSOLE }],
  // Astro
  [OTHERS.dart, { breakpoint: DEBUGGER, print: CONSOLE }],
  [
    OTHERS.templates,
    {
      breakpoint: either(
        DEBUGGER,
        /(?:<%[=-]?|^\s*[=-])\s*(?:binding\.(?:pry|irb|b)|byebug|debugger|console)\s*(?:-?%>|$)|\{\{debugger\}\}/,
      ),
      dump: /(?:^|\s)@(?:dd|dump)\(|(?:\{\{-?|\{!!|<\?(?:php|=)|@php)\s*(?:dd|dump|var_dump)\(|\{%-?\s*(?:debug|dump)\b|<%=\s*debug[ (]/,
      print: CONSOLE,
    },
  ],
]);

export function toolsOf(path: string): Tools | undefined {
  return TOOLS.get(languageInfoOf(path));
}
