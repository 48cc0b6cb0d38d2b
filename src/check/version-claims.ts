import type { Sentence } from './sentences.js';
import { findClaims } from './stance.js';
import { ADD, anyOf, BUMP, pattern, UPGRADE } from './words.js';

export interface VersionClaim {
  /** The words that may name the package, nearest first. */
  names: string[];
  from?: string | undefined;
  to: string;
  /** The sentence says that the version moved. */
  isMove: boolean;
  /** The number can only be a version, unlike that of "Raise the ratio to 1.5". */
  isCertain: boolean;
  line: number;
}

const VERSION =
  '`?(?:[\\^~]|[=~>]= ?|~> ?)?v?(\\d+(?:\\.(?:\\d+|x))*(?:[-+.]?[a-z][\\w.-]*\\w|-\\d[\\w.-]*\\w)?)(?![\\w%]|\\.\\d)`?';
const WORD = '(?:version |release )?';
const ARROW = '(?:→|⇒|-+>|=>)';
/** As in "bump `checkout@v4` action to v5". */
const WHAT = '(?: (?:action|image|package|dependency|gem|crate|hook))?';
const START = '(?<![\\w.-])';
const MOVE = pattern(
  [
    `${START}(?:from )?${WORD}${VERSION}${WHAT},? ?(?:(?:up |down )?to|with|now|${ARROW}) ?${WORD}(?:\\S+@)?${VERSION}`,
    `\\b(?:to|at|on|onto|now(?: at)?|is) ${WORD}${VERSION}(?:,? \\(?(?:up from|from|was|previously|instead of) ${VERSION})?`,
    `(?<=[\\w\`])(?! \`[^\`]+\` ?${ARROW})(?:@|==|[,:]? \\(?${WORD})${VERSION}(?!\`?${WHAT},? ?(?:(?:(?:up |down )?to|with|now) ${WORD}\`?[\\^~=> ]*v?\\d|${ARROW}))(?:,? \\(?(?:up from|from|was|previously|instead of) ${VERSION})?`,
  ].join('|'),
);
const SAYS_MOVE = new RegExp(`\\b${BUMP}\\b`, 'i');
const SAYS_UPGRADE = new RegExp(UPGRADE, 'i');
/** As in "Moves to zod 4.1" and "Bump zod@4.1". */
const MOVES_TO = new RegExp(`(?:${BUMP} to|${UPGRADE}|\\bnow (?:on|uses?)) \\S+$`, 'i');
/** Someone else upgrades, or did so earlier. */
const BACKGROUND = new RegExp(`${anyOf('after, when, who, since, before, while')} (?:the |an? |we |you )?${BUMP}`, 'i');
const SAYS_USE = new RegExp(
  `\\b(?:${BUMP}|${ADD}|us(?:e|es|ing)|now|install\\w*|adopt\\w*|pull\\w* in|pick\\w* up|brings?|gets?|takes?|sets?|lock\\w*|roll\\w*|refresh\\w*|resolv\\w+|go(?:es)?|went|ships?|runs?|requires?|advanc\\w+|new version|depends? on|target\\w*|fetch\\w*|grab\\w*|jump\\w*|step\\w* up)\\b`,
  'i',
);
const FILLER = new RegExp(
  `^(?:${BUMP}|the|a|our|its|is|was|are|were|has|been|now|goes|went|gets|got|up|down|from|to|version|dependency|dependencies|package|gem|crate|module|library|action|image|requirement|dev|pinned|locked|forward|back|latest|newest|release|patch|minor|major|new|set|of|also|again)$`,
  'i',
);

export function findVersionClaims(sentences: Sentence[]): VersionClaim[] {
  return findClaims(sentences, MOVE).flatMap(({ match, before, after, line }) => {
    const [, from, movedTo, to, was, bare, bareWas] = match;
    const lead = before.replace(/^\w+(?:\([^)]*\))?!?: /, '');
    const isArrow = /[→⇒>]/.test(match[0]);
    if (movedTo === undefined && !SAYS_USE.test(lead + match[0])) return [];
    if (/\b(?:prevent|avoid|block|exclud|ignor|reject)\w*/i.test(lead) || /^revert/i.test(before)) return [];
    if (BACKGROUND.test(lead)) return [];
    // A bound or a past state is not the version that the change sets.
    if (
      /^(?:\+| (?:or|and) (?:later|newer|above|up|higher))/.test(after) ||
      /\b(?:from|in|since|before|after|than|for|of|with)$/i.test(lead.trim())
    )
      return [];
    const names = ((lead || before).match(/[\w@][\w@./-]*\w/g) ?? []).filter((word) => !FILLER.test(word)).reverse();
    const following = /^ (?:of|for) (?:the )?`?([\w@./-]*\w)/.exec(after)?.[1];
    const claim = {
      names: [following, names[0]].flatMap((name) => name?.replace(/(?<=.)@.*/, '') ?? []),
      from: from ?? was ?? bareWas,
      to: movedTo ?? to ?? bare ?? '',
      isMove:
        bare === undefined ? SAYS_MOVE.test(lead) || isArrow || /\bnow\b/.test(lead + match[0]) : MOVES_TO.test(lead),
      isCertain: /\d\.\d+\.\d/.test(match[0]) || (SAYS_UPGRADE.test(lead) && /\d\.\d|\bv\d/.test(match[0])),
      line,
    };
    return [claim];
  });
}
