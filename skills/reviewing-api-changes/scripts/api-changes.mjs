#!/usr/bin/env node
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readEngine } from './find-engine.mjs';
import { isFile, stageSpecs } from './stage-specs.mjs';

// Agents cut a command's output at as little as 10 KB.
const PAGE_BYTES = 7500;
const OPERATIONS_SHOWN = 5;
const SPEC_VERSION = /(?:^\uFEFF?["']?|[{,]\s*["']?)(?:openapi|swagger)["']?\s*:\s*["']?[23]/m;
const USAGE = `Usage: api-changes.mjs [BASE | --base REV | --staged | --worktree | --commit REV | --range A..B] [--page N]
       api-changes.mjs OLD_SPEC NEW_SPEC [--page N]

Prints the computed changes to the repository's OpenAPI specs: what was not checked, what breaks existing
clients, and what is compatible. By default it covers this branch's commits since the default branch.
Two spec files need no repository. Long output comes in pages.

Exit codes: 0 ran, whatever it found; 2 could not run.`;
const SOURCES = {
  branch: 'boolean',
  base: 'string',
  staged: 'boolean',
  worktree: 'boolean',
  commit: 'string',
  range: 'string',
};

try {
  main();
} catch (error) {
  console.error(JSON.stringify({ ok: false, error: { code: 'USAGE', message: `${error.message}; see --help` } }));
  process.exitCode = 2;
}

function main() {
  const options = Object.fromEntries(Object.entries(SOURCES).map(([name, type]) => [name, { type }]));
  const { values, positionals } = parseArgs({
    options: { ...options, page: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  const { help, page = '1', ...source } = values;
  if (help) return console.log(USAGE);
  const isPair = positionals.length === 2 && Object.keys(source).length === 0;
  if (!isPair && positionals.length > (source.base ? 0 : 1)) throw new Error('it takes one base, or two spec files');
  const lines = isPair ? compareFiles(...positionals) : compareInGit({ base: positionals[0], ...source });
  if (lines) printPage(lines, Number(page));
}

function compareInGit({ base, ...rest }) {
  const flags = Object.entries(rest).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  if (base) flags.push(`--base=${base}`);
  if (base || flags.length === 0) flags.push('--branch');
  const output = readEngine([...flags, '--json']);
  if (!output) return undefined;
  const { facts, source } = JSON.parse(output.stdout);
  return describe(facts, `${source.base?.slice(0, 7) ?? 'nothing'}..${source.head?.slice(0, 7) ?? source.kind}`);
}

function compareFiles(before, after) {
  for (const file of [before, after]) {
    if (!isFile(file)) throw new Error(`${file} is not a file`);
    if (!SPEC_VERSION.test(readFileSync(file, 'utf8'))) throw new Error(`${file} is not an OpenAPI or Swagger spec`);
  }
  const root = mkdtempSync(join(tmpdir(), 'api-changes-'));
  try {
    const { options, pathOf } = stageSpecs(before, after, root);
    const output = readEngine(['--staged', '--json'], options);
    if (!output) return undefined;
    // An id from this repository would allow nothing in the user's.
    const { facts } = JSON.parse(output.stdout, (key, value) =>
      key === 'id' ? undefined : key === 'path' && value ? pathOf(value) : value,
    );
    return describe(facts, `${before} with ${after}`);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function describe(facts, range) {
  const skipped = facts.skipped.filter(({ check }) => check === 'api');
  const breaking = facts.api.filter((change) => change.breaking);
  const findings = facts.warnings.filter(({ code }) => code === 'API_BREAKING');
  const broken = new Set(breaking.map(({ operation }) => operation));
  const changed = new Set(facts.api.map(({ operation }) => operation));
  const isUnknown = ({ message }) => message.includes(' was not compared, ');
  const compatible = facts.api.filter((change) => !change.breaking && !isUnknown(change));
  return [
    `Compared ${range}. Operations changed: ${changed.size}. With a breaking change: ${broken.size}.`,
    ...section('Not checked', [
      ...skipped.map(({ path, reason }) => (path ? `${path}: ${reason}` : reason)),
      ...byMessage(facts.api.filter(isUnknown)),
    ]),
    ...section(
      'Team rules',
      facts.warnings.filter(({ code }) => code === 'TEAM_RULE').map(({ message, help }) => `${message}: ${help}`),
    ),
    ...section(
      'Breaking, by edit',
      findings.map(
        ({ path, line, message, id }) => `${path}${line ? `:${line}` : ''} ${message}${id ? ` [id ${id}]` : ''}`,
      ),
    ),
    ...section('Breaking, by operation', byMessage(breaking)),
    ...section('Compatible', byMessage(compatible)),
  ];
}

function section(title, lines) {
  return lines.length > 0 ? ['', `${title}:`, ...lines.map((line) => `- ${line.replace(/\p{Cc}/gu, ' ')}`)] : [];
}

function byMessage(changes) {
  const groups = new Map();
  for (const { path, operation, message } of changes) {
    const key = `${path}: ${message}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(operation);
  }
  return [...groups].map(([key, operations]) => {
    const more = operations.length > OPERATIONS_SHOWN ? ` and ${operations.length - OPERATIONS_SHOWN} more` : '';
    return `${key} (${operations.slice(0, OPERATIONS_SHOWN).join(', ')}${more})`;
  });
}

function printPage(lines, number) {
  const pages = [[]];
  let bytes = 0;
  for (const line of lines) {
    const size = Buffer.byteLength(line) + 1;
    if (bytes + size > PAGE_BYTES) {
      pages.push([]);
      bytes = 0;
    }
    pages.at(-1).push(line);
    bytes += size;
  }
  if (!pages[number - 1]) throw new Error(`--page takes a number from 1 to ${pages.length}`);
  console.log(pages[number - 1].join('\n'));
  const left = pages.slice(number).flat().length;
  if (left > 0)
    console.log(`\nPage ${number} of ${pages.length}; ${left} lines left out. Add --page ${number + 1} for the next.`);
}
