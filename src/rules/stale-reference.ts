import { redactSecrets } from '../facts/secrets/index.js';
import { groupBy } from '../helpers/groups.js';
import { counted } from '../helpers/text.js';
import type { Location } from '../model/finding.js';
import type { StaleReference } from '../model/references.js';
import type { Problem, Rule } from './rule.js';
import { describeBreach, IDENTITIES, WORDING } from './wording/breach.js';

const HELP: Partial<Record<StaleReference['subject'], string>> = {
  export: 'That code will fail to build or run. Update it, or keep the old form working.',
  file: 'Those imports, links or paths now lead nowhere. Point them at the new place, or remove them.',
  column: 'Those queries will fail once the migration has run. Update them first.',
  table: 'Those queries will fail once the migration has run. Update them first.',
  heading: 'Those links now open at the top of the page. Point them at the new heading.',
  label: 'Readers will see brackets there, and no link. Keep the definition, or update those links.',
  script: 'Those commands will fail. Use the new name, or keep the script.',
  key: 'People will see the bare key there. Update those uses, or keep the key.',
  variable: 'What is set there is no longer read. Set the new name.',
  route: 'Those requests will get a 404. Use the new path, or keep the route.',
};

const REMOVAL: Record<string, keyof typeof WORDING> = { file: 'deleted', column: 'dropped', table: 'dropped' };

export const staleReference: Rule = {
  summary: 'A removed, renamed or incompatibly changed export, file or column is still used',
  check: ({ references }) => joinModelFields(references.stale.filter(({ subject }) => subject in HELP)).map(describe),
};

/** A model's field that goes with its column is one cause, which the column's finding tells. */
function joinModelFields(references: StaleReference[]): StaleReference[] {
  const keyOf = ({ path, line }: Location) => `${line} ${path}`;
  const isFieldOf = ({ breach, uses }: StaleReference, column: StaleReference) =>
    column.subject === 'column' &&
    breach.type === 'fields' &&
    breach.required.length === 0 &&
    breach.removed.some((name) => column.name.endsWith(`.${name}`)) &&
    uses.some((use) => column.uses.map(keyOf).includes(keyOf(use)));
  const owners = groupBy(references, (each) => references.find((column) => isFieldOf(each, column)) ?? each);
  return [...owners].map(([owner, group]) => {
    const uses = new Map([owner, ...group].flatMap((each) => each.uses).map((use) => [keyOf(use), use]));
    return { ...owner, uses: [...uses.values()] };
  });
}

function describe({ path, line, subject, name, breach, uses, isPartial }: StaleReference): Problem {
  const removed = (phrases: typeof WORDING) => phrases[REMOVAL[subject] ?? 'removed'];
  const say = (phrases: typeof WORDING) =>
    redactSecrets(breach.type === 'removed' ? removed(phrases) : describeBreach(breach, phrases));
  const count = `${isPartial ? 'at least ' : ''}${counted(uses.length, 'use was', 'uses were')}`;
  const noun = subject === 'export' ? '' : `${subject.charAt(0).toUpperCase()}${subject.slice(1)} `;
  const what = subject === 'file' ? name : `${noun}\`${name}\``;
  return {
    level: 'warning',
    message: `${subject === 'file' && name === path ? 'This file' : what} ${say(WORDING)}; ${count} not updated`,
    help: HELP[subject] ?? '',
    path,
    ...(line === undefined ? {} : { line }),
    related: uses,
    identity: `${subject} ${name} ${say(IDENTITIES)}`,
  };
}
