import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { tryParseData } from '../../../code/data.js';
import { type FileSet, foldersAbove } from '../../../code/file-set.js';
import { isTestData } from '../../../code/paths/classify.js';
import { isExample } from '../../../code/paths/roles.js';
import type { Source } from '../../../code/source.js';
import { extensionOf, nameOf } from '../../../helpers/paths.js';
import { indentOf } from '../../../helpers/text.js';
import { FOR_CONTRIBUTORS, isScaffold, mayAppear, RUNS_COMMANDS } from '../absent.js';
import { matchUses, type ReferenceKind, type Use } from '../kind.js';

const EXTENSIONS = 'yml yaml json toml xml cfg ini sh bash mk csproj fsproj vbproj gemspec'.split(' ');
/** A file without an extension gets here only as a shell script. */
const SETTINGS = new RegExp(`\\.(?:${EXTENSIONS.join('|')})$|(?:^|/)[^./]+$|${RUNS_COMMANDS.source}`, 'i');
const DOCKERFILE = /dockerfile[\w.-]*$/i;
const MKDOCS = /mkdocs\.ya?ml$/i;
const SPHINX = /\.rst$/i;
/** Code that only sets a build up. */
const BUILD_SCRIPT = /(?:^|\/)(?:setup\.py|Rakefile|(?:gulp|grunt)file\.js|[\w.-]+\.conf(?:ig)?\.[cm]?[jt]s)$/i;

/** Places that can only hold a file of the repository. Each captures its path. */
const SURE: [files: RegExp, place: RegExp][] = [
  [
    SETTINGS,
    /(?:^|[\s"'(])(?:(?:ba|z)?sh|node|tsx|ts-node|python3?|ruby|source) ([\w./-]+\.(?:sh|[cm]?[jt]s|py|rb))(?![\w./-])/gm,
  ],
  [SETTINGS, /(?:^\s*(?:- |RUN )?|run: |&& |": ")(\.\/[\w./-]+\.(?:sh|py))(?![\w./-])/gm],
  [SETTINGS, /\bpip3? install [^\n]{0,80}?-r ([\w./-]+\.txt)/g],
  [/\.ya?ml$/i, /\b(?:uses: (?=\.\/)|dockerfile: )["']?([\w./-]+)(?=["']?\s)/g],
  [/compose[\w.-]*\.ya?ml$/i, /^ +(?:build|context): ["']?(\.\/[\w./-]+)(?=["']?\s)/gm],
  [MKDOCS, /^\s*- (?:[^:\n]+: )?["']?([\w./-]+\.md)\b/gm],
  [/\.[cfv][sb]proj$/i, /<(?:Compile|ProjectReference|EmbeddedResource|Content) Include="([\w .\\/-]+)"/g],
  [SPHINX, /^ *\.\. (?:\|[^|]+\| )?(?:image|figure|include|literalinclude):: +([\w./-]+)$/gm],
  [SPHINX, /:(?:doc|download):`(?:[^`<]{0,200}<)?([\w./-]+)>?`/g],
];
/** Anything that looks like a path. It counts only if it led to a file that the change took away. */
const ANY = /(?<![\w./\\@:$}*~-])((?:\.{1,2}[/\\])*\.?[\w-]+(?:[./\\][.\w-]+)+)(?![\w.@-])/g;
/** A path of one part, which only a slash shows to be one: `k8s/`, `k8s/**` or `./run`. A quoted key is an alias. */
const SHORT =
  /(?<=^|[\s"'=[(,])(\.\/\.?[\w-]+(?=\/\*|\/?(?:[\s"',:;)\]]|$))|\.?[\w-]+(?=\/(?:[*\s"',;)\]]|$)))(?![/*]*["']:)/gm;
/** As in `python -m scripts.release`, `uvicorn app.main:app` or an entry point. */
const MODULE = /^[a-z_]\w*(?:\.[a-z_]\w*)+$/;
const COPY = /^(?:COPY|ADD)(?: --(?!from)\S+)* +((?:[\w./-]+ +)+)\S+$/gm;
const TOCTREE = /^\.\. toctree::.*\n(?:(?:[ \t].*)?\n)*/gm;
/** A list of what to leave out may name what is gone, and `docs/*` may be a pattern for branches. */
const HARMLESS = /ignore|exclude|omit|skip|\b(?:branch(?:es)?|tags)\W?:|\brm\b|\btest -|\[ +(?:! )?-[efdrsx]/i;
/** The rest of a command that makes what it names. The `>` of a tag or an arrow makes nothing. */
const MAKES = /(?:>(?<![=-]>|(?<!<)<[\w/].{0,500})|\b(?:mkdir|cp|mv|tee|touch|ln) |-o |--out\w*[ =])[^&;|\n]*/g;
/** The file may make or fetch what it then uses. */
const FETCHES = /\bgit (?:clone|fetch)\b|\brepository: |\b(?:wget|curl|unzip|tar) |download-artifact/;

/** A file or folder that CI, a container, a script, a manifest or the docs' navigation names. */
export const paths: ReferenceKind = {
  subject: 'file',
  users: {
    extensions: [...EXTENSIONS, 'rst'],
    names: RUNS_COMMANDS,
    except: (path) =>
      (isTestData(path) && !/proj$/.test(path)) || /lock|baseline|snapshot|locales?\/|\.schema\./i.test(path),
  },
  hint: /\.(?:sh|[cm]?[jt]s|py|rb|txt|md)\b|uses: \.|dockerfile: |(?:build|context): .?\.\/|^(?:COPY|ADD) |Include="|(?:image|figure|include)::|:(?:doc|download):|^ +[\w./-]+$/,
  uses: (source) => [
    ...SURE.flatMap(([files, place]) => (files.test(source.path) ? matchUses(source, place) : [])),
    ...(DOCKERFILE.test(source.path) ? wordsWithin(source, COPY, /(?<= )[\w./-]+(?= )/g) : []),
    ...(SPHINX.test(source.path)
      ? wordsWithin(source, TOCTREE, /(?<=\n +)(?!self$|genindex$|modindex$|search$)[\w./-]+$/gm)
      : []),
    // In XML a dotted name is mostly that of a package or a class.
    ...(SETTINGS.test(source.path) ? matchUses(source, ANY, true) : []).filter(
      ({ name }) => extensionOf(source.path) !== 'xml' || /\/|\.xml$/.test(name),
    ),
    // In a Dockerfile such a path is as likely to lie in the image.
    ...(SETTINGS.test(source.path) && !DOCKERFILE.test(source.path) ? matchUses(source, SHORT, true) : []),
  ],
  async resolve({ name, path, mayBeExternal }, codebase) {
    const files = await codebase.files();
    const written = posix.normalize(name.replaceAll('\\', '/')).replace(/\/$/, '');
    const endings = SPHINX.test(path) ? ['', '.rst', '.md', '.txt', '.ipynb'] : [''];
    const folders = await startingFolders(written, path, codebase);
    const near = folders.flatMap((folder) => endings.map((ending) => posix.join(folder, written + ending)));
    const found = near.find((each) => files.has(each) || files.hasFolder(each));
    if (found) return { name: found, path: found };
    const module = MODULE.test(name) && findModule(name, files);
    if (module) return { name: module, path: module };
    if (await isPlainPage(written, path, codebase)) return 'missing';
    // Nothing says in which folder a command runs, so any file with that end may be meant.
    const end = `/${written.replace(/^(?:\.{0,2}\/)+/, '')}`;
    const bare = end.slice(1, -1);
    const [only, other] = files.all.filter(
      (each) => each.includes(bare) && endings.some((ending) => `/${each}/`.includes(`${end}${ending}/`)),
    );
    if (only?.endsWith(end) && !other && !mayBeExternal) return { name: only, path: only };
    return only && (!mayBeExternal || /\bcd |working[-_]dir|context:/.test((await codebase.read(path)) ?? ''))
      ? 'unknown'
      : 'missing';
  },
  async counts({ name, path, offset }, source, { code }, loss) {
    if ((await source.regions()).kindAt(offset) === 'comment') return false;
    const excuses = (line: string) => HARMLESS.test(line) || (/\bif\b/i.test(line) && line.includes(nameOf(name)));
    if (source.text[offset - 1] === '!' || linesAbove(source, source.lineAt(offset)).some(excuses)) return false;
    const makers = source.text.match(MAKES)?.filter((command) => command.includes(nameOf(name))) ?? [];
    // What is copied has to be there first.
    const isCopied = /\bcp [^&;|\n]*$/.test(source.text.slice(Math.max(0, offset - 200), offset));
    if (makers.some((command) => !isCopied || !command.startsWith('cp '))) return false;
    if (loss) return true;
    const isElsewhere = name.startsWith('/') ? !SPHINX.test(path) : !DOCKERFILE.test(path) && FETCHES.test(source.text);
    if (isElsewhere || isExample(path) || isScaffold(path)) return false;
    const places = foldersAbove(path).map((folder) => posix.join(folder, name.replaceAll('\\', '/')));
    const inside = places.filter((place, index) => index === 0 || !place.startsWith('..'));
    return !(await Promise.all(inside.map((place) => mayAppear(place, code.after)))).includes(true);
  },
};

/** The same in contributors' pages and in build scripts, where a bare `index.js` may be anyone's. */
export const mentionedPaths: ReferenceKind = {
  ...paths,
  users: {
    ...paths.users,
    extensions: [],
    names: new RegExp(`${FOR_CONTRIBUTORS.source}|${BUILD_SCRIPT.source}`, 'i'),
  },
  hint: undefined,
  uses: (source) => matchUses(source, ANY, true).filter(({ name }) => /\w\/./.test(name)),
  async resolve(use, codebase) {
    const found = await paths.resolve(use, codebase);
    // A folder such as `src/components` may be the reader's own.
    return typeof found === 'object' && !(await codebase.files()).has(found.path) ? 'unknown' : found;
  },
};

/** Any folder may be on Python's path. */
function findModule(name: string, files: FileSet): string | undefined {
  const stem = `/${name.replaceAll('.', '/')}`;
  const ends = [`${stem}.py`, `${stem}/__init__.py`, `${stem}/__main__.py`];
  return ends.flatMap((end) => files.named(nameOf(end)).filter((each) => `/${each}`.endsWith(end)))[0];
}

/** MkDocs looks for a page in one folder only, unless a plugin redirects, translates or gathers pages. */
async function isPlainPage(written: string, path: string, codebase: Codebase): Promise<boolean> {
  if (!MKDOCS.test(path) || extensionOf(written) !== 'md') return false;
  return !/redirect|i18n|monorepo|INHERIT|base_path/.test((await codebase.read(path)) ?? '');
}

/** The folders from which a path in a file may start. */
async function startingFolders(written: string, path: string, codebase: Codebase): Promise<string[]> {
  const folders = foldersAbove(path);
  // The `lib/` of a package's manifest is never that of the repository.
  if (/^\.?[\w-]+$/.test(written) && /\.(?:json|toml)$/.test(path)) return folders.slice(0, 1);
  if (!MKDOCS.test(path) || extensionOf(written) === '') return folders;
  if (extensionOf(written) === 'md' && !(await isPlainPage(written, path, codebase))) return folders;
  const site = Object((await tryParseData(path, await codebase.read(path)))?.value);
  const served = [site.docs_dir ?? 'docs', site.theme?.custom_dir ?? '.'];
  return [...folders, ...served.map((folder) => posix.join(posix.dirname(path), String(folder)))];
}

function wordsWithin({ path, text }: Source, block: RegExp, word: RegExp): Use[] {
  return Array.from(text.matchAll(block)).flatMap((outer) =>
    Array.from(outer[0].matchAll(word), ({ 0: name, index }) => ({ name, path, offset: outer.index + index })).filter(
      ({ name }) => !name.startsWith('-'),
    ),
  );
}

/** A line, and the nearest above it that is indented less: the key of a list. */
function linesAbove(source: Source, number: number): string[] {
  const lines = source.lines().slice(Math.max(0, number - 200), number);
  const own = lines.pop() ?? '';
  const depth = (line: string) => indentOf(line.replace(/^(\s*)- /, '$1  '));
  return [own, lines.findLast((line) => line.trim() && depth(line) < depth(own)) ?? ''];
}
