import { lastPart } from '../../code/words.js';
import { TYPES } from '../../facts/highlights/index.js';
import { counted } from '../../helpers/text.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { codeList, listOf } from '../style.js';
import { fromName, signatureChange } from './signatures.js';
import { aroundOf, type Group, MOST_NAMES, shortName, VERBS, type Voice } from './voice.js';

const LONGEST_SIGNATURE = 80;
const LONGEST_CHANGE = 120;

/** Definitions that came, went, moved or changed; also a file whose code uses other names than before. */
export function describeDefinition(group: Group, voice: Voice): string {
  const [first] = group;
  const { action, before = '', path = '', breaking, purpose, count, breach } = first;
  const { code, prose, name } = voice;
  const names = listOf(group.map(name), MOST_NAMES);
  const place = breaking && !names.includes(code(path)) ? ` (${code(path)})` : '';
  if (action === 'renamed')
    return `Renames ${code(group.length > 1 ? lastPart(before) : shortName(before))} to ${names}${count ? `, with its ${counted(count, 'use')}` : ''}${place}`;
  const moved = group.map(({ subject }) => shortName(subject) || subject);
  if (action === 'moved') return `Moves ${codeList(voice, moved, MOST_NAMES)} to ${code(path)}`;
  if (action === 'added' && group.length === 1)
    return `Adds ${withParameters(first, voice)}${purpose ? `: "${prose(purpose)}"` : ''}`;
  if (action === 'removed' && breach?.type === 'unexported') return `No longer exports ${names}${place}`;
  if (action === 'changed' && breach && group.length > 1) return `Each of ${names} ${prose(describeBreach(breach))}`;
  const changes = action === 'changed' ? describeChanges(first, voice) : '';
  if (changes && group.length > 1) return `Each of ${names}${changes}`;
  return changes
    ? `${names}${changes}${place}${purpose && !breaking ? `; a new comment there says "${prose(purpose)}"` : ''}`
    : `${VERBS[action]} ${names}${place}${aroundOf(group, voice)}`;
}

function withParameters(highlight: DetailedHighlight, { code, name }: Voice): string {
  const { kind, subject, after } = highlight;
  const signature = kind === 'function' && after && fromName(after, subject);
  const isPlain = name(highlight) === code(subject) && !after?.includes(' = ');
  return signature && isPlain && signature.length <= LONGEST_SIGNATURE ? code(signature) : name(highlight);
}

function describeChanges(highlight: DetailedHighlight, voice: Voice): string {
  const { subject, before, after, breach, breaking, kind = '', gained = [], lost = [] } = highlight;
  const signatures = signatureChange({ name: subject, before, after }, voice);
  const isType = TYPES.includes(kind);
  // A parameter that it "no longer takes" may only have another name.
  if (breach?.type === 'call' && breach.change.type === 'drops' && signatures && !breaking) return `: ${signatures}`;
  if (breach)
    return ` ${voice.prose(describeBreach(breach))}${breaking && signatures && !isType ? `: ${signatures}` : ''}`;
  const [verb, list] = [
    isType ? 'has' : highlight.isProse ? 'mentions' : 'uses',
    (names: string[]) => names.map(voice.code).join(', '),
  ];
  const clauses = [
    gained.length > 0 && `now ${verb} ${list(gained)}`,
    lost.length > 0 && `no longer ${verb} ${list(lost)}`,
  ];
  const uses = clauses.filter(Boolean).join(', and ');
  if (!signatures || (isType && uses)) return uses ? ` ${uses}` : before && !isType ? ' has a new signature' : '';
  return signatures.length > LONGEST_CHANGE && uses ? ` ${uses}` : `: ${signatures}`;
}
