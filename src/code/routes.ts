import { type LanguageName, languageOf } from './languages/index.js';
import { lex } from './lexer.js';
import type { Source } from './source.js';

export interface Route {
  /** In capitals; absent where the definition does not say. */
  method?: string;
  /** With the prefix that its own file gives it. Another file may mount it deeper. */
  path: string;
  line: number;
}

interface Framework {
  /** Captures `path`, and perhaps `method`. */
  route: RegExp;
  /** Captures what a class or the file's only router puts in front. */
  prefix?: RegExp;
  files?: RegExp;
}

const FRAMEWORKS: Partial<Record<LanguageName, Framework[]>> = {
  javascript: [
    // Express, Fastify, Hono and Koa. `api.get('/a', options)` is as likely to be a client's call.
    {
      route:
        /\b(?:app|server|fastify|\w*[rR]out(?:er|es?))\s*\.(?<method>get|post|put|patch|delete|all)\(\s*['"`](?<path>\/[^'"`\s]*)['"`]\s*,/g,
    },
    {
      route: /@(?<method>Get|Post|Put|Patch|Delete)\((?:['"](?<path>[^'"\s]*)['"])?\)/g,
      prefix: /@Controller\(['"]([^'"]*)/g,
    },
  ],
  python: [
    {
      route:
        /@\w+\.(?:(?<method>get|post|put|patch|delete)|route|api_route|websocket)\(\s*(?:path=)?['"](?<path>\/[^'"\s]*|)['"]/g,
      prefix: /\b(?:APIRouter|Blueprint)\([^()]{0,300}?prefix=['"]([^'"]*)/g,
    },
    { route: /\bpath\(\s*['"](?<path>[^'"\s]+)['"]\s*,(?!\s*include)/g, files: /urls(?:\/\w+)?\.py$/ },
  ],
  go: [
    { route: /\.Handle(?:Func)?\(\s*"(?:(?<method>[A-Z]+) )?(?<path>\/[^"\s]*)"\s*,/g },
    {
      route:
        /(?<!http|[cC]lient|\))\.(?<method>GET|POST|PUT|PATCH|DELETE|Get|Post|Put|Patch|Delete)\(\s*"(?<path>\/[^"\s]*)"\s*,(?!\s*(?:"|&|nil))/g,
    },
  ],
  java: [
    {
      route:
        /(?<=\n[ \t]+)@(?:(?<method>Get|Post|Put|Patch|Delete)|Request)Mapping\b(?:\(\s*(?:(?:value|path) ?= ?)?\{? ?"(?<path>[^"\s]*)"|(?!\())/g,
      prefix: /^@RequestMapping\(\s*(?:(?:value|path) ?= ?)?"([^"]*)/gm,
    },
  ],
  'c-sharp': [
    { route: /\[Http(?<method>Get|Post|Put|Patch|Delete)(?:\("(?<path>[^"\s]*)"|\])/g, prefix: /\[Route\("([^"]*)/g },
    { route: /\.Map(?<method>Get|Post|Put|Patch|Delete)\(\s*"(?<path>[^"\s]+)"/g },
  ],
  ruby: [
    {
      route: /^[ \t]*(?:(?<method>get|post|put|patch|delete)|resources?)[ (]+['":](?<path>[\w/:*.-]+)/gm,
      files: /config\/routes\b/,
    },
  ],
  php: [
    { route: /\bRoute::(?:(?<method>get|post|put|patch|delete)|any|(?:apiR|r)esource)\(\s*['"](?<path>[^'"\s]+)['"]/g },
  ],
};

/** Next.js, SvelteKit and Nuxt. Each captures the route's path. */
const ROUTE_FILES = [
  /(?:^|\/)pages\/(api\/.+?)(?:\/index)?\.[jt]sx?$/,
  /(?:^|\/)app\/(.+)\/(?:route|page)\.[jt]sx?$/,
  /(?:^|\/)src\/routes\/(.+)\/\+(?:server\.[jt]s|page\.svelte)$/,
  /(?:^|\/)server\/(api\/.+?)(?:\/index)?\.(?:get|post|put|patch|delete)\.[jt]s$/,
];

/** A line that may be part of a route's definition. */
export const ROUTE_HINT =
  /\.(?:get|post|put|patch|delete|all|route|api_route|websocket|handle\w*|map\w+)\((?:["'`][/A-Z]|$)|@(?:Get|Post|Put|Patch|Delete|Request|Controller)|\[(?:Http|Route)|Route::|\bpath\(|prefix=|^\s*(?:get|post|put|patch|delete|resources?) ["':]|^\s*["']\/[^"' ]*["'],$/i;

/** The route that a file is, by its path alone. */
export function fileRouteOf(path: string): string | undefined {
  const route = ROUTE_FILES.map((pattern) => pattern.exec(path)?.[1]).find(Boolean);
  // `(shop)` only groups files.
  return route && !/\.(?:test|spec)\b/.test(path) ? join('', route.replace(/\([^/]*\)|@[^/]*/g, '')) : undefined;
}

export function routesOf({ path, text, lineAt }: Source): Route[] {
  const own = fileRouteOf(path);
  if (own) return [{ path: own, line: 1 }];
  const language = languageOf(path);
  const frameworks = ((language && FRAMEWORKS[language]) || []).filter(
    ({ route, files }) => (files?.test(path) ?? true) && text.search(route) >= 0,
  );
  const regions = frameworks.length > 0 ? lex(path, text) : undefined;
  return frameworks.flatMap(({ route, prefix }) => {
    const [only, other] = prefix ? text.matchAll(prefix) : [];
    const controller = /(\w+)Controller\.cs$/.exec(path)?.[1]?.toLowerCase() ?? '[controller]';
    const lead = other ? '' : (only?.[1] ?? '').replace('[controller]', controller);
    return Array.from(text.matchAll(route))
      .filter(({ index }) => !regions?.spanAt(index))
      .map(({ groups = {}, index }) => ({
        ...(groups.method && groups.method !== 'all' && { method: groups.method.toUpperCase() }),
        path: join(lead, groups.path ?? ''),
        line: lineAt(index),
      }));
  });
}

/** `:id`, `{id}`, `<int:id>`, `[id]`, `*` and `${id}` stand for any segment. */
export function isParameter(segment: string): boolean {
  return /^[:*]|[{<[]/.test(segment);
}

export function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

function join(prefix: string, path: string): string {
  return `/${segmentsOf(`${prefix}/${path}`).join('/')}`;
}
