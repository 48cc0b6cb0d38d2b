const forms = (stems: string) => `(?:${stems.replaceAll(' ', '|')})(?:e|es|s|ed|d|ing)?`;

/** Pattern sources, in every tense. */
export const ADD = `(?:${forms('add introduc creat includ implement')}|writes?|wrote|written)`;
export const REMOVE = forms('remov delet drop dropp');
export const EDIT = `(?:${forms('chang touch edit updat affect alter')}|modif(?:y|ies|ied|ying))`;
export const BUMP = forms('bump upgrad updat downgrad pin pinn mov rais lift switch migrat');
/** Any verb by which a sentence reports work. */
export const WORK = `(?:${ADD}|${REMOVE}|${EDIT}|${BUMP}|${forms(
  'fix renam refactor extract replac rework tweak adjust patch correct improv extend expos export deprecat inlin ' +
    'clean document handl optimi[sz] teach mak split merg wir guard harden revis restructur tighten defin reorgani[sz] ' +
    'consolidat rewrit cach convert validat port reformat reword format migrat',
)}|(?:simplif|tid|unif)(?:y|ies|ied)|rewrote|rewritten|made|taught|new|now|no longer|lives?|gains?|gets)`;

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

export const NUMBER = `(?<![\\w.,#/-])(?:\\d{1,3}(?:,\\d{3})+|\\d+|${NUMBER_WORDS.join('|')}|a single)`;

export function readNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  return /single/i.test(text) ? 1 : NUMBER_WORDS.indexOf(text.toLowerCase());
}

/** The words with which a sentence speaks of the change as a whole, and of nothing in particular. */
const GENERAL = new RegExp(
  `^(?:${EDIT}|${forms(
    'span spann cover involv contain compris consist concern includ fix tweak correct improv differ review com end leav ' +
      'expect spread hit reach land weigh look see refactor cleanup rewrit sum show mak total amount count need requir limit confin restrict scop siz stat diff patch commit branch pr mr',
  )}|${[
    'a an the this that it its there here we i you my our s ve is are was were be been being has have had got get do does did',
    'in on of to at for from by with across over up out and so as any some all every each everything only just exactly merely',
    'one rename told between against compared also basically essentially actually still overall altogether whole entire net effect result number summary footprint impact pull request changeset work main master',
    'file files line lines small tiny little minor large big quick simple trivial fairly pretty quite rather very really made',
  ]
    .join(' ')
    .replaceAll(' ', '|')}|\\d+)$`,
  'i',
);

export function isGeneral(text: string): boolean {
  return (text.match(/[\p{L}\d]+/gu) ?? []).every((word) => GENERAL.test(word));
}

export function pattern(source: string): RegExp {
  return new RegExp(source, 'gi');
}
