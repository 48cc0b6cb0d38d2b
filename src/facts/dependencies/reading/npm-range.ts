import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import type { Requirement } from '../../../code/packages/manifest.js';
import { splitDescriptor } from '../../../code/packages/npm-names.js';
import type { LockedPackage, Resolution } from '../documents.js';

/** Holds a locked package against a range or an `npm:` alias. A tag or URL is taken to fit. */
export function holdAgainst(spec: string, locked: LockedPackage): Resolution {
  const range = spec.startsWith('npm:') ? splitDescriptor(spec.slice(4))[1] : spec;
  const fits =
    !validRange(range) || !valid(locked.version) || satisfies(locked.version, range, { includePrerelease: true });
  return { package: locked, stale: fits ? undefined : locked.version };
}

/** Whether the package is one that a selector such as `a` or `a@<2` picks. */
export function isSelected(selector: string, locked: LockedPackage): boolean {
  const [name, range] = splitDescriptor(selector);
  return locked.name === name && (range === '' || (!!validRange(range) && !holdAgainst(range, locked).stale));
}

/** Stale where the package is installed and no copy of it has the version that is forced. */
export function holdOverride(spec: string, copies: LockedPackage[]): Resolution {
  return copies.some((copy) => !holdAgainst(spec, copy).stale) ? {} : { stale: copies[0]?.version };
}

/** Yarn's `resolutions`, for `a` and for `a` below any parent. */
export function holdResolution({ name, spec, field }: Requirement, packages: LockedPackage[]): Resolution {
  const target = field === 'resolutions' && name.replace(/^\*\*\//, '');
  return holdOverride(
    spec,
    packages.filter((locked) => locked.name === target),
  );
}
