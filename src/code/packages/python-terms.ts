import type { Term } from './manifest.js';
import { pythonName } from './python.js';

interface Parts {
  name: string;
  extras: string[];
  range: string;
  marker: string;
  /** A URL or folder that it comes from instead of an index. */
  source?: string | undefined;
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
