import { expect, test } from 'vitest';
import { readVariables } from '../../src/code/variables/index.js';
import { codebaseOf } from '../support/memory.js';

const readsIn = (path, text) =>
  readVariables(path, codebaseOf({ [path]: path.endsWith('.php') ? `<?php ${text}` : text }));
const namesIn = async (extension, text) =>
  (await readsIn(extension.includes('.') ? extension : `a.${extension}`, text)).map(({ name }) => name);

test.each([
  ['ts', 'f("https://x", process.env.X_Y ?? 1)'],
  ['ts', "process.env?.['X_Y']"],
  ['ts', '`at ${import.meta.env.X_Y}`'],
  ['ts', 'const { X_Y: x = "a, b", ...rest } = process.env'],
  ['ts', 'Deno.env.get("X_Y")'],
  ['ts', 'if (process.env.X_Y === "1") {}'],
  ['ts', 's.replace(/`/g, "");\nf(process.env.X_Y)'],
  ['tsx', 'const a = <p>image/* files, or a /* b</p>;\nf(process.env.X_Y)'],
  ['ts', 'const env = process.env;\nf(env.X_Y)'],
  ['ts', 'const { env: e } = process;\nf(e["X_Y"])'],
  ['ts', 'import { env } from "node:process";\nconst { X_Y } = env;'],
  ['ts', 'function f(vars: NodeJS.ProcessEnv = process.env) { return vars.X_Y }'],
  ['ts', 'import { X_Y } from "$env/static/private";'],
  ['py', 'from os import environ as e\ne.get("X_Y")'],
  ['py', 'class S(BaseSettings):\n    model_config = SettingsConfigDict(env_prefix="x_")\n    y: int = 1\n'],
  ['py', 'class S(BaseSettings):\n    a: int = Field(1, alias="X_Y")\n    _b: int\nclass M(BaseModel):\n    c: int\n'],
  ['rb', 'env = ENV\nenv.fetch("X_Y")'],
  ['java', 'class A { @Value("${X_Y:1}") int a; @Value("${b.c}") int b; }'],
  ['application-prod.properties', 'a=${X_Y:1}\nb=${a}\n# c=${X_Z}'],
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
])('%s: %s is a read', async (extension, text) => expect(await namesIn(extension, text)).toEqual(['X_Y']));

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
  ['ts', 'const env = loadSettings();\nf(env.X_Y)'],
  ['ts', 'const env = { ...process.env };\nenv.X_Y = "1";'],
  ['compose.yml', 'image: ${X_Y}'],
  ['py', 'os.getenv("X_" + name)'],
  ['go', 'os.Getenv("HOME")'],
  ['rs', 'env!("CARGO_PKG_VERSION")'],
  ['rs', '#[cfg(test)]\nmod tests {\n env::var("X_Y") }'],
  ['rb', '=begin\nENV["X_Y"]\n=end'],
  ['php', "# env('X_Y')"],
  ['yml', '# host: <%= ENV["X_Y"] %>'],
])('%s: %s is none', async (extension, text) => expect(await namesIn(extension, text)).toEqual([]));

test.each([
  ['a.py', 'os.environ["A_B"], os.environ.get("C_D")'],
  ['a.py', 'class S(BaseSettings):\n    a_b: str\n    c_d: str = Field(default="x")\n'],
  ['a.rb', 'ENV.fetch("A_B") + ENV.fetch("C_D", "x")'],
  ['a.ts', 'f(process.env.A_B!, process.env.C_D !== "1")'],
  ['application.yml', 'a: ${A_B}\nb: ${C_D:1}'],
])('%s: %s fails without the first only', async (path, text) => {
  expect((await readsIn(path, text)).map(({ required }) => required)).toEqual([true, false]);
});
