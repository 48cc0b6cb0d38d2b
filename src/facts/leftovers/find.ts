import { blocksAround, type CodeLine } from '../../code/code-lines.js';
import { languageInfoOf } from '../../code/languages/index.js';
import { OTHERS } from '../../code/languages/others.js';
import { isBenchmark, isCommandLine, isScript } from '../../code/paths/roles.js';
import { lazy } from '../../helpers/lazy.js';
import { nameOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Leftover } from '../../model/leftovers.js';
import { findPrints, isDisabledPrint, isGuarded, isInDebugHelper, type Print } from './prints.js';
import { isForced, isJunkCall, isMarker, isOmission } from './signs.js';
import { type Tools, toolsOf } from './tools.js';

/** A file with this many other prints prints by habit. */
const HABIT = 3;
const PRINTING_FILE =
  /(?:^|[._-])(?:log(?:ger|ging|s)?|print(?:er)?|output|report(?:er)?|console|terminal|debug|progress|seeds?|stories|example|demo|build|deploy|release|migrate|fabfile)[._-]/i;
/** A web server has a `main` too, but its output is its responses. */
const SERVES_REQUESTS = /\b(?:app|router)\.(?:route|get|post)\(\s*['"]\/|\bhttp\.ResponseWriter\b|#\[(?:get|post)\(/;
const TEST_CASE = /^\s*(?:(?:async )?def test|func Test|(?:it|test|t\.Run)\b)/;
const PRINTS_ALLOWED = /(?:eslint-disable|biome-ignore-all) .*no-?console|ruff: noqa.*T20|allow\(clippy::print_std/i;
const READS_OUTPUT =
  /\b(?:capsys|capfd|redirect_stdout|assert_output|to output|ob_start|setOut|SetOut)\b|spyOn\((?:global\w*\.)?console|\/\/ Output:|stdout = /;

export interface Examined {
  file: ClassifiedFile;
  /** Tells the lines that the change wrote from those that it only moved or left. */
  isNew(line: CodeLine): boolean;
  /** A new file that is long, or one of many, may be someone else's, or a tool whose job is to print. */
  mayBeCopy: boolean;
}

export function findLeftovers(
  { file, isNew, mayBeCopy }: Examined,
  lines: CodeLine[],
): (Leftover & Partial<Pick<Print, 'says'>>)[] {
  const tools = toolsOf(file.path);
  const prints = new Map(tools && findThrowaways(file, lines, tools, isNew).map((print) => [print.line, print]));
  const keepsDisabled = lazy(
    () => tools && lines.some((line, at) => !isNew(line) && isDisabledPrint(lines, at, tools)),
  );

  function sortOf(line: CodeLine, index: number): Leftover['sort'] | undefined {
    if (isMarker(line, lines)) return 'marker';
    if (isOmission(line)) return 'omission';
    if (!tools || isSample(file.path, lines, index)) return undefined;
    if (tools.breakpoint?.test(line.code)) return isGuarded(lines, index) ? undefined : 'breakpoint';
    if (prints.has(line)) return prints.get(line)?.says === 'junk' ? 'junk' : 'print';
    if (isDisabledPrint(lines, index, tools)) return keepsDisabled() ? undefined : 'disabled';
    const dump = tools.dump?.exec(line.code);
    if (dump)
      return isScript(file.path) ||
        isGuarded(lines, index) ||
        isInDebugHelper(lines, index) ||
        isOwnFunction(dump[0], lines)
        ? undefined
        : 'print';
    // A test may need dead code, or any message at all, and so may a fake. Other helpers need no "asdf".
    if (file.kind === 'test' && /test|spec|fake|mock|stub|\bfoo/i.test(`${nameOf(file.path)} ${line.text}`))
      return undefined;
    if (file.kind !== 'test' && isForced(lines, index, file.status === 'added'))
      return isGuarded(lines, index) ? undefined : 'forced';
    return !tools.print?.test(line.code) && isJunkCall(line.code, line.text) ? 'junk' : undefined;
  }

  function mayBeMeant(sort: Leftover['sort'], index: number, print?: Print): boolean {
    const isUnknown = mayBeCopy && !isForBrowser(file.path);
    if (sort === 'forced') return isUnknown || /https?:/.test(lines[index - 1]?.comment ?? '');
    if (!print) return sort === 'disabled';
    if (print.isLikeLog || print.says === 'junk' || print.says === 'dump') return print.isLikeLog;
    // A test's helpers, fakes and branches print to explain a failure.
    return file.kind === 'test' ? !TEST_CASE.test(lines[blocksAround(lines, index)[0] ?? -1]?.code ?? '') : isUnknown;
  }

  return lines.flatMap((line, index) => {
    const sort = isNew(line) && sortOf(line, index);
    if (!sort) return [];
    const print = prints.get(line);
    const leftover = { path: file.path, line: line.number, sort, text: line.text.trim() };
    return { ...leftover, mayBeMeant: mayBeMeant(sort, index, print), says: print?.says };
  });
}

function findThrowaways(
  { path, kind }: ClassifiedFile,
  lines: CodeLine[],
  tools: Tools,
  isNew: (line: CodeLine) => boolean,
): Print[] {
  const text = lines.map((line) => line.text).join('\n');
  const isTest = kind === 'test';
  if (isScript(path) || isBenchmark(path) || PRINTS_ALLOWED.test(text) || (isTest && READS_OUTPUT.test(text)))
    return [];
  const prints = findPrints(lines, tools);
  const old = prints.filter(({ line }) => !isNew(line));
  // New prints of bare values prove no habit: that is just what a debugging session leaves.
  const habit = old.length + prints.filter(({ line, says }) => isNew(line) && says === 'notice').length;
  const isCommand =
    isCommandLine(path) || /^#!/.test(text) || (tools.program?.test(text) && !SERVES_REQUESTS.test(text));
  const isPage = !isCommand && isForBrowser(path);
  const isProgram = !isTest && !isPage && (isCommand || kind !== 'source' || PRINTING_FILE.test(nameOf(path)));
  const isOutOfPlace: Record<Print['says'], boolean | undefined> = {
    junk: !old.some(({ says }) => says === 'junk'),
    dump: old.filter(({ says }) => says === 'dump').length < HABIT && !PRINTING_FILE.test(nameOf(path)),
    values: isPage || (!isProgram && habit < 2 * HABIT),
    label: !isProgram && habit < HABIT,
    remark: !isProgram && habit === 0 && prints.length <= HABIT,
    notice: false,
  };
  return prints.filter(({ says }) => isOutOfPlace[says]);
}

/** Nobody but a developer sees a browser's console. */
function isForBrowser(path: string): boolean {
  return languageInfoOf(path) === OTHERS.templates || /\.(?:vue|svelte|[jt]sx)$/i.test(path);
}

/** A page may show code to its readers. */
function isSample(path: string, lines: CodeLine[], index: number): boolean {
  if (languageInfoOf(path) !== OTHERS.templates && !/\.(?:vue|svelte)$/i.test(path)) return false;
  const tags = lines
    .slice(Math.max(0, index - 200), index + 1)
    .flatMap(({ code }) => code.match(/<\/?(?:pre|code|textarea)\b/g) ?? []);
  return /<\/(?:pre|code)\b/.test(lines[index]?.code ?? '') || tags.at(-1)?.startsWith('</') === false;
}

function isOwnFunction(call: string, lines: CodeLine[]): boolean {
  const [name] = /\w+(?=\($)/.exec(call) ?? [];
  return (
    name !== undefined &&
    lines.some(({ code }) => new RegExp(`\\b(?:def|func|function) ${name}\\b|\\b${name} :?= `).test(code))
  );
}
