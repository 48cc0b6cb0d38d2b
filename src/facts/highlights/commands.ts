import { kebabCase } from 'change-case';
import type { HunkLine } from '../../model/change.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { addedIn, type Reading, removedIn } from './reading.js';

/** How each library declares one. The first group is its name; a pattern may reach into the lines below. */
const DECLARATIONS: ['command' | 'flag', RegExp][] = [
  // argparse, optparse, click, typer, commander and cac
  [
    'flag',
    /(?:add_argument|add_?[oO]ption|\.(?:required)?[oO]ption|new Option)\(\s*(?:[^()"']{0,40},\s*)?(?:["']-\w["'],\s*)?["'`](?:-\w[, |]+)?--([a-z][\w-]*)/,
  ],
  // Go's flag and pflag
  [
    'flag',
    /(?:\bflag|[fF]lags(?:\(\))?)\.(?:Bool|String|U?[iI]nt|Float|Duration|Count)\w*\((?:&[\w.]+, *)?"([a-z][\w-]+)"/,
  ],
  // clap
  ['flag', /#\[(?:arg|clap)\([^\]]{0,300}?\blong *= *"([\w-]+)"/],
  ['flag', /#\[(?:arg|clap)\([^\]]{0,300}?\blong\b(?! *=)[^\]]{0,300}\]\s*(?:pub )?(\w+):/],
  ['flag', /\.long\("([\w-]+)"\)/],
  // Ruby's OptionParser
  ['flag', /\.on\(\s*(?:["']-\w[^"']*["'],\s*)?["']--([\w-]+)/],
  ['command', /(?:add_parser|\.command|\.subcommand\(\s*Command::new)\(\s*(?:name *= *)?["'`]([a-z][\w:-]*)[ "'`]/],
  ['command', /^@[\w.]+\.command\(\)[\s\S]{0,600}?\bdef (\w+)/],
  // cobra and Laravel
  ['command', /^Use: +"([a-z][\w-]*)/],
  ['command', /\$signature = ["']([a-z][\w:-]*)/],
];
const HINT = /argument|option|flag|#\[(?:arg|clap)|\.long\(|\.on\(|parser|command|Use:|\$signature/i;
const MOST_LINES = 12;

/** Command-line commands and flags that came or went. */
export function fromCommands(readings: Reading[]): DetailedHighlight[] {
  const [gone, come] = [removedIn, addedIn].map((linesIn) =>
    readings.flatMap((reading) => linesIn(reading).flatMap((line) => declaredAt(reading, line))),
  ) as [DetailedHighlight[], DetailedHighlight[]];
  const stands = ({ subject }: DetailedHighlight, side: 'before' | 'after') =>
    readings.some((reading) => declaredIn(reading, side).has(subject));
  const removed = gone.filter((each) => !stands(each, 'after'));
  const added = come.filter((each) => !stands(each, 'before'));
  const [[old], [now]] = [removed, added];
  const isRenamed =
    old && now && removed.length + added.length === 2 && old.topic === now.topic && old.line === now.line;
  if (isRenamed) return [{ ...now, action: 'renamed', before: old.subject }];
  return [...added, ...removed.map((each) => ({ ...each, line: undefined }))];
}

const declared = new WeakMap<object, Set<string>>();

function declaredIn(reading: Reading, side: 'before' | 'after'): Set<string> {
  const { text } = reading[side];
  const lines = text.split('\n').map((line) => line.trim());
  const names =
    declared.get(reading[side]) ??
    new Set(
      lines.flatMap(
        (_, index) => (HINT.test(lines[index] ?? '') && match(lines.slice(index, index + MOST_LINES))?.[1]) || [],
      ),
    );
  declared.set(reading[side], names);
  return names;
}

function declaredAt(reading: Reading, line: HunkLine): DetailedHighlight[] {
  if (!HINT.test(line.text)) return [];
  const found = match(
    Array.from({ length: MOST_LINES }, (_, index) => reading.code({ ...line, number: line.number + index })),
  );
  if (!found) return [];
  const [topic, subject] = found;
  const action = line.kind === '+' ? 'added' : 'removed';
  return [{ topic, action, subject, breaking: false, path: reading.file.path, line: line.number }];
}

function match(lines: string[]): ['command' | 'flag', string] | undefined {
  for (const [topic, pattern] of DECLARATIONS) {
    const found = pattern.exec(lines.join('\n'));
    if (!found?.[1] || found.index >= (lines[0]?.length ?? 0)) continue;
    // A field or function lends its name in kebab case.
    const name = /(?:\w:|def \w+)$/.test(found[0]) ? kebabCase(found[1]) : found[1];
    return [topic, topic === 'flag' ? `--${name}` : name];
  }
  return undefined;
}
