import { kebabCase } from 'change-case';
import { type Action, type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { linesOf } from './blocks.js';
import type { Reading, Side } from './reading.js';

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
  const touched = readings.filter(({ blocks }) => blocks.flatMap(linesOf).some(({ text }) => HINT.test(text)));
  const before = touched.flatMap(({ file, before }) => declaredIn(file.path, before, 'removed'));
  const after = touched.flatMap(({ file, after }) => declaredIn(file.path, after, 'added'));
  // A flag may also be read by hand, with no library's declaration.
  const stands = (flag: string, side: 'before' | 'after') =>
    flag.startsWith('--') && readings.some((reading) => new RegExp(`["']${flag}["'=]`).test(reading[side].text));
  const onlyIn = (own: DetailedHighlight[], others: DetailedHighlight[], side: 'before' | 'after') =>
    own.filter(({ subject }) => !others.some((other) => other.subject === subject) && !stands(subject, side));
  const [removed, added] = [onlyIn(before, after, 'after'), onlyIn(after, before, 'before')];
  const [[old], [now]] = [removed, added];
  const isRenamed =
    old && now && removed.length + added.length === 2 && old.topic === now.topic && old.line === now.line;
  if (isRenamed) return [{ ...now, action: 'renamed', before: old.subject }];
  return [...added, ...removed.map((each) => ({ ...each, line: undefined }))];
}

function declaredIn(path: string, side: Side, action: Action): DetailedHighlight[] {
  const lines = side.code().map((line) => line.trim());
  return lines.flatMap((line, index) => {
    const [topic, subject = ''] = (HINT.test(line) && match(lines.slice(index, index + MOST_LINES))) || [];
    return topic ? highlightOf(topic, action, subject, { path, line: side.numberOf(index) }) : [];
  });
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
