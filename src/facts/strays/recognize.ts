import escapeRegExp from 'escape-string-regexp';
import { isTestData } from '../../code/paths/classify.js';
import { isExample, isFixture, isVendored } from '../../code/paths/roles.js';
import { lazy } from '../../helpers/lazy.js';
import { folderOf, nameOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Stray } from '../../model/strays.js';
import { COPY, MISTYPED, SCRATCH, STRAY_NAMES, TOOL_BACKUP } from './names.js';

type Match = Omit<Stray, 'files'>;

/** Folders for what is served, or was built elsewhere. */
const KEEPS_BUILT =
  /(?:^|\/)(?:public|static|assets|resources|docs?|data|downloads?|bin|tools?|libs?|libraries|wheels|packages)\//i;
const PATTERNS = Object.entries(STRAY_NAMES).flatMap(([sort, names]) =>
  names.split(/\s+/).map((ignore) => ({ sort: sort as Stray['sort'], ignore })),
);
const ANY_PATTERN = lazy(
  () => new RegExp(`(?:^|/)(?:${PATTERNS.map(({ ignore }) => `(${toRegExp(ignore)})`).join('|')})`, 'i'),
);

/** What the path alone suggests, wherever it lies. */
export function matchName(path: string): Match | undefined {
  const match = ANY_PATTERN().exec(path);
  const pattern = match && PATTERNS[match.slice(1).findIndex(Boolean)];
  if (match && pattern) return { ...pattern, path: path.slice(0, match.index + match[0].length) };
  const name = nameOf(path);
  if (TOOL_BACKUP.test(name)) return { sort: 'backup', path };
  if (COPY.test(name)) return { sort: 'copy', path };
  if (SCRATCH.test(path)) return { sort: 'scratch', path };
  // A `~` that no shell expanded, and `2>1`.
  const [top] = /^~\/|^&?[12]$/.exec(path) ?? [];
  if (top) return { sort: 'mistyped', path: top };
  return MISTYPED.some((mistake) => mistake.test(name)) ? { sort: 'mistyped', path } : undefined;
}

export function recognize({ path, status, kind, mode, binary }: ClassifiedFile): Match | undefined {
  if (status !== 'added' && status !== 'copied') return undefined;
  if (mode === '160000') return { sort: 'repository', path };
  const isProgram = binary && mode === '100755' && /^[\w-]+(?:\.test)?$/.test(nameOf(path));
  const match = matchName(path) ?? (isProgram ? { sort: 'built', path } : undefined);
  if (!match || /^\.(?:git)?(?:keep|ignore)$/.test(nameOf(path))) return undefined;
  const folder = folderOf(match.path.replace(/\/$/, ''));
  if (isVendored(folder)) return undefined;
  if (match.sort === 'desktop') return match;
  if (match.sort === 'built' && KEEPS_BUILT.test(folder)) return undefined;
  // People name pictures and documents as they like.
  if (match.sort === 'copy') return kind !== 'asset' && kind !== 'docs' && !isFixture(path) ? match : undefined;
  // A test may read a log, resolve a package or list oddly named files.
  const isMadeByRunning = match.sort === 'cache' || /\.(?:orig|sw.)$/.test(path);
  return (isMadeByRunning ? isFixture(folder) : isTestData(folder) || isExample(folder)) ? undefined : match;
}

function toRegExp(ignore: string): string {
  return ignore.split('*').map(escapeRegExp).join('[^/]*') + (ignore.endsWith('/') ? '' : '$');
}
