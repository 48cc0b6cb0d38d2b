import type { Codebase } from '../../code/codebase.js';
import { languageOf } from '../../code/languages/index.js';
import { javascriptLinks } from '../../code/languages/javascript/resolve.js';
import { pythonLinks } from '../../code/languages/python/resolve.js';
import type { Surface } from '../../code/syntax/surface.js';
import { hasWord } from '../../code/words.js';

/** A name that a module offers, as the module `path` has it. */
export interface Offer {
  path: string;
  name: string;
}

const STAR = /(?:export|import) (?:type )?\*/;
const DEEPEST = 8;

/**
 * What can be imported from a module, through `export *` too. Undefined where that cannot be known.
 * With `wanted`, only what stands for one of those names, so that most modules need no parsing.
 */
export async function offersOf(
  path: string,
  codebase: Codebase,
  wanted?: string[],
  seen = new Set<string>(),
): Promise<Offer[] | undefined> {
  const text = seen.has(path) ? undefined : await codebase.read(path);
  if (text === undefined || (wanted && !STAR.test(text) && !wanted.some((name) => hasWord(text, name)))) return [];
  const surface = await surfaceOf(path, codebase);
  if (!surface) return undefined;
  const offers: Offer[] = [];
  const isPython = languageOf(path) === 'python';
  for (const [name, origin] of surface.names) {
    const source = 'local' in origin ? origin.local : origin.name;
    if (wanted && source !== undefined && !wanted.includes(name) && !wanted.includes(source)) continue;
    // `import os` makes no part of a package's interface.
    const isForeign =
      isPython && !surface.advertised && 'specifier' in origin && !(await resolve(origin.specifier, path, codebase));
    if (!isForeign) offers.push({ path, name });
  }
  for (const star of surface.stars) {
    const target = await resolve(star, path, codebase);
    const passed = target && (await offersOf(target, codebase, wanted, seen.add(path)));
    if (target && !passed) return undefined;
    offers.push(...(passed || []).filter(({ name }) => name !== 'default'));
  }
  return isPython ? offers.filter(({ name }) => surface.advertised?.has(name) ?? !name.startsWith('_')) : offers;
}

/** It may offer more than it lists, as with `module.exports = build()`. */
export async function isComputed(path: string, codebase: Codebase): Promise<boolean> {
  const surface = await surfaceOf(path, codebase);
  return Boolean(surface?.open && !surface.advertised);
}

/** The definitions behind an offer: one, or all of a module that is passed on whole. */
export async function definitionsOf(offer: Offer, codebase: Codebase, depth = 0): Promise<Offer[]> {
  const origin = (await surfaceOf(offer.path, codebase))?.names.get(offer.name);
  if (!origin || depth > DEEPEST) return [];
  if ('local' in origin) return [{ path: offer.path, name: origin.local }];
  const target = await resolve(origin.specifier, offer.path, codebase);
  if (!target) return [];
  const isOwn = origin.name !== undefined && (await surfaceOf(target, codebase))?.names.has(origin.name);
  const offers = isOwn
    ? [{ path: target, name: origin.name ?? '' }]
    : ((await offersOf(target, codebase, origin.name ? [origin.name] : undefined)) ?? []);
  const next = offers.filter(({ name }) => name === (origin.name ?? name));
  return (await Promise.all(next.map((each) => definitionsOf(each, codebase, depth + 1)))).flat();
}

function surfaceOf(path: string, codebase: Codebase): Promise<Surface | undefined> {
  return codebase.remember(`surface ${path}`, async () => {
    const file = languageOf(path) && (await codebase.parse(path));
    return file ? file.syntax.modules?.surface(file.root) : undefined;
  });
}

async function resolve(specifier: string, path: string, codebase: Codebase): Promise<string | undefined> {
  const links = languageOf(path) === 'python' ? pythonLinks : javascriptLinks;
  return links.resolve(specifier, { path, codebase, files: await codebase.files() });
}
