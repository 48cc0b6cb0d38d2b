import type { Codebase } from '../../../code/codebase.js';
import { isMarkdown } from '../../../code/languages/index.js';
import { nameOf } from '../../../helpers/paths.js';
import { FOR_CONTRIBUTORS, isScaffold, RUNS_COMMANDS } from '../absent.js';
import { removesLine } from '../concerns.js';
import { matchUses, type ReferenceKind } from '../kind.js';

const RUN =
  /\b(?:npm run(?:-script)?|pnpm run|node --run) (?:-s |--silent )?(\w[\w:.-]*\w)(?![\w:.*${-]|[^\n&|;]*--if-present)/g;
/** These run a package's program where there is no script of that name. */
const RUN_OR_PROGRAM = /\b(?:pnpm|(?:yarn|bun)(?: run)?|run-[sp]) (\w[\w:.-]*\w)(?![\w:.*${-])/g;
/** The command may run in another package than the file's own. */
const ELSEWHERE = /\bcd |working[-_]dir|WORKDIR|--(?:prefix|filter|workspace|cwd|dir|recursive)| -[wCFr]\b|\bpushd\b/;

/** Nothing runs a workflow that stands among the docs. */
const SAMPLE = /(?:^|\/)docs?\/.*\.ya?ml$/;

const packages = () => import('../../../code/packages.js');

/** A script of package.json, and the commands that run it. */
export const scripts: ReferenceKind = {
  subject: 'script',
  definitions: {
    mayLose: (file) =>
      nameOf(file.path) === 'package.json' && file.status === 'modified' && removesLine(file, /": ?"(?![\^~]?\d)/),
    of: ({ path }, codebase) => scriptsOf(path, codebase),
    searchWords: ({ name }) => name.match(/\w+/) ?? [],
  },
  users: {
    extensions: ['yml', 'yaml', 'json', 'toml', 'sh', 'md'],
    names: RUNS_COMMANDS,
    except: (path) => isMarkdown(path) && !FOR_CONTRIBUTORS.test(path),
  },
  hint: /npm run|node --run/,
  uses: (source) => [
    ...matchUses(source, RUN, isMarkdown(source.path) || isScaffold(source.path) || SAMPLE.test(source.path)),
    ...matchUses(source, RUN_OR_PROGRAM, true),
  ],
  async resolve({ name, path }, codebase) {
    const manifests = (await codebase.files()).named('package.json');
    const text = (await codebase.read(path)) ?? '';
    const own = await (await packages()).packageOf(path, codebase, 'npm');
    if (
      manifests.length === 0 ||
      own?.unreadable ||
      /repository: |\bgit (?:clone|fetch)|\bcreate[- ]\w/.test(isMarkdown(path) ? '' : text)
    )
      return 'unknown';
    const others = own && !ELSEWHERE.test(text) && !isMarkdown(path) ? [] : manifests;
    const defined = await Promise.all([...(own ? [own.path] : []), ...others].map((each) => scriptsOf(each, codebase)));
    const isProgram = own?.requirements.some((each) => each.name === name) && !text.includes(`npm run ${name}`);
    return defined.flat().find((script) => script.name === name) ?? (isProgram ? 'unknown' : 'missing');
  },
};

async function scriptsOf(path: string, codebase: Codebase) {
  const [manifest, source] = await Promise.all([(await packages()).readPackage(path, codebase), codebase.open(path)]);
  const start = source?.text.indexOf('"scripts"');
  return Object.keys(manifest.scripts ?? {}).map((name) => ({
    name,
    path,
    line: source?.lineAt(source.text.indexOf(`"${name}"`, start)),
  }));
}
