import { tryParseData } from '../../code/data.js';
import { lex } from '../../code/lexer.js';
import type { Tree } from '../../model/change.js';

/** What a commitlint config demands. A key is absent where it demands nothing. */
export interface Demands {
  /** The file that says so. */
  path: string;
  typed: boolean;
  types?: string[];
  scopes?: string[];
  scope?: 'required' | 'forbidden';
  capital?: boolean;
  fullStop?: boolean;
  breakingMark?: boolean;
  longest?: number;
}

const SCRIPTS = ['js', 'cjs', 'mjs', 'ts', 'cts', 'mts'];

/** In commitlint's own order. */
const FILES = [
  'package.json',
  ...['', '.json', '.yaml', '.yml'].map((extension) => `.commitlintrc${extension}`),
  ...SCRIPTS.flatMap((extension) => [`.commitlintrc.${extension}`, `commitlint.config.${extension}`]),
];
const LONGEST_FILE = 100_000;
/** A module that does nothing but export one object without a call in it, or that object alone. */
const PLAIN_MODULE =
  /^([\s;]*(?:import [^=]*\bfrom[\s;]*)?(?:(?:export default|module\.exports =|const \w+(?:: \w+)? =) )?)(\{[^()=]*\})(?: (?:satisfies|as) \w+)?[\s;]*(?:(?:export default|module\.exports =) \w+[\s;]*)?$/;

const ANGULAR_TYPES = ['build', 'ci', 'docs', 'feat', 'fix', 'perf', 'refactor', 'revert', 'style', 'test'];
const SHARED_RULES = {
  'type-empty': [2, 'never'],
  'subject-case': [2, 'never', ['sentence-case']],
  'subject-full-stop': [2, 'never'],
};
const PRESETS = {
  conventional: {
    ...SHARED_RULES,
    'type-enum': [2, 'always', [...ANGULAR_TYPES, 'chore']],
    'header-max-length': [2, 'always', 100],
  },
  angular: {
    ...SHARED_RULES,
    'type-enum': [2, 'always', ANGULAR_TYPES],
    'header-max-length': [2, 'always', 72],
    'subject-exclamation-mark': [2, 'never'],
  },
};

/** Undefined without a config, and where it is code or cannot be read: the log then shows the convention. */
export async function readCommitlint(tree: Tree): Promise<Demands | undefined> {
  const texts = await Promise.all(FILES.map((path) => tree.read(path).catch(() => undefined)));
  for (const [index, path] of FILES.entries()) {
    const text = texts[index];
    if (text === undefined || text.length > LONGEST_FILE) continue;
    const config = await parseConfig(path, text).catch(() => undefined);
    if (config && typeof config === 'object') return readDemands(path, config);
  }
  return undefined;
}

async function parseConfig(path: string, text: string): Promise<unknown> {
  if (path === 'package.json') return text.includes('"commitlint"') ? JSON.parse(text).commitlint : undefined;
  const isYaml = /\.ya?ml$/.test(path) || (path === '.commitlintrc' && !text.trimStart().startsWith('{'));
  const yaml = isYaml ? text : objectIn(text);
  return yaml && (await tryParseData('config.yaml', yaml))?.documents[0];
}

/** The object literal that is all of a JSON file or a module. Without comments, it reads as YAML. */
function objectIn(text: string): string | undefined {
  const regions = lex('config.js', text);
  const [, start = '', object] = PLAIN_MODULE.exec(regions.without('comment', 'string')) ?? [];
  if (!object || object.includes('...')) return undefined;
  const literal = regions.without('comment').slice(start.length, start.length + object.length);
  return literal.replace(/\s+/g, ' ').replace(/(?<=[{,] ?\w+):/g, ': ');
}

function readDemands(path: string, config: { extends?: unknown; rules?: unknown }): Demands {
  const presets = [config.extends].flat().filter((name) => typeof name === 'string');
  const rules: Record<string, unknown> = Object.assign(
    {},
    ...presets.map((name) => Object.entries(PRESETS).find(([preset]) => name.endsWith(preset))?.[1]),
    config.rules,
  );
  const settingOf = (name: string) => {
    const [level = 0, when = 'always', value] = Array.isArray(rules[name]) ? rules[name] : [];
    return /^0$|Disabled$/.test(String(level)) ? undefined : { always: when === 'always', value: value as unknown };
  };
  const namesOf = (name: string) => {
    const { always, value } = settingOf(name) ?? {};
    const names = always && Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
    return names.length > 0 ? names : undefined;
  };
  const types = namesOf('type-enum');
  const emptyScope = settingOf('scope-empty');
  const letterCase = settingOf('subject-case');
  const cases = [letterCase?.value].flat();
  const longest = settingOf('header-max-length')?.value;
  return {
    path,
    typed: types !== undefined || settingOf('type-empty')?.always === false,
    types,
    scopes: namesOf('scope-enum'),
    scope: emptyScope && (emptyScope.always ? 'forbidden' : 'required'),
    capital: cases.includes('sentence-case')
      ? letterCase?.always
      : cases.includes('lower-case')
        ? !letterCase?.always
        : undefined,
    fullStop: settingOf('subject-full-stop')?.always,
    breakingMark: settingOf('subject-exclamation-mark')?.always,
    longest: typeof longest === 'number' ? longest : undefined,
  };
}
