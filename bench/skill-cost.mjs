// Counts the characters that the change-summary skill makes an agent read, beside those of the plain diff,
// and checks against git's own diff that no hunk of logic goes unlisted. It needs a build.
// usage: node bench/skill-cost.mjs CLONE... [--small 3] [--large 2]     (so many changes of each size from each clone)
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../scripts/build/bundle.mjs';
import { analyzeCommit, loadEngine } from '../scripts/replay/engine.mjs';
import { briefOf, MANY_FILES } from '../skills/change-summary/scripts/brief.mjs';

const SKILL = join(ROOT, 'skills', 'change-summary');
const BOT = /\[bot\]|\bbot\b|renovate|dependabot|github-actions|weblate|semantic-release/i;
const SIZES = { small: (files) => files >= 1 && files <= 6, large: (files) => files > 50 };
const RUN = { encoding: 'utf8', maxBuffer: 2 ** 30 };

const options = { small: { type: 'string', default: '3' }, large: { type: 'string', default: '2' } };
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const skill = readFileSync(join(SKILL, 'SKILL.md'), 'utf8').length;
const engine = await loadEngine(`
  export { checkText } from './src/check/index.js';
  export { renderDraft } from './src/cli/drafts/render.js';
  export { gatherContext } from './src/context/index.js';
  export { DEFAULT_BUDGET, renderBlock } from './src/context/render.js';
  export { findRequestTemplate } from './src/cli/drafts/render.js';
  export { renderCheck } from './src/report/check.js';`);

const rows = [];
for (const clone of positionals) {
  const wanted = { small: Number(values.small), large: Number(values.large) };
  for (const { id, files } of commitsByPeople(clone)) {
    const size = Object.keys(SIZES).find((name) => wanted[name] > 0 && SIZES[name](files));
    if (!size) continue;
    // A clone may lack a commit's objects.
    const { status, stdout: diff } = spawnSync('git', ['-C', clone, 'diff', '--no-color', '-M', `${id}^`, id], RUN);
    const count = diff.match(/^diff --git /gm)?.length ?? 0;
    const row =
      status === 0 && SIZES[size](count) && (await analyzeCommit(engine, clone, id, (each) => measure(each, diff)));
    if (!row) continue;
    wanted[size]--;
    rows.push({ change: `${basename(clone)} ${id.slice(0, 7)}`, size, files: count, ...row });
    console.error(JSON.stringify(rows.at(-1)));
  }
}
const [small, large] = Object.keys(SIZES).map((size) => rows.filter((row) => row.size === size));
console.log(`SKILL.md has ${skill} characters. Hunks not accounted for: ${sum(rows, ({ unlisted }) => unlisted)}.`);
console.table({
  'small: all / (diff + SKILL.md)': summarize(small, 1.3, ({ read, diff }) => [read + skill, diff + skill]),
  // Without the skill, too, an agent must read the repository's pull request template.
  'small: all / (diff + SKILL.md + template)': summarize(small, 1.3, (row) => [
    row.read + skill,
    row.diff + skill + row.template,
  ]),
  'small: output / diff': summarize(small, 1.3, ({ read, diff }) => [read, diff]),
  'large: output / diff': summarize(large, 0.25, ({ read, diff }) => [read, diff]),
  'large: all / diff': summarize(large, 0.25, ({ read, diff }) => [read + skill, diff]),
});

/** Newest first. Renames are not sought, which is slow, so `files` may be too high. */
function commitsByPeople(clone) {
  const args = ['-C', clone, 'log', '--no-merges', '--no-renames', '-4000', '--format=%x00%H %an %ae', '--name-only'];
  const commits = execFileSync('git', args, RUN).split('\0').slice(1);
  return commits
    .map((text) => text.split('\n').filter(Boolean))
    .flatMap(([head, ...paths]) => (BOT.test(head) ? [] : { id: head.split(' ')[0], files: paths.length }));
}

/** What each step of the skill prints, from one analysis. */
async function measure(analysis, diff) {
  const { facts } = analysis.report;
  const draft = await engine.renderDraft('summary', analysis);
  const brief = briefOf(facts, draft, facts.totals.files > MANY_FILES ? diff.length : undefined);
  const budget = Number(/^In step 2, add --budget (\d+)$/m.exec(brief)?.[1] ?? engine.DEFAULT_BUDGET);
  const gathered = await engine.gatherContext('diff', undefined, analysis);
  const [block, whole] = [budget, Infinity].map((each) => engine.renderBlock(gathered, each).text);
  const finished = brief.replace(/^.*?^Draft:\n/ms, '').replace(/\[TODO:[^\]]*\]/g, 'Written by the agent.');
  const check = engine.renderCheck(await engine.checkText(finished, analysis, { given: draft }), 'stdin', false);
  const parts = { brief: brief.length, block: block.length, check: check.length };
  const read = sum(Object.values(parts), (length) => length);
  const template = (await engine.findRequestTemplate(analysis.repository.after))?.text.length ?? 0;
  return { diff: diff.length, template, read, ...parts, unlisted: countUnlisted(diff, block, whole) };
}

/**
 * A hunk is accounted for where the block shows its lines, or names its file or a folder of it after the hunks.
 * A repeated edit names only its first files, so the rest must be among the "more files" that it counts.
 */
function countUnlisted(diff, block, whole) {
  const squeeze = (line) => line.replace(/\s+/g, '');
  const shown = new Set(block.split('\n').map(squeeze));
  const lists = block.slice(
    block.search(/^(Repeated edits|Moved code|Hunks of formatting|Other files|Left out|\[CONTEXT_END)/m),
  );
  const folders = [...lists.matchAll(/^ {2}(.*\/) {2}(.*)/gm)].map(([, folder, rest]) => [
    folder.replace('./', ''),
    rest,
  ]);
  const withoutLogic = /^ {2}\d+ files? without logic/m.test(lists) ? whole.slice(whole.indexOf('\nOther files')) : '';
  const movedTo = [...(lists + withoutLogic).matchAll(/ -> (\S+\/) {2}\d+ files/g)].map(([, folder]) => folder);
  const isListed = (path) =>
    movedTo.some((folder) => path.startsWith(folder)) ||
    (lists + withoutLogic).includes(path) ||
    folders.some(
      ([folder, rest]) => path.startsWith(folder) && (/^\d+ files/.test(rest) || rest.includes(basename(path))),
    );
  // Masked and cut lines differ from git's.
  const stems = [...shown].filter((line) => /••••|…$/.test(line)).map((line) => line.split(/••••|…$/)[0]);
  const isShown = (line) => line.length === 1 || shown.has(line) || stems.some((stem) => line.startsWith(stem));
  const unlisted = diff.split(/^diff --git /m).flatMap((file) => {
    const [head, ...hunks] = file.split(/^@@.*\n/m);
    const path = /^\+\+\+ b\/([^\t\n]+)/m.exec(head)?.[1] ?? /^--- a\/([^\t\n]+)/m.exec(head)?.[1];
    const hidden = hunks.filter((hunk) => !(hunk.match(/^[-+].*/gm) ?? []).map(squeeze).every(isShown));
    return hidden.length > 0 && !isListed(path) ? [{ path, hunks: hidden.length }] : [];
  });
  const counted = sum([...lists.matchAll(/ and (\d+) more files?$/gm)], ([, count]) => Number(count));
  if (unlisted.length <= counted) return 0;
  console.error('not accounted for:', unlisted);
  return sum(unlisted, ({ hunks }) => hunks);
}

function summarize(group, most, sidesOf) {
  const ratios = group.map((row) => sidesOf(row).reduce((a, b) => a / b)).sort((a, b) => a - b);
  const round = (ratio) => Number(ratio?.toFixed(2));
  return {
    changes: group.length,
    within: ratios.filter((ratio) => ratio <= most).length,
    median: round((ratios[(ratios.length - 1) >> 1] + ratios[ratios.length >> 1]) / 2),
    worst: round(ratios.at(-1)),
    total: round(sum(group, (row) => sidesOf(row)[0]) / sum(group, (row) => sidesOf(row)[1])),
  };
}

function sum(list, valueIn) {
  return list.reduce((total, each) => total + valueIn(each), 0);
}
