import { groupBy } from '../../helpers/groups.js';
import { compareText } from '../../helpers/text.js';
import type { ChangedFile } from '../../model/change.js';
import type { Ownership } from '../../model/owners.js';
import { type OwnerRule, parseCodeowners } from './codeowners.js';

export function assignOwners(files: ChangedFile[], location: string, text: string): Ownership[] {
  const ownersOf = indexRules(parseCodeowners(location, text));
  const claims = files.flatMap(({ path, oldPath, status }) => {
    // A move also concerns those who lose the file.
    const owners = new Set([...ownersOf(path), ...(status === 'renamed' && oldPath ? ownersOf(oldPath) : [])]);
    return [...owners].map((owner) => ({ owner, path }));
  });
  return [...groupBy(claims, ({ owner }) => owner)]
    .map(([owner, owned]) => ({ owner, paths: owned.map(({ path }) => path) }))
    .sort((a, b) => compareText(a.owner, b.owner));
}

/** In each section the last matching rule wins, and an exclusion wins wherever it stands. */
function indexRules(rules: OwnerRule[]): (path: string) => string[] {
  const byLandmark = groupBy(
    rules.map((rule, order) => ({ ...rule, order })),
    ({ pattern }) => pattern.landmark,
  );
  return (path) => {
    const segments = path.split('/');
    const matching = [undefined, ...segments]
      .flatMap((landmark) => byLandmark.get(landmark)?.filter(({ pattern }) => pattern.matches(segments)) ?? [])
      .sort((a, b) => b.order - a.order);
    return [...groupBy(matching, ({ section }) => section).values()].flatMap((section) =>
      section.some(({ excludes }) => excludes) ? [] : section[0].owners,
    );
  };
}
