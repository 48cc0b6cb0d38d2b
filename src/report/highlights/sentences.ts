import type { Action, DetailedHighlight, Topic } from '../../model/highlights.js';
import { counted } from '../../model/text.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { describeEffects } from '../../rules/wording/migrations.js';
import { codeList, type Style } from '../style.js';
import { signatureChange } from './signatures.js';

type Group = [DetailedHighlight, ...DetailedHighlight[]];

const MOST_NAMES = 6;
const VERBS: Record<Action, string> = {
  added: 'Adds',
  removed: 'Removes',
  changed: 'Edits',
  renamed: 'Renames',
  moved: 'Moves',
  tidied: 'Changes only comments or formatting in',
};
const NOUNS: Partial<Record<Topic, [string, string]>> = { dependency: ['dependency', 'dependencies'] };

/** Highlights with the same key share a sentence. */
export function groupKeyOf({
  topic,
  action,
  before,
  after,
  reason,
  breach,
  path,
}: DetailedHighlight): string | undefined {
  if (topic === 'migration') return `${topic} ${path}`;
  if (topic === 'api') return `${topic} ${reason}`;
  if (action === 'renamed' || action === 'moved' || (action === 'changed' && (before ?? after ?? reason ?? breach)))
    return undefined;
  return `${topic} ${action}`;
}

export function describeGroup(group: Group, style: Style): string {
  const [{ topic, action, subject, before = '', after = '', breach, major }] = group;
  const reason = breach ? describeBreach(breach) : group[0].reason;
  const { code, prose } = style;
  const names = codeList(
    style,
    group.map((each) => each.subject),
    MOST_NAMES,
  );
  if (topic === 'migration')
    return `Migration ${prose(
      describeEffects(
        group.flatMap((each) => each.effect ?? []),
        MOST_NAMES,
      ),
    )}`;
  if (topic === 'version') return `Version ${prose(before)} → ${prose(after)}`;
  if (action === 'renamed') return `Renames ${code(before)} to ${code(subject)}`;
  if (action === 'moved') return `Moves ${code(before)} to ${code(group[0].path ?? subject)}`;
  if (action === 'changed' && topic === 'dependency')
    return `${code(subject)} ${prose(before)} → ${prose(after)}${major ? ' (major)' : ''}`;
  if (action === 'changed' && reason) return `${names}${topic === 'api' ? ':' : ''} ${prose(reason)}`;
  const signatures = action === 'changed' && before && signatureChange({ name: subject, before, after }, style);
  if (signatures) return signatures;
  const noun = NOUNS[topic];
  return `${VERBS[action]} ${noun ? `${counted(group.length, ...noun).replace(/^\d+ /, '')} ` : ''}${names}`;
}
