// Lists candidates for pairs.json, one JSON line each: small commits whose subject admits a slip, with the blame of the
// lines that they remove. It takes the first few of each pattern by commit id, which is a spread that nobody picked.
// Each still has to be read: many mend no slip, and where a fix only adds lines, `git log -S` has to find the slip.
// usage: node bench/mistakes/mine.mjs CLONE... [--each 3]
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';

const SUBJECTS = {
  forgot: /\bforg[eo]t/i,
  missed: /\bmissed\b/i,
  accident: /\baccident|\boops|\bwhoops|\bby mistake|\bmistakenly/i,
  leftover: /\bleft[- ]?over|\bstray\b/i,
  debug: /\b(remov|delet|drop|clean)\w* .*\b(debug\w*|pry|byebug|breakpoint)\b/i,
  print: /\b(remov|delet|drop|clean)\w* .*\b(console|print\w*|puts|logs?)\b/i,
  import: /\b(fix\w*|missing|broken|wrong) (\S+ ){0,2}(import|require|export)s?\b/i,
  link: /\b(fix\w*|broken|wrong|dead) (\S+ ){0,2}(link|anchor)s?\b/i,
  path: /\b(fix\w*|broken|wrong) (\S+ ){0,2}(path|filename)s?\b/i,
  file: /\bmissing (\S+ ){0,2}files?\b/i,
  translation: /\bmissing (\S+ ){0,2}(translation|i18n|locale|string)s?\b/i,
  dependency: /\bmissing (\S+ ){0,2}(dep|dependenc\w+|package|gem|requirement)s?\b/i,
  migration: /\bmissing (\S+ ){0,2}(migration|schema)s?\b/i,
  syntax: /\bsyntax error|\b(fix\w*|invalid|broken) (\S+ )?(syntax|json|yaml)\b|\bmissing (comma|bracket|paren|quote)/i,
};
const MAX_FILES = 4;
const MAX_LINES = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { each: { type: 'string', default: '3' } },
});
for (const clone of positionals) mine(clone);

function git(clone, ...args) {
  return execFileSync('git', ['-C', clone, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
}

function mine(clone) {
  const taken = {};
  for (const entry of git(clone, 'log', '--no-merges', '--format=%H %s').split('\n').sort()) {
    const [fix, subject] = [entry.slice(0, 40), entry.slice(41)];
    const pattern = Object.keys(SUBJECTS).find((name) => SUBJECTS[name].test(subject));
    if (!pattern || taken[pattern] >= Number(values.each)) continue;
    try {
      const files = changedFiles(clone, fix);
      const lines = files.filter((file) => !file.whole).flatMap((file) => file.lines);
      if (files.length > MAX_FILES || lines.length > MAX_LINES) continue;
      for (const file of files) file.blame = blame(clone, fix, file);
      taken[pattern] = (taken[pattern] ?? 0) + 1;
      console.log(JSON.stringify({ clone: basename(clone), fix, pattern, subject, files }));
    } catch (error) {
      console.error(`${basename(clone)} ${fix}: ${error.message}`);
    }
  }
}

function changedFiles(clone, fix) {
  const patches = git(clone, 'show', '--format=', '--unified=0', '--no-renames', fix).split(/^diff --git /m);
  return patches.slice(1).map((patch) => ({
    path: patch.match(/ "?b\/([^"\n]*)/)[1],
    whole: patch.match(/^(new|deleted) file mode/m)?.[1],
    lines: patch.match(/^(?!--- |\+\+\+ )[-+].*/gm) ?? [],
    removed: [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))?/gm)]
      .filter(([, , count]) => count !== '0')
      .map(([, start, count = 1]) => `-L${start},+${count}`),
  }));
}

/** Where each removed line was written: its commit, and its path and number there. */
function blame(clone, fix, { path, removed }) {
  if (removed.length === 0) return [];
  const text = git(clone, 'blame', '-w', '--line-porcelain', ...removed, `${fix}^`, '--', path);
  const entries = text.matchAll(/^([0-9a-f]{40}) (\d+) .*?^filename (.*?)$/gms);
  return [...entries].map(([, commit, line, path]) => ({ commit, path, line: Number(line) }));
}
