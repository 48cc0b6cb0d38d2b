import { expect, test } from 'vitest';
import { findReads } from '../../../src/facts/env/code.js';
import { languageOf } from '../../../src/facts/env/languages.js';

const namesIn = (extension, text) => findReads(text, languageOf(`a.${extension}`)).map(({ name }) => name);

test.each([
  ['ts', 'f("https://x", process.env.X_Y ?? 1)'],
  ['ts', "process.env?.['X_Y']"],
  ['ts', '`at ${import.meta.env.X_Y}`'],
  ['ts', 'const { X_Y: x = "a, b", ...rest } = process.env'],
  ['ts', 'Deno.env.get("X_Y")'],
  ['ts', 'if (process.env.X_Y === "1") {}'],
  ['vue', '<script>Bun.env.X_Y</script>'],
  ['prisma', 'url = env("X_Y")'],
  ['py', 'os.environ.get(\n  "X_Y", 1)'],
  ['py', `f"{os.environ['X_Y']}"`],
  ['py', 'env.bool("X_Y")'],
  ['go', 'os.LookupEnv("X_Y")'],
  ['go', 'Host string `json:"host" env:"X_Y,required"`'],
  ['rs', `fn f<'a>() { std::env::var("X_Y") }`],
  ['rs', 'option_env!("X_Y")'],
  ['rb', '"#{ENV["X_Y"]}"'],
  ['rb', "ENV.fetch 'X_Y'"],
  ['yml', 'host: "<%= ENV["X_Y"] %>"'],
  ['php', "'host' => env('X_Y', 1)"],
  ['php', '$_ENV["X_Y"]'],
  ['java', 'System.getenv("X_Y")'],
  ['kt', 'System.getenv()["X_Y"]'],
  ['cs', 'Environment.GetEnvironmentVariable("X_Y")'],
])('%s: %s is a read', (extension, text) => expect(namesIn(extension, text)).toEqual(['X_Y']));

test.each([
  ['ts', 'f(); // process.env.X_Y'],
  ['ts', '/*\nprocess.env.X_Y\n*/'],
  ['ts', 'log("set process.env.X_Y")'],
  ['ts', 'process.env.X_Y = "1"; f(process.env.X_Y)'],
  ['ts', 'delete process.env.X_Y'],
  ['ts', 'process.env.hasOwnProperty(name)'],
  ['ts', 'process.env[`X_${name}`]'],
  ['ts', 'process.env["X_" + name]'],
  [
    'ts',
    'process.env.NODE_ENV + process.env.GITHUB_SHA + process.env.npm_config_user_agent + import.meta.env.BASE_URL',
  ],
  ['py', '"""\nos.getenv("X_Y")\n"""'],
  ['py', 'os.environ["X_Y"] = "1"'],
  ['py', 'os.getenv("X_" + name)'],
  ['go', 'os.Getenv("HOME")'],
  ['rs', 'env!("CARGO_PKG_VERSION")'],
  ['rs', '#[cfg(test)]\nmod tests {\n env::var("X_Y") }'],
  ['rb', '=begin\nENV["X_Y"]\n=end'],
  ['php', "# env('X_Y')"],
  ['yml', '# host: <%= ENV["X_Y"] %>'],
])('%s: %s is none', (extension, text) => expect(namesIn(extension, text)).toEqual([]));
