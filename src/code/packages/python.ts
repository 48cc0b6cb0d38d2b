import type { Requirement, Term } from './manifest.js';
import { urlOrigin } from './origin.js';

interface Parts {
  name: string;
  extras: string[];
  range: string;
  marker: string;
  /** A URL or folder that it comes from instead of an index. */
  source?: string | undefined;
}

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

export function requirementTerm({ name, extras, range, marker, source }: Parts, place?: string): Term {
  const list = extras.length > 0 ? `[${extras.map(pythonName).sort().join(',')}]` : '';
  return {
    name: pythonName(name),
    place,
    text: `${list}${source ? '' : range}${marker && `; ${marker}`}` || '*',
    exact: source ? undefined : list + plainRange(range),
    loose: `${marker.replace(/["'\s()]/g, '')} ${source ?? ''}`,
  };
}

/** `name[extra] >=1 ; marker`. */
export function splitRequirement(line: string): Parts {
  const [, name = '', extras = '', range = '', marker = ''] =
    /^\s*([\w.-]*)\s*(?:\[([^\]]*)\])?([^;]*);?(.*)/s.exec(line) ?? [];
  const written = range.replace(/[\s()]/g, '');
  const source = written.startsWith('@') ? written : undefined;
  return { name, extras: extras.match(/[\w.-]+/g) ?? [], range: written, marker: marker.trim(), source };
}

export function settingTerm(name: string, text: string | undefined): Term[] {
  return text === undefined ? [] : [{ name, place: 'project', text, loose: text }];
}

/** `~=3.11` and `>=3.11, <4` ask for the same Pythons. */
export function pythonTerm(range: string | undefined): Term[] {
  const spelled = range?.replace(/~= *(\d+)\.(\d+)(\.\d+)?/, (_, major, minor, patch) =>
    patch ? `>=${major}.${minor}${patch},<${major}.${Number(minor) + 1}` : `>=${major}.${minor},<${Number(major) + 1}`,
  );
  return settingTerm('requires-python', range).map((term) => ({ ...term, loose: plainRange(spelled ?? '') }));
}

/** `<4, >=3.0` and `>=3,<4` are one range. A pre-release has many spellings, so only its numbers are kept. */
function plainRange(range: string): string {
  const clauses = (range.match(/[<>=!~]+\s*v?[\d.]*\d(?:\.\*)?/g) ?? []).map((clause) => {
    const bare = clause.replace(/[\sv]/g, '').replace(/\b0+(?=\d)/g, '');
    return bare.startsWith('~') ? bare : bare.replace(/(?:\.0)+$/, '');
  });
  return [...new Set(clauses)].sort().join(',');
}
