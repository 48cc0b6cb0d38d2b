import { posix } from 'node:path';
import { lastPart } from '../code/words.js';
import type { Problem } from '../model/check.js';
import { RULE_CODES } from '../model/finding.js';
import { findAbsent } from './lookup.js';
import { findMentions, type Mention } from './mentions.js';
import { MOST_CLAIMS, type NameProblem, type Review } from './review.js';

/** Files and symbols that exist neither in the change nor in the repository. */
export async function checkNames({ analysis, sentences, skip }: Review): Promise<NameProblem[]> {
  const { repository, report } = analysis;
  const mentions = [
    ...new Map(
      findMentions(sentences)
        .reverse()
        .map((mention) => [`${mention.name} ${mention.needle}`, mention]),
    ).values(),
  ].reverse();
  if (mentions.length === 0) return [];
  if (mentions.length > MOST_CLAIMS) skip(`only the first ${MOST_CLAIMS} files and symbols were looked up`);
  const changed = report.facts.files.flatMap((file) => [file.path, file.oldPath ?? file.path]);
  const paths = [...changed, ...((await repository?.after.list()) ?? [])];
  const listing = paths.map((path) => `/${path.toLowerCase()}/`).join('\n');
  // People shorten a long name that the diff spells out: `parse_date` for `parse_date_rule`.
  const isShortFor = ({ needle }: Mention) =>
    needle.includes('_') && report.facts.symbols.some(({ name }) => `_${lastPart(name)}_`.includes(`_${needle}_`));
  // A draft names the rules that spoke, and they may have fallen silent since.
  const isRule = ({ needle }: Mention) => RULE_CODES.some((code) => code === needle);
  const unlisted = mentions
    .slice(0, MOST_CLAIMS)
    .filter((mention) => !isListed(mention, listing) && !isShortFor(mention) && !isRule(mention));
  // A crate or a Python package is spelt either way.
  const spellingsOf = ({ needle }: Mention) => [needle, needle.replaceAll('_', '-')];
  const needles = unlisted.flatMap(spellingsOf);
  const absent = new Set(await findAbsent(needles, analysis));
  const unknown = unlisted.filter((mention) => spellingsOf(mention).every((each) => absent.has(each)));
  if (repository) return unknown.map((mention) => ({ name: mention.name, problem: describe(mention, paths) }));
  if (unknown.length > 0) skip('a saved patch cannot show whether files and symbols outside it exist');
  return [];
}

/** Any run of a path's segments names it, and a symbol may be a file's name: `UserCard` for `user-card.vue`. */
function isListed({ kind, needle }: Mention, listing: string): boolean {
  const name = needle.toLowerCase();
  if (kind === 'file') return listing.includes(`/${name}/`) || (!name.includes('/') && listing.includes(`${name}/`));
  const snake = needle.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase();
  return [name, snake, snake.replaceAll('_', '-')].some(
    (form) => listing.includes(`/${form}.`) || listing.includes(`/${form}/`) || listing.includes(`/.${form}/`),
  );
}

function describe({ kind, name, line }: Mention, paths: string[]): Problem {
  const namesake = kind === 'file' && paths.find((path) => posix.basename(path) === posix.basename(name));
  return {
    code: kind === 'file' ? 'UNKNOWN_FILE' : 'UNKNOWN_SYMBOL',
    level: 'error',
    message: `\`${name}\` exists neither in the change nor in the repository`,
    help: namesake ? `Did you mean ${namesake}?` : 'Correct the name, or say that it is planned or lives upstream.',
    line,
  };
}
