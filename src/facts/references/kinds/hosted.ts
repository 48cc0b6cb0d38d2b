import { unescape as percentDecoded } from 'node:querystring';
import type { Codebase } from '../../../code/codebase.js';
import { SOURCE_EXTENSIONS } from '../../../code/languages/index.js';
import { OTHERS } from '../../../code/languages/others.js';
import { isTestData } from '../../../code/paths/classify.js';
import { groupBy } from '../../../helpers/groups.js';
import { nameOf } from '../../../helpers/paths.js';
import { isHistory, isScaffold, mayAppear } from '../absent.js';
import { matchUses, type ReferenceKind, type Resolution, type Use } from '../kind.js';

const REPOSITORY = String.raw`https://(?:github\.com|gitlab\.com|raw\.githubusercontent\.com)/([\w.-]+/[\w.-]+)`;
const BRANCH = '/(?:(?:-/)?(?:blob|tree|raw)/|refs/heads/)?(?:main|master|develop|HEAD)/';
/** A file on the default branch of some repository, which may be this one. */
export const HOSTED = new RegExp(`^${REPOSITORY}${BRANCH}([^?#]+)`);
const IN_TEXT = new RegExp(String.raw`(${REPOSITORY}${BRANCH}[\w./%@+-]*[\w/])(?![\w./%@+-]*[\w/{$<[*]|\\_)`, 'g');
const DESCRIBES_PROJECT = /^(?:readme\b|package\.json$|go\.mod$|cargo\.toml$|pyproject\.toml$)/i;

/** One of the repository's own files, named by its full URL. */
export const hostedFiles: ReferenceKind = {
  subject: 'file',
  users: {
    extensions: [...OTHERS.markdown.extensions, ...SOURCE_EXTENSIONS, 'rst', 'yml', 'yaml', 'toml'],
    except: (path) => isHistory(path) || isTestData(path),
  },
  hint: /\.com\/\S{1,200}\/(?:main|master|develop|HEAD)\//,
  // Code may put more after a folder's address.
  uses: (source) => matchUses(source, IN_TEXT).map((use) => ({ ...use, mayBeExternal: use.name.endsWith('/') })),
  resolve: resolveHosted,
  async counts({ name, path }, _, { code }, loss) {
    if (loss) return true;
    const target = pathIn(name);
    const files = await code.after.files();
    // A branch that has another layout than the default one says nothing of it.
    const isAkin = !target.includes('/') || files.hasFolder(target.replace(/\/.*/, ''));
    return isAkin && !isScaffold(path) && !(await mayAppear(target, code.after));
  },
};

export async function resolveHosted({ name }: Use, codebase: Codebase): Promise<Resolution> {
  // A project keeps its name when it moves to another owner.
  if (nameOf(HOSTED.exec(name)?.[1] ?? '').toLowerCase() !== nameOf(await ownRepository(codebase))) return 'unknown';
  const [path, files] = [pathIn(name), await codebase.files()];
  return files.has(path) || files.hasFolder(path) ? { name: path, path } : 'missing';
}

function pathIn(address: string): string {
  return percentDecoded(HOSTED.exec(address)?.[2] ?? '').replace(/\/$/, '');
}

/** A remote's URL differs from clone to clone, so this is the repository that the top files name most often. */
function ownRepository(codebase: Codebase): Promise<string> {
  return codebase.remember('own repository', async () => {
    const paths = (await codebase.files()).inFolder('.').filter((path) => DESCRIBES_PROJECT.test(path));
    const text = (await Promise.all(paths.map(codebase.read))).join('\n').toLowerCase();
    const named = text.match(/(?<=(?:git(?:hub|lab)|githubusercontent)\.com[/:])[\w.-]+\/[\w.-]*\w/g) ?? [];
    const groups = [...groupBy(named, (each) => each.replace(/\.git$/, ''))].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const [name = '', mentions = []] = groups[0] ?? [];
    // A small project may name only what it builds on, and then links to none of its own pages.
    const isOwn = ['/actions', '/workflows', '/issues', '/releases', '.git'].some((end) => text.includes(name + end));
    return mentions.length > (isOwn ? 0 : 3) ? name : '';
  });
}
