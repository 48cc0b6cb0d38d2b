import { lineFinder } from '../../code/lines.js';
import { isBenchmark, isExample } from '../../code/paths/roles.js';
import { formsOf } from '../../code/variables/forms.js';
import { matchReads } from '../../code/variables/index.js';
import type { Hunk } from '../../model/change.js';
import type { EnvEvidence } from '../../model/env.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Collector } from '../collector.js';

const TEST_RUNNER_CONFIG = /(?:^|\/)(?:playwright|cypress|jest|vitest)\.[\w.]+$/;
/** `env.MAIL_HOST` or `e["MAIL_HOST"]`, where only the whole file shows what `e` is. */
const THROUGH_ALIAS =
  /(?<![\w.])\$?[a-z_]\w*(?:\??\.|(?:\[|(?:\.get|\.fetch)?\()["'])[A-Z][A-Z\d_]{2,}\b|\} = \w*[eE]nv/;
const SETTINGS_FIELD = /^ {2,4}\w+: [\w"']|\benv_prefix\b/;

const empty: EnvEvidence = { changes: [], undocumented: [] };

export const envCollector: Collector<EnvEvidence> = {
  check: 'env',
  empty,
  concerns: (file) => isProduct(file) && (file.hunks ?? []).some((hunk) => mayChangeRead(file.path, hunk)),
  load: () => import('./collect.js'),
  fromPatch({ concerned, skip }) {
    if (concerned.some(({ path, hunks = [] }) => hunks.some((hunk) => showsRead(path, hunk, '+'))))
      skip('needs the repository');
    return empty;
  },
};

function isProduct({ kind, path }: ClassifiedFile): boolean {
  if (kind !== 'source' && kind !== 'config' && kind !== 'migration') return false;
  return formsOf(path) !== undefined && !isExample(path) && !isBenchmark(path) && !TEST_RUNNER_CONFIG.test(path);
}

function mayChangeRead(path: string, hunk: Hunk): boolean {
  const changes = (pattern: RegExp) => hunk.some(({ kind, text }) => kind !== ' ' && pattern.test(text));
  return (
    changes(THROUGH_ALIAS) ||
    (/\.py$/i.test(path) && changes(SETTINGS_FIELD)) ||
    showsRead(path, hunk, '+') ||
    showsRead(path, hunk, '-')
  );
}

function showsRead(path: string, hunk: Hunk, side: '+' | '-'): boolean {
  if (!hunk.some(({ text }) => /env|config\(|\$\{[A-Z]/i.test(text))) return false;
  const lines = hunk.filter(({ kind }) => kind === side || kind === ' ');
  // A list of names may begin above the hunk.
  const text = `{${lines.map((line) => line.text).join('\n')}`;
  const lineAt = lineFinder(text);
  return matchReads(path, text).some(({ nameStart }) => lines[lineAt(nameStart) - 1]?.kind === side);
}
