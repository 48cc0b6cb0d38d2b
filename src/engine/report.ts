import { isSensitivePath } from '../code/paths/sensitive.js';
import { redactSecrets } from '../facts/secrets/index.js';
import { compareText } from '../helpers/text.js';
import type { Skipped, Source } from '../model/change.js';
import type { ClassifiedFile, Evidence } from '../model/evidence.js';
import type { FileFact, FileKind, Flags } from '../model/files.js';
import type { Finding } from '../model/finding.js';
import type { Highlight } from '../model/highlights.js';
import type { Report } from '../model/report.js';
import { describeApiChange } from '../rules/wording/api.js';
import { describeEffects } from '../rules/wording/migrations.js';

interface Outcome {
  source: Source;
  /** Every changed file, those that the config ignores included. */
  files: ClassifiedFile[];
  evidence: Evidence;
  warnings: Finding[];
  skipped: Skipped[];
}

const MOST_HIGHLIGHTS = 100;
const NOT_PROSE = new Set(['path', 'oldPath', 'paths', 'related', 'commit', 'id', 'code', 'level', 'kind', 'change']);

/** Takes the public facts from the evidence. */
export function buildReport({ source, files, evidence, warnings, skipped }: Outcome): Report {
  const sum = (key: 'additions' | 'deletions') => files.reduce((total, file) => total + file[key], 0);
  const facts = {
    files: files.map(toFileFact),
    totals: { files: files.length, additions: sum('additions'), deletions: sum('deletions') },
    flags: flagsOf(files),
    warnings: warnings.map(redacted),
    highlights: evidence.highlights
      .filter(({ minor }) => !minor)
      .slice(0, MOST_HIGHLIGHTS)
      .map(toHighlight)
      .map(redacted),
    symbols: evidence.symbols.changes.map(redacted),
    dependencies: evidence.dependencies.changes.map(({ kind, ...change }) => redacted(change)),
    api: evidence.api.changes.map((change) => {
      const { path, operation, breaking } = change;
      return redacted({ path, operation, breaking, message: describeApiChange(change) });
    }),
    migrations: evidence.migrations.steps.map(({ path, line, effects, breaking }) =>
      redacted({ path, line, message: describeEffects(effects), breaking }),
    ),
    owners: [...evidence.owners],
    suggestion: evidence.commitMessage.suggestion && redacted(evidence.commitMessage.suggestion),
    skipped: inOrder(skipped).map(redacted),
  };
  return { ok: true, facts, source, schemaVersion: 1 };
}

function toFileFact({ path, oldPath, status, additions, deletions, binary, kind }: ClassifiedFile): FileFact {
  const fact = { path, status, additions, deletions, binary, kind };
  return oldPath ? { ...fact, oldPath } : fact;
}

function toHighlight({ topic, action, subject, breaking, before, after, path, line, count }: Highlight): Highlight {
  const known = Object.entries({ before, after, path, line, count }).filter(([, value]) => value !== undefined);
  return { topic, action, subject, breaking, ...Object.fromEntries(known) };
}

function flagsOf(files: ClassifiedFile[]): Flags {
  const touched = (kind: FileKind) => files.some((file) => file.kind === kind);
  return {
    codeTouched: touched('source'),
    testsTouched: touched('test') || files.some((file) => file.changesTests),
    docsTouched: touched('docs'),
    docsOnly: touched('docs') && files.every((file) => file.kind === 'docs'),
    lockfileTouched: touched('lockfile'),
    migrationsTouched: touched('migration'),
    ciTouched: touched('ci'),
    sensitivePaths: files.map((file) => file.path).filter((path) => isSensitivePath(path)),
  };
}

/** Collectors redact what they quote; this catches what one of them missed. */
function redacted<Fact extends object>(fact: Fact): Fact {
  const entries = Object.entries(fact).map(([key, value]) => [
    key,
    typeof value === 'string' && !NOT_PROSE.has(key) ? redactSecrets(value) : value,
  ]);
  return Object.fromEntries(entries);
}

/** Collectors run side by side, so the order of their entries is an accident of timing. */
function inOrder(skipped: Skipped[]): Skipped[] {
  const byKey = new Map(skipped.map((entry) => [`${entry.check}\0${entry.path ?? ''}\0${entry.reason}`, entry]));
  return [...byKey].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
}
