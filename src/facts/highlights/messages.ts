import { groupBy } from '../../helpers/groups.js';
import { lazy } from '../../helpers/lazy.js';
import type { HunkLine } from '../../model/change.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { pairLines, retouchedIn } from './difference.js';
import { firstSentence, isProse } from './prose.js';
import { addedIn, type Reading } from './reading.js';

const FEWEST_WORDS = 3;
const QUOTED = /^[a-z@$]{0,2}(["'`])(.+)\1$/s;
const BETWEEN_TAGS = />\s*(\p{Lu}[^<>{}]{8,200}?)\s*<\//u;
/** A sentence in lower case is a message only here; elsewhere it may be a list of CSS classes. */
const RAISES = /err|exception|raise|throw|fail|warn|bail|panic|help|message/i;
const FOR_DEVELOPERS = /\b(?:debug|trace)\b/i;
const SQL =
  /^(?:SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|WITH|AND|ORDER|WHERE|LEFT|INNER|PRAGMA)\b| (?:ASC|DESC)\b/;

/** New and reworded sentences in the strings and markup of source files. */
export function fromMessages(readings: Reading[], isOld: (text: string) => boolean): DetailedHighlight[] {
  return readings.flatMap((reading) => {
    const { after, before, file } = reading;
    const added = new Map(addedIn(reading).map((line) => [line.number, line]));
    const retouched = lazy(() => retouchedIn(reading.blocks));
    const formers = lazy(() => new Map(reading.blocks.flatMap(pairLines).map(([old, now]) => [now, old])));
    const frameOf = (line: HunkLine) => reading.bare(line).replace(/\W/g, '');
    if (added.size === 0) return [];
    const strings = after.spans().flatMap(({ kind, start, end }) => {
      // What follows a `${…}` is only a part of its string.
      const line = kind === 'string' && after.text[start - 1] !== '}' && added.get(after.lineAt(start));
      const text = line && added.has(after.lineAt(end - 1)) && QUOTED.exec(after.text.slice(start, end))?.[2];
      if (!line || !text || FOR_DEVELOPERS.test(reading.bare(line))) return [];
      return /^\p{Lu}/u.test(text) || RAISES.test(reading.bare(line)) ? { text, line } : [];
    });
    const markup = [...added.values()].flatMap((line) => {
      const text = BETWEEN_TAGS.exec(reading.code(line))?.[1];
      return text ? { text, line } : [];
    });
    const texts = Array.from(groupBy([...strings, ...markup], ({ text }) => text).values(), ([first]) => first);
    return texts.flatMap(({ text, line }): DetailedHighlight[] => {
      const subject = firstSentence(text.replace(/\\[n\n]/g, ' ').replace(/: *(?:%[vws]|\{\w*\})$/, ''));
      if (SQL.test(subject) || !isProse(subject, FEWEST_WORDS) || before.text.includes(subject) || isOld(subject))
        return [];
      if (retouched().has(line)) return [];
      const former = formers().get(line);
      const isReworded = former && /["'`].* .*["'`]/.test(former.text) && frameOf(former) === frameOf(line);
      return [
        highlightOf('message', isReworded ? 'changed' : 'added', subject, { path: file.path, line: line.number }),
      ];
    });
  });
}
