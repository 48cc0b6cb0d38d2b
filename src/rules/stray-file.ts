import { groupBy } from '../helpers/groups.js';
import { counted, shellWord, shortList } from '../helpers/text.js';
import type { Stray } from '../model/strays.js';
import type { Problem, Rule } from './rule.js';

const LOOKS_LIKE: Record<Stray['sort'], string> = {
  backup: "an editor's or a merge's backup",
  copy: 'a spare copy',
  desktop: "a file manager's own data",
  installed: 'installed packages',
  cache: "a tool's cache or output",
  built: 'an archive or a compiled file',
  scratch: 'a scratch file',
  repository: 'another repository, which .gitmodules does not list',
  log: 'what a run left behind',
  mistyped: 'the work of a mistyped command',
};
const MOST_IN_COMMAND = 5;

export const strayFile: Rule = {
  summary: 'An added file looks like an accident',
  check: ({ strays }) => [...groupBy(strays, ({ sort }) => sort).values()].map(toProblem),
};

function toProblem(strays: [Stray, ...Stray[]]): Problem {
  const paths = strays.map(({ path }) => path);
  const files = strays.flatMap((stray) => stray.files);
  const ignores = [...new Set(strays.flatMap(({ ignore }) => ignore ?? []))];
  const isOneFile = files.length === 1 && files[0] === paths[0];
  const subject = isOneFile ? '' : `${shortList(paths, 2)} (${counted(files.length, 'file')}) `;
  const ignoring = ignores.length > 0 ? `add ${shortList(ignores)} to .gitignore and take` : 'take';
  return {
    level: 'warning',
    path: files[0],
    message: `${subject}${paths.length === 1 ? 'looks' : 'look'} like ${LOOKS_LIKE[strays[0].sort]}`,
    help: `Everyone who pulls will get it. Delete it, or ${ignoring} it out: git rm -r --cached --ignore-unmatch -- ${paths.slice(0, MOST_IN_COMMAND).map(toPathspec).join(' ')}`,
    paths,
    identity: paths.join('\0'),
  };
}

/** Git would read a file named `*` or `:wq` as a pattern. */
function toPathspec(path: string): string {
  return shellWord(/[*?[\\]|^:/.test(path) ? `:(literal)${path}` : path);
}
