import { type LanguageName, languageOf } from '../../code/languages/index.js';
import { isComponent, splitComponent } from '../../code/languages/javascript/components.js';
import { findErrors } from '../../code/syntax/damage.js';
import { BrokenSyntaxError, parseFile } from '../../code/syntax/parse.js';
import { addedLines, removedLines } from '../../helpers/hunks.js';
import type { ChangedFile } from '../../model/change.js';
import type { SyntaxFault } from '../../model/syntax.js';
import { findLoneBracket } from './brackets.js';

/** Each trial parses the whole file again. */
const MOST_CHARACTERS_TRIED = 2_000_000;
const MOST_TRIALS = 60;
/** Branches of a preprocessor, a template or Flow may unpair brackets or hold what no grammar knows. */
const FOREIGN = /^\s*#\s*(?:if|else|elif|define)|\{%|<%|@flow\b/m;
const LINE_END = /(?=\s*(?:(?:\/\/|#) .*)?$)/;

type Fault = Omit<SyntaxFault, 'path'>;
type Repair = [cause: Fault['cause'], from: RegExp, to: string];

const isCode = (line: string) => !/^\s*(?:$|\/[/*]|\*)/.test(line);
const append = (token: string): Repair => [{ type: 'missing', token }, LINE_END, token];
const REPAIRS: Repair[] = [
  [{ type: 'extra', token: ',' }, /([,({])\s*,/, '$1'],
  [{ type: 'extra', token: '=' }, /= =/, '='],
  [{ type: 'no-value' }, /((?: (?:=|[=!]==?|[-+*/]|&&|\|\|)|\w\.) ?)(?=[;)]|$)/, '$1x'],
  ...['"', "'"].map((quote): Repair => [{ type: 'missing', token: quote }, /(?=[)\]};,]*\s*$)/, quote]),
];
const REPAIRS_IN: Partial<Record<LanguageName, Repair[]>> = {
  python: [append(':'), append(','), [{ type: 'assignment' }, /^(\s*(?:if|elif|while) [^=(]+) = /, '$1 == ']],
  javascript: [append(',')],
  go: [append(',')],
  ruby: [append(',')],
  bash: [[{ type: 'missing', token: 'then' }, LINE_END, '; then']],
};
const BLOCK_ENDS: Partial<Record<LanguageName, string[]>> = { ruby: ['end'], bash: ['fi', 'done', 'esac'] };

/**
 * Our grammars lag behind their languages, so a new error proves nothing by itself. It counts where brackets that
 * were paired no longer are, or where mending one everyday typo makes the error go away.
 */
export async function findCodeFault(file: ChangedFile, before: string, after: string): Promise<Fault | undefined> {
  const { path } = file;
  const language = languageOf(path);
  const errors = await locateErrors(path, after);
  if (!language || errors.count === 0 || addedLines(file).some(({ text }) => FOREIGN.test(text))) return undefined;
  const known = (await locateErrors(path, before)).count;
  if (errors.count <= known) return undefined;

  // A shell's `case` has brackets that only close.
  const lone = (text: string) => findLoneBracket(path, isComponent(path) ? splitComponent(text).script : text);
  const bracket = language !== 'bash' && !lone(before) && lone(after);

  const trials = Math.min(MOST_TRIALS, MOST_CHARACTERS_TRIED / after.length);
  let tried = 0;
  for (const [fault, text] of proposeRepairs(file, language, after, errors.line)) {
    if (bracket && !('token' in fault.cause && /["']/.test(fault.cause.token))) continue;
    if (tried++ >= trials) break;
    if ((await locateErrors(path, text)).count <= known) return fault;
  }
  if (bracket) return bracket;
  return /\.[jt]sx$/i.test(path) && shiftsTags(file) ? { line: errors.line, cause: { type: 'tags' } } : undefined;
}

async function locateErrors(path: string, text: string): Promise<{ count: number; line: number }> {
  try {
    const { root } = await parseFile(path, text);
    const errors = findErrors(root);
    const line = (errors[0]?.startPosition.row ?? 0) + 1;
    root.tree.delete();
    return { count: errors.length, line };
  } catch (error) {
    if (error instanceof BrokenSyntaxError) return { count: Number.POSITIVE_INFINITY, line: error.line ?? 1 };
    throw error;
  }
}

/** The text with one typo mended, on or just above a changed line, those nearest to the error first. */
function* proposeRepairs(
  file: ChangedFile,
  language: LanguageName,
  text: string,
  errorLine: number,
): Generator<[Fault, string]> {
  const lines = text.split('\n');
  const numbers = (file.hunks ?? []).flatMap((hunk) =>
    hunk.flatMap(({ kind, number }, at) =>
      kind === '+' || (kind === ' ' && hunk[at + 1] && hunk[at + 1]?.kind !== ' ') ? number : [],
    ),
  );
  numbers.sort((a, b) => Math.abs(a - errorLine) - Math.abs(b - errorLine));
  for (const token of BLOCK_ENDS[language] ?? [])
    yield [{ line: numbers[0] ?? 1, cause: { type: 'missing', token } }, `${text}\n${token}\n`];
  const repairs = [...REPAIRS, ...(REPAIRS_IN[language] ?? [append(';'), append(',')])];
  for (const line of numbers) {
    const old = lines[line - 1] ?? '';
    for (const [cause, from, to] of old.trim() && old.length < 500 ? repairs : []) {
      const isQuote = to === '"' || to === "'";
      if (isQuote ? old.split(to).length % 2 === 1 : from === LINE_END && /[,;:({[]\s*$/.test(old)) continue;
      // Our grammar misreads Ruby's anonymous `&` or `*` at the end of a line.
      if (language === 'ruby' && /(?:^|[(,]) *(?:&|\*\*?)\s*$/.test(old)) continue;
      // Our grammar cannot tell a call signature from the rest of the line above, though TypeScript can.
      if (from === LINE_END && language === 'javascript' && /^\s*[<([]/.test(lines.slice(line).find(isCode) ?? ''))
        continue;
      if (from.test(old)) yield [{ line, cause }, lines.with(line - 1, old.replace(from, to)).join('\n')];
    }
  }
}

/** The change opens more or fewer JSX elements than it closes. `useState<User>` opens none. */
function shiftsTags(file: ChangedFile): boolean {
  const [added, removed] = [addedLines(file), removedLines(file)].map((lines) => {
    const text = lines.map((line) => line.text).join('\n');
    return (
      (text.match(/(?<![\w.])<(?:>|[A-Za-z][\w.]*(?![\w.,]| extends))/g)?.length ?? 0) -
      (text.match(/<\/|\/>/g)?.length ?? 0)
    );
  });
  return added !== removed;
}
