import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import { findLargestEdits, measureEdits, readChangedLines } from '../history/edits.js';
import { changesOnlyVersions } from '../history/versions.js';

const SAYS = {
  saysFix:
    /\b(fix\w*|bug\w*|regression|crash\w*|panic\w*|workaround|avoid\w*|prevent\w*|otherwise|(not|n't) (throw|fail))\b|issues\/\d|#\d{3}/i,
  saysNew: /\b(add(s|ed)?|new|supports?|allows?|options?|enabl\w+|since|default|experimental)\b|@default/i,
};
const SPEED =
  /cache|pool|memo|lazy|\bgrow\b|capacity|reserve|alloc|builder|\bmake\(|new (Set|Map)|buffer|bench|\bfast|\bperf/i;
const LINT = /eslint-|biome-ignore|prettier-ignore|@ts-|noqa|type: ignore|nolint|clippy::|rubocop:|pylint:/;
const IMPORT = /^(import|from|use|require)\b|^"[\w./-]+"$/;

/** What the change itself looks like, whatever the repository. */
export function readTraits(files: ClassifiedFile[], symbols: SymbolEvidence): Record<string, number> {
  const ofKind = (kind: FileKind) => files.filter((file) => file.kind === kind);
  const sources = ofKind('source');
  const versions = Number(changesOnlyVersions(files.filter((file) => file.kind !== 'lockfile')));
  if (sources.length === 0)
    return { noCode: 1, versions, noCodeAdded: Number(files.some((file) => file.status === 'added')) };
  if (findLargestEdits(sources, symbols.cosmetic).length === 0 && sources.every((file) => file.status === 'modified'))
    return { cosmetic: 1 };

  const lines = (kind: FileKind, side: 'additions' | 'deletions') =>
    Math.log1p(ofKind(kind).reduce((sum, file) => sum + file[side], 0));
  const sourcePaths = new Set(sources.map((file) => file.path));
  const changes = symbols.changes.filter((symbol) => sourcePaths.has(symbol.path));
  const count = (matches: (symbol: SymbolChange) => boolean) => Math.log1p(changes.filter(matches).length);
  const code = readChangedLines(sources);
  const all = readChangedLines(
    files.filter((file) => file.kind === 'source' || file.kind === 'test' || file.kind === 'docs'),
  );
  const gain = (pattern: RegExp, { added, removed } = code) =>
    Math.log1p(
      Math.max(
        0,
        added.filter((line) => pattern.test(line)).length - removed.filter((line) => pattern.test(line)).length,
      ),
    );
  const share = (pattern: RegExp) =>
    [...code.added, ...code.removed].filter((line) => pattern.test(line)).length /
    (code.added.length + code.removed.length + 1);
  const traits = {
    ...measureEdits(sources),
    code: 1,
    codeVersions: versions,
    sourceFiles: Math.log1p(sources.length),
    newFile: Number(sources.some((file) => file.status === 'added')),
    tested: Number(files.some((file) => file.changesTests)),
    testsAdded: lines('test', 'additions'),
    testsRemoved: lines('test', 'deletions'),
    documented: Number(ofKind('docs').length > 0),
    docsAdded: lines('docs', 'additions'),
    configAdded: lines('config', 'additions'),
    manifest: Number(ofKind('manifest').length > 0),
    exportsAdded: count(({ change, exported }) => change === 'added' && exported),
    symbolsModified: count(({ change }) => change === 'modified'),
    symbolsRearranged: count(({ change }) => change === 'removed' || change === 'renamed' || change === 'moved'),
    typesChanged: count(
      ({ change, kind }) => change === 'modified' && (kind === 'interface' || kind === 'type' || kind === 'class'),
    ),
    signaturesChanged: count(({ before, after }) => before !== undefined && after !== undefined),
    saysFix: gain(SAYS.saysFix, all),
    saysNew: gain(SAYS.saysNew, all),
    speed: gain(SPEED),
    lint: Math.sqrt(share(LINT)),
    imports: share(IMPORT),
    texts: gain(/["'`]\w[^"'`]* \w/),
    guards: gain(/\b(nil|null|None|undefined|err|error|try)\b|\?\./),
  };
  // The weights were fitted to ordinary commits, and a huge one must not look certain.
  return Object.fromEntries(Object.entries(traits).map(([name, value]) => [name, Math.min(value, 6)]));
}
