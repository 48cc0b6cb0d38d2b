import { counted, shortList } from '../../helpers/text.js';
import type { Breach } from '../../model/symbols.js';

/** These go into the ids that users have allowed, so they never change. To reword one, override it in `WORDING`. */
export const IDENTITIES = {
  removed: 'was removed',
  deleted: 'was deleted',
  dropped: 'was dropped',
  renamed: 'was renamed to `%`',
  moved: 'was moved to %',
  unexported: 'is no longer exported',
  'became-function': 'is now a function',
  requires: 'now requires %',
  drops: 'no longer takes %',
  lacks: 'no longer has %',
  'requires-count': 'now requires %',
  positions: 'now takes only % by position',
  'drops-keywords': 'no longer takes other keywords',
  results: 'now returns %',
};

export const WORDING = { ...IDENTITIES };

/** What became of something, to follow its name: "was removed", "now requires `currency`". */
export function describeBreach(breach: Breach, phrases = WORDING): string {
  const say = (key: keyof typeof phrases, detail = '') => phrases[key].replace('%', () => detail);
  const quote = (names: string[]) => shortList(names.map((name) => `\`${name}\``));
  if (breach.type === 'fields') {
    const { removed, required, argument } = breach;
    const lost = removed.length > 0 && say(argument === undefined ? 'lacks' : 'drops', quote(removed));
    return [lost, required.length > 0 && say('requires', quote(required))].filter(Boolean).join(' and ');
  }
  const change = breach.type === 'call' ? breach.change : breach;
  if ('names' in change) return say(change.type, quote(change.names));
  if ('count' in change)
    return say(change.type, counted(change.count, change.type === 'results' ? 'value' : 'argument'));
  return say(change.type, 'to' in change ? change.to : '');
}
