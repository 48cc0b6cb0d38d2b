import { isBenchmark, isExample } from '../../code/paths/roles.js';
import { fileRouteOf, isParameter, ROUTE_HINT, type Route, routesOf, segmentsOf } from '../../code/routes.js';
import { sourceOf } from '../../code/source.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { linesOf } from './blocks.js';
import type { Reading, Side } from './reading.js';

const BASE = /(?<=\bclass \w{0,80}(?:Controller|Resource)(?:\([^)]{0,900}\))?\s{1,20}(?::|extends) )\w+/g;

type Placed = Route & { file: string; isNested: boolean };

/** Routes that came or went in code, without those that a spec's highlights already name. */
export function fromRoutes(readings: Reading[], api: DetailedHighlight[]): DetailedHighlight[] {
  const routing = readings.filter(({ file, whole, blocks }) => {
    const isHit = () => fileRouteOf(file.path) ?? blocks.flatMap(linesOf).some(({ text }) => ROUTE_HINT.test(text));
    return file.kind === 'source' && whole && !isExample(file.path) && !isBenchmark(file.path) && isHit();
  });
  const routesIn = (file: string, text: string) =>
    text
      ? routesOf(sourceOf(file, text)).map((route) => ({ ...route, file, isNested: isNested(file, text, route) }))
      : [];
  const old = routing.flatMap(({ file, before }) => routesIn(file.oldPath ?? file.path, before.text));
  const now = routing.flatMap(({ file, after }) => routesIn(file.path, after.text));
  const inSpec = api.flatMap(({ action, subject }) => (action === 'changed' ? [] : operationOf(subject)));
  // A prefix may have moved to where the router is mounted, so `/items` may be what `/api/items` was.
  const onlyIn = (routes: Placed[], others: Route[], isSame: typeof endsAlike) =>
    routes.filter(
      (route) => !others.some((other) => isSame(route, other)) && !inSpec.some((other) => endsAlike(route, other)),
    );
  const [gone, come] = [
    onlyIn(old, now, isEqual).filter((route) => !now.some((other) => isResourceOf(other, route))),
    onlyIn(now, old, isEqual),
  ];
  const [removed, added] = [onlyIn(gone, come, endsAlike), onlyIn(come, gone, endsAlike)];
  const successors = new Map(removed.map((route) => [added.find((other) => standsInPlaceOf(other, route)), route]));
  // A controller that has a new base may inherit what it no longer declares.
  const basesIn = ({ text }: Side) => text.match(BASE)?.join() ?? '';
  const rebased = new Set(
    routing.flatMap(({ file, before, after }) =>
      basesIn(after) && basesIn(after) !== basesIn(before) ? file.path : [],
    ),
  );
  return [
    ...added.map((route): DetailedHighlight => {
      const former = successors.get(route);
      const action = former ? 'renamed' : 'added';
      return highlightOf('route', action, nameOf(route), {
        breaking: Boolean(former),
        before: former && nameOf(former),
        path: route.file,
        line: route.line,
        minor: !former && route.isNested && route.path === '/',
      });
    }),
    ...removed
      .filter((route) => !added.some((other) => successors.get(other) === route) && !rebased.has(route.file))
      .map((route) => highlightOf('route', 'removed', nameOf(route), { breaking: true, path: route.file })),
  ];
}

function operationOf(name: string): Route {
  const [method, path = ''] = name.split(' ');
  return { method, path, line: 0 };
}

/** It has a prefix that is not known: from a block around it, from where its router is mounted, or from an attribute. */
function isNested(file: string, text: string, { line }: Route): boolean {
  if (file.endsWith('.cs')) return /\[Http[A-Z]/.test(text) && !/\[Route\(|\[Http\w+\("~?\//.test(text);
  if (file.endsWith('.py')) return /\bBlueprint\(/.test(text) && !text.includes('prefix=');
  const indentation = file.endsWith('.rb') ? /^ {3}/ : file.endsWith('.php') ? /^\s/ : undefined;
  return indentation?.test(text.split('\n', line).at(-1) ?? '') ?? false;
}

function nameOf({ method, path, isNested }: Placed): string {
  return `${method ? `${method} ` : ''}${isNested ? '…' : ''}${path}`;
}

function patternOf({ path }: Route): string {
  return segmentsOf(path)
    .map((segment) => (isParameter(segment) ? '/*' : `/${segment}`))
    .join('');
}

function hasMethodOf(a: Route, b: Route): boolean {
  return !a.method || !b.method || a.method === b.method;
}

function isEqual(a: Route, b: Route): boolean {
  return hasMethodOf(a, b) && patternOf(a) === patternOf(b);
}

function endsAlike(a: Route, b: Route): boolean {
  return hasMethodOf(a, b) && (patternOf(a).endsWith(patternOf(b)) || patternOf(b).endsWith(patternOf(a)));
}

/** In Rails and Laravel, the resource `lists.songs` declares `POST /lists/{list}/songs` among others. */
function isResourceOf(resource: Placed, { path }: Route): boolean {
  const names = segmentsOf(path).filter((segment) => !isParameter(segment));
  return !resource.method && /\.(?:rb|php)$/.test(resource.file) && resource.path === `/${names.join('.')}`;
}

function standsInPlaceOf(a: Placed, b: Placed): boolean {
  return a.file === b.file && a.line === b.line && a.method === b.method;
}
