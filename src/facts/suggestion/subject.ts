import { nameOf } from '../../helpers/paths.js';
import { counted } from '../../helpers/text.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { clausesOf, isInstruction } from './clauses.js';
import { describeDeed, describePlace, notesOf, VERBS } from './wordings.js';

/** A forge would close that issue, or notify that person. */
const LINKED = /#\d|(?:^|\s)@[\w-]+(?![\w/-])/;
/** A wording that only names a place gives way to a telling one from this many highlights. */
const NEARLY_FIRST = 4;
const MOST_TRIED = 20;

/** Ways to say what the change does, in the imperative: those of the first highlight first, the shortest last. */
export function describeChange(highlights: DetailedHighlight[], changesCode: boolean): string[] {
  const told = highlights.filter(({ minor }) => !minor);
  const files = highlights.filter(({ topic }) => topic === 'file');
  const onlyRemarks = told.every(({ topic, action }) => topic === 'comment' || action === 'tidied');
  const tried = told.slice(0, MOST_TRIED).map((first) => {
    const alike = told.filter(
      ({ topic, action, breaking }) => topic === first.topic && action === first.action && breaking === first.breaking,
    );
    const telling =
      first.topic === 'test' && !changesCode
        ? [`test "${first.subject}"`]
        : [...instructionsFor(first, told), ...describeDeed(first, alike, told)];
    return {
      first,
      telling:
        first.topic === 'comment' && first === told[0] && onlyRemarks
          ? [...telling, ...notesOf(first.subject)]
          : telling,
      vague: describePlace(first, alike),
    };
  });
  const [lead] = told;
  const near = lead?.breaking ? [] : tried.slice(0, NEARLY_FIRST).filter(({ first }) => first.aside === lead?.aside);
  // A migration serves what the tests state.
  const spoken = tried.filter(({ first }) => !lead?.breaking && lead?.topic === 'migration' && first.topic === 'test');
  const wordings = [
    ...[...spoken, ...near].flatMap(({ telling }) => telling),
    ...tried.flatMap(({ telling, vague }) => [...telling, ...vague]),
  ];
  const verb = files.every(({ action }) => action === files[0]?.action)
    ? VERBS[files[0]?.action ?? 'changed']
    : 'update';
  const [file] = files;
  return [
    ...wordings.flatMap((text) => (text && !LINKED.test(text) ? text.replaceAll('`', '') : [])),
    ...(file && files.length === 1 ? [`${verb} ${nameOf(file.subject)}`] : []),
    `${verb} ${counted(files.length, 'file')}`,
  ];
}

/** The new comments of an edited definition that can serve as a subject. */
function instructionsFor(
  { topic, action, subject, path, purpose, breaking }: DetailedHighlight,
  told: DetailedHighlight[],
): string[] {
  if (breaking || (topic !== 'edit' && action !== 'changed')) return [];
  const comments = told.flatMap((each) =>
    each.isOnNewCode && each.within === subject && each.path === path ? each.subject : [],
  );
  return [purpose ?? '', ...comments].filter(isInstruction).flatMap(clausesOf);
}
