import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import { splitDescriptor } from '../../../code/packages/npm-names.js';
import type { LockedPackage, Resolution } from '../documents.js';

/** Holds a locked package against a range or an `npm:` alias. A tag or URL is taken to fit. */
export function holdAgainst(spec: string, locked: LockedPackage): Resolution {
  const range = spec.startsWith('npm:') ? splitDescriptor(spec.slice(4))[1] : spec;
  const fits =
    !validRange(range) || !valid(locked.version) || satisfies(locked.version, range, { includePrerelease: true });
  return { package: locked, stale: fits ? undefined : locked.version };
}
