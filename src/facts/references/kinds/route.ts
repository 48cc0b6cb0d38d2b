import type { Codebase } from '../../../code/codebase.js';
import { isCode, LANGUAGES, languageOf } from '../../../code/languages/index.js';
import { OTHERS } from '../../../code/languages/others.js';
import { isTestData } from '../../../code/paths/classify.js';
import { isFixture } from '../../../code/paths/roles.js';
import { fileRouteOf, isParameter, ROUTE_HINT, routesOf, segmentsOf } from '../../../code/routes.js';
import { addedLines } from '../../../helpers/hunks.js';
import { extensionOf } from '../../../helpers/paths.js';
import { isVacated, removesLine } from '../concerns.js';
import { type Definition, type Loss, matchUses, type ReferenceKind } from '../kind.js';

const CODE = Object.values(LANGUAGES).flatMap(({ extensions }) => extensions);
const REQUEST =
  /(?:\bfetch|\$fetch|useSWR|(?:(?:[aA]xios|[cC]lient|api|http|request|\$axios|MockMvcRequestBuilders)\.\$?|\.perform\(\s*)(?:get|post|put|patch|delete))\(\s*['"`](\/[\w/${}.-]{2,200})(?:\?(?![.?])|['"`])/g;
/** A link or a form in a page that the server renders, also as Thymeleaf's `@{/owners}`. */
const PAGE_LINK = /(?:\b(?:href|action)=["']|@\{'?)(\/[\w/.-]{2,200})(?=[?#"'(}])/g;
const PAGES = OTHERS.templates.extensions;
const PROBE =
  /(?:(?:localhost|127\.0\.0\.1)(?::[\w${}]+)?|(?:[pP]ath|_PATH|endpoint)"? ?[:=] ?["']?)(\/[\w/.-]{2,200})(?=[?"'\s]|$)/g;

/** A path that the repository's server answers, and the requests and health checks that name it. */
export const routes: ReferenceKind = {
  subject: 'route',
  definitions: {
    mayLose: (file) =>
      file.kind === 'source' &&
      ((isVacated(file) && !!fileRouteOf(file.oldPath ?? file.path)) ||
        (!!languageOf(file.path) && removesLine(file, ROUTE_HINT))),
    of: (source) => routesOf(source).map(({ path, line }) => ({ name: path, path: source.path, line })),
    searchWords: ({ name }) =>
      fixedSegments(name)
        .at(-1)
        ?.match(/[\p{L}\p{N}_%-]+/u) ?? [],
  },
  users: {
    extensions: [...CODE, ...PAGES, 'yml', 'yaml', 'toml', 'tf'],
    names: /(?:^|\/)Dockerfile[\w.-]*$/,
    except: (path) => isFixture(path) || (isTestData(path) && !isCode(path)),
  },
  hint: /fetch\(['"`]\/api\//,
  uses(source) {
    if (isPage(source.path)) return matchUses(source, PAGE_LINK, true);
    if ((languageOf(source.path) ?? 'bash') === 'bash') return matchUses(source, PROBE, true);
    return matchUses(source, REQUEST).map((use) => ({
      ...use,
      mayBeExternal: !use.name.startsWith('/api/') || isTestData(use.path),
    }));
  },
  async resolve({ name }, codebase) {
    const fixed = fixedSegments(name);
    if (fixed.length === 0) return 'unknown';
    const candidates = [await fileRoutes(codebase), await routesNaming(fixed.slice(-2), codebase)].flat();
    const length = (route: Definition) => fixedSegments(route.name).length;
    return (
      candidates.filter((route) => answers(route.name, name)).sort((a, b) => length(b) - length(a))[0] ?? 'missing'
    );
  },
  async counts(use, source, { code, files }, loss) {
    if ((await source.regions()).kindAt(use.offset) === 'comment') return false;
    if (!loss) return servesOnlyFiles(code.after);
    // A page links to much that is no route of ours, so the whole path has to fit, and by more than a parameter.
    if (isPage(use.path) && segmentsOf(use.name).join() !== segmentsOf(loss.name).join()) return false;
    // A test that the change edits may ask for a route to see that it is gone, and a test may serve its own.
    if (isTestData(use.path)) {
      const isEdited = files.some(({ path }) => path === use.path);
      if (isEdited || !isReworded(loss) || routesOf(source).length > 0) return false;
    }
    // The path may have moved to a constant or a table.
    const written = new RegExp(`["'\`]${loss.name.replace(/[^\w/-]/g, '.')}/?["'\`]`);
    return !files.some(
      (file) =>
        file.kind === 'source' && addedLines(file).some(({ text }) => written.test(text) && text.search(REQUEST) < 0),
    );
  },
};

function isPage(path: string): boolean {
  return PAGES.includes(extensionOf(path));
}

/** Tests stay as they are when a route only moves under a prefix or into a form that is not read. */
function isReworded({ breach }: Loss): boolean {
  return breach.type === 'renamed' && fixedSegments(breach.to).length > 0;
}

function fixedSegments(path: string): string[] {
  return segmentsOf(path).filter((segment) => !isParameter(segment));
}

/** A route may be mounted under a prefix, so only the end of the request has to fit. */
function answers(route: string, request: string): boolean {
  const [own, asked] = [segmentsOf(route), segmentsOf(request)];
  const rest = own.findIndex((segment) => /^\*|\.\.\./.test(segment));
  const [pattern, part] = rest > 0 ? [own.slice(0, rest), asked] : [own, asked.slice(-own.length)];
  const fits = (segment: string, index: number) =>
    index < part.length && (isParameter(segment) || segment === part[index]);
  return fixedSegments(route).length > 0 && pattern.every(fits);
}

function fileRoutes(codebase: Codebase): Promise<Definition[]> {
  return codebase.remember('file routes', async () =>
    (await codebase.files()).all.flatMap((path) => {
      const name = fileRouteOf(path);
      return name ? [{ name, path }] : [];
    }),
  );
}

function routesNaming(words: string[], codebase: Codebase): Promise<Definition[]> {
  return codebase.remember(`routes ${words}`, async () => {
    const paths = (await codebase.search(words, CODE)).filter((path) => !isTestData(path));
    const sources = await Promise.all(paths.map(codebase.open));
    return sources.flatMap((source) =>
      source
        ? codebase
            .remember(`routes in ${source.path}`, () => routesOf(source))
            .map(({ path }) => ({ name: path, path: source.path }))
        : [],
    );
  });
}

/** Only where every route is a file, and nothing passes requests on, can one be called missing. */
async function servesOnlyFiles(codebase: Codebase): Promise<boolean> {
  if (!(await fileRoutes(codebase)).some(({ name }) => name.startsWith('/api/'))) return false;
  const forwarding = await codebase.search(
    ['rewrites', 'proxy', 'routeRules', 'NextResponse.rewrite'],
    ['js', 'mjs', 'ts', 'json'],
  );
  return !forwarding.some((path) => /\.config\.|vercel\.json$|(?:middleware|proxy|server)\.[jt]s$/.test(path));
}
