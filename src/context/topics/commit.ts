import { readConvention } from '../../facts/suggestion/index.js';
import { groupBy } from '../../helpers/groups.js';
import { counted } from '../../helpers/text.js';
import { messageOf } from '../../model/errors.js';
import type { FileFact, FileKind } from '../../model/files.js';
import type { SymbolChange } from '../../model/symbols.js';
import { describeChange } from '../../report/highlights/index.js';
import { PLAIN } from '../../report/style.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { fading, type Item, type Request, section } from '../topic.js';
import { skipUnparsed } from '../unparsed.js';

const MOST_LINES = 30;
const MINOR_KINDS: FileKind[] = ['lockfile', 'generated', 'asset'];

/** What it takes to write the commit message: the convention, the highlights, and the change by file and symbol. */
export async function gather(request: Request): Promise<Item[]> {
  const { facts } = request.report;
  const { files, additions, deletions } = facts.totals;
  const beyondFiles = request.evidence.highlights.filter(({ topic, gained }) => topic !== 'file' || gained);
  const { breaking, changes, deploy } = describeChange(beyondFiles, PLAIN, MOST_LINES);
  const itemsOf = (lines: string[], rank: number) => lines.map((text, index) => ({ text, rank: fading(rank, index) }));
  skipUnparsed(request);
  return [
    ...(files > 0 ? [{ text: `${counted(files, 'file')} changed, +${additions} -${deletions}`, rank: 0 }] : []),
    ...section('Commit convention', await conventionOf(request)),
    ...section('Warnings', warningsOf(request)),
    ...section('Breaking', itemsOf(breaking, 0.5)),
    ...section('What changed', itemsOf(changes, 0.75)),
    ...section('To deploy', itemsOf(deploy, 1)),
    ...section('Files', filesOf(request)),
  ];
}

async function conventionOf(request: Request): Promise<Item[]> {
  const { evidence, report } = request;
  const { convention } = evidence.commitMessage;
  const lines = convention.length > 0 ? convention : await conventionAlone(request);
  const { suggestion } = report.facts;
  return [
    ...lines.map((text, index) => ({ text, rank: index === 0 ? 0 : 2.5, isDetail: true })),
    ...(suggestion ? [{ text: `Suggested from the diff alone: ${suggestion.subject}`, rank: 2, isDetail: true }] : []),
  ];
}

/** An empty or bulk change gets no suggestion, but the convention is still worth knowing. */
async function conventionAlone({ repository, skip }: Request): Promise<string[]> {
  if (!repository) return [];
  try {
    return await readConvention(repository);
  } catch (error) {
    skip(messageOf(error));
    return [];
  }
}

function warningsOf({ report, evidence }: Request): Item[] {
  const findings = report.facts.warnings.filter(({ level }) => level !== 'note');
  const checklists = new Set(evidence.team.flatMap(({ checklist }) => checklist ?? []));
  return [
    ...findings.map(({ level, code, path, line, message }, index) => ({
      text: `${level} ${code} ${path ? `${path}${line ? `:${line}` : ''}: ` : ''}${message}`,
      rank: fading(level === 'error' ? 0 : 2, index * 4),
    })),
    ...[...checklists].map((path) => ({ text: `Checklist for this change: ${path}`, rank: 1.5 })),
  ];
}

function filesOf(request: Request): Item[] {
  const { report, evidence } = request;
  const { facts } = report;
  const announced = new Set(
    evidence.highlights.flatMap(({ breaking, subject, path }) => (breaking ? `${subject} ${path}` : [])),
  );
  const symbolsByPath = groupBy(facts.symbols, ({ path }) => path);
  const cosmetic = new Set(evidence.symbols.cosmetic);
  const breaking = new Map(
    evidence.symbols.breaking.map(({ symbol, breach }) => [keyOf(symbol), describeBreach(breach)]),
  );
  const tierOf = ({ kind, path }: FileFact) =>
    MINOR_KINDS.includes(kind) || cosmetic.has(path) ? 2.5 : kind === 'source' || kind === 'migration' ? 1 : 1.5;
  const sizeOf = (file: FileFact) => file.additions + file.deletions;
  const files = facts.files.toSorted((a, b) => tierOf(a) - tierOf(b) || sizeOf(b) - sizeOf(a));
  return files.map((file, place) => {
    const rank = fading(tierOf(file), place);
    const weightOf = (symbol: SymbolChange) =>
      breaking.has(keyOf(symbol)) ? 0 : (symbol.exported ? 0.25 : 1) + (symbol.before || symbol.after ? 0 : 0.25);
    const symbols = (symbolsByPath.get(file.path) ?? []).toSorted((a, b) => weightOf(a) - weightOf(b));
    const children = symbols.map((symbol, index) => {
      const reason = breaking.get(keyOf(symbol));
      const own = fading(reason ? 1 : rank + weightOf(symbol), index);
      return {
        text:
          describeSymbol(symbol) +
          (reason ? `  [${announced.has(keyOf(symbol)) ? 'breaking' : 'for its users'}: ${reason}]` : ''),
        rank: own,
        children: describeSignatures(symbol).map((text, side) => ({
          text,
          rank: own + 1.25 + side / 2,
          isDetail: true,
        })),
      };
    });
    return {
      text: describeFile(file) + (cosmetic.has(file.path) ? ', comments or formatting only' : ''),
      rank,
      children,
    };
  });
}

function keyOf({ path, name }: SymbolChange): string {
  return `${name} ${path}`;
}

function describeFile({ status, path, oldPath, binary, additions, deletions, kind }: FileFact): string {
  return `${status} ${oldPath ? `${oldPath} -> ` : ''}${path}  ${binary ? 'binary' : `+${additions} -${deletions}`} ${kind}`;
}

function describeSymbol({ change, kind, name, oldName, oldPath }: SymbolChange): string {
  return `${change} ${kind} ${oldName ? `${oldName} -> ` : ''}${name}${oldPath ? ` from ${oldPath}` : ''}`;
}

function describeSignatures({ change, before, after }: SymbolChange): string[] {
  if (change === 'added') return after ? [`is: ${after}`] : [];
  return change === 'modified' && before && after ? [`is: ${after}`, `was: ${before}`] : [];
}
