import type { OutlineLine } from '../code/markdown.js';

const NOT_ABOUT_THE_CHANGE = [
  'to[ -]?dos?',
  '(possible |planned )?(follow[ -]?ups?|next steps?|future\\b.*)( work)?',
  '(planned|remaining|further|deferred)( work| tasks| changes)?',
  '(left|still) (to do|for later)',
  'later',
  'out of scope',
  'non-?goals',
  'not (included|in this|done|covered|changed).*',
  'known (issues|limitations)',
  '.*alternatives?\\b.*',
  '.*\\bupstream\\b.*',
  '(examples?|usage|for example|before|steps to reproduce|to reproduce|reproduction)',
  '(release notes|change ?log) (from|for|of) .*',
  'from (the|their|its) .*(release notes|change ?log).*',
  'updated-dependencies',
  'conflicts',
];
const ASIDE = new RegExp(`^\\W*(${NOT_ABOUT_THE_CHANGE.join('|')})\\W*$`, 'i');
/** In a dependency update, these are the dependency's. */
const UPSTREAM = /^\W*(release notes|change ?log|changes|commits|what's (changed|new))\W*$/i;
const UPDATE = /\b(bump|upgrad|updat)\w* .*\bto (?:v\d|\d+\.\d)/i;
/** Renovate says this, and quotes advisories and release notes under all its headings. */
const BY_RENOVATE = 'This PR contains the following updates';
const TRAILER = /^\s*([\w-]+-(by|id|to)|cc|refs?|see|link|source):/i;
const LIST_ITEM = /^\s*([-*+]|\d+[.)])\s/;
const EMPTY_BOX = /^\s*([-*+]|\d+[.)])\s+\[ ?\]/;

/** The text of each line, blank where it is quoted, planned, or not the author's. */
export function ownWords(lines: OutlineLine[], given: Set<string>): string[] {
  const isUpdate = lines.slice(0, 5).some(({ text }) => UPDATE.test(text.slice(0, 300)));
  const isAside = (title: string) => title.length < 100 && (ASIDE.test(title) || (isUpdate && UPSTREAM.test(title)));
  const isByRenovate = lines.some(({ text }) => text.startsWith(BY_RENOVATE));
  const firstHeading = lines.findIndex(({ heading }) => heading);
  const end = isByRenovate && firstHeading > 0 ? firstHeading : startOfSteps(lines);
  let asideLevel: number | undefined;
  let aside: 'announced' | 'open' | 'paused' | undefined;
  let htmlDepth = 0;
  let inList = false;
  return lines.map(({ text, raw, heading }, index) => {
    if (text.trim() === '') {
      if (aside === 'open') aside = 'paused';
      return '';
    }
    const isIndented = /^( {4}|\t)/.test(text);
    const continues = LIST_ITEM.test(text) || /^\s/.test(text);
    inList = LIST_ITEM.test(text) || (inList && continues);
    if (heading && asideLevel !== undefined && heading.level <= asideLevel) asideLevel = undefined;
    if (heading && asideLevel === undefined && isAside(heading.title)) asideLevel = heading.level;
    if (aside) aside = heading || (aside === 'paused' && !continues) ? undefined : 'open';
    if (!heading && text.trimEnd().endsWith(':') && isAside(text)) aside = 'announced';

    const opened = text.match(/<blockquote|<summary>.{0,80}(release notes|change ?log|commits|\))/gi)?.length ?? 0;
    const wasQuoted = htmlDepth + opened > 0;
    const closed = text.match(/<\/blockquote>/gi)?.length ?? 0;
    htmlDepth = /<\/details>/i.test(text) ? 0 : Math.max(0, htmlDepth + opened - closed);

    const isCode = isIndented && !inList && index > 0;
    const isForeign = /^\s*>/.test(text) || EMPTY_BOX.test(text) || TRAILER.test(text) || given.has(raw.trim());
    return asideLevel !== undefined || aside || index >= end || wasQuoted || isCode || isForeign ? '' : text;
  });
}

/** A forge's squash message lists the branch's commits, and one may only undo what another did. */
function startOfSteps(lines: OutlineLine[]): number {
  const isStep = ({ raw }: OutlineLine, index: number) => raw.startsWith('* ') && lines[index - 1]?.raw === '';
  const start = lines.findIndex(isStep);
  const isSquash = /\([#!]\d+\)|^Merge /.test(lines[0]?.raw ?? '') && lines.findLastIndex(isStep) > start;
  return isSquash ? start : lines.length;
}
