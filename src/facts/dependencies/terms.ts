import type { Term } from '../../code/packages/manifest.js';
import { groupBy } from '../../helpers/groups.js';
import type { ManifestPair, ResolvedManifest } from './declarations.js';
import { isRead } from './sides.js';

/** Where this change made a manifest differ from the copy that its lockfile keeps of it. */
export function compareTerms({ before, after }: ManifestPair) {
  const [earlier, later] = [termsOf(before), termsOf(after)];
  if (!later || before?.workspace?.lock === 'unreadable') return [];
  return [...new Set([...later.wanted.keys(), ...(earlier?.wanted.keys() ?? [])])].flatMap((key) => {
    const [wanted, locked] = [later.wanted.get(key), later.locked.get(key)];
    const term = wanted?.[0] ?? locked?.[0];
    // A version that is computed, like other settings that one side leaves out, is nothing to compare.
    if (!term || (term.place === 'project' && !(wanted && locked))) return [];
    const isEdited = differ(wanted, earlier?.wanted.get(key));
    const isRelocked = !earlier || differ(locked, earlier.locked.get(key));
    const isExact = [...(wanted ?? []), ...(locked ?? [])].every(({ exact }) => exact !== undefined);
    const contradicts = !wanted || !locked || (isExact && formOf(wanted, 'exact') !== formOf(locked, 'exact'));
    const isBehind = isEdited && !isRelocked && formOf(wanted, 'loose') !== formOf(locked, 'loose');
    if (!isBehind && !(contradicts && (isEdited || isRelocked))) return [];
    return { name: term.name, place: term.place, wanted: textOf(wanted), locked: textOf(locked) };
  });
}

function termsOf(resolved: ResolvedManifest | undefined) {
  const { manifest, workspace } = resolved ?? {};
  const locked = workspace && isRead(workspace.lock) ? workspace.lock.termsOf?.(workspace.member) : undefined;
  if (!locked || !manifest?.terms || manifest.partial) return undefined;
  // Only the root's constraints and overrides count.
  const counts = ({ place }: Term) =>
    workspace?.member.folder === '.' || !['constraints', 'overrides'].includes(place ?? '');
  const byKey = (terms: Term[]) => groupBy(terms, ({ name, place }) => `${name} ${place}`);
  return { wanted: byKey(manifest.terms.filter(counts)), locked: byKey(locked) };
}

function differ(a: Term[] | undefined, b: Term[] | undefined): boolean {
  return formOf(a, 'exact') !== formOf(b, 'exact') || formOf(a, 'loose') !== formOf(b, 'loose');
}

function formOf(terms: Term[] | undefined, part: 'exact' | 'loose'): string | undefined {
  return terms && [...new Set(terms.map((term) => term[part]))].sort().join('\n');
}

function textOf(terms: Term[] | undefined): string | null {
  return terms ? [...new Set(terms.map(({ text }) => text))].join(' or ') : null;
}
