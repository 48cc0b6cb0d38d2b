import type { Requirement } from './manifest.js';
import { urlOrigin } from './origin.js';

/** Python treats `Foo_Bar` and `foo-bar` as one package. */
export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** `name[extra] >=1,<2 ; marker` or `name @ url`. */
export function parseRequirement(line: string): Requirement | undefined {
  const match = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?([<>=!~(@][^;]*)?(;.*)?$/is.exec(line.trim());
  if (!match?.[1]) return undefined;
  const written = match[2] ?? '';
  const spec = written.startsWith('@') ? written.slice(1).trim() : written.replace(/[\s()]/g, '') || '*';
  // A marker can rule a package out for every Python that the project supports.
  return { name: pythonName(match[1]), spec, origin: urlOrigin(spec), unchecked: match[3] !== undefined };
}

/** Where the module of a distribution usually lies: `python-dotenv` has `src/dotenv/__init__.py`. */
export function pythonEntries(name: string): string[] {
  const modules = new Set([name, name.replace(/^python-|-py(?:thon)?$/, '')].map((each) => each.replaceAll('-', '_')));
  return [...modules].flatMap((module) => [`${module}/__init__.py`, `src/${module}/__init__.py`, `${module}.py`]);
}
