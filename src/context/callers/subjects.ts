import type { Codebase } from '../../code/codebase.js';
import { LANGUAGES } from '../../code/languages/index.js';
import { outlineOf } from '../../code/syntax/outline.js';
import { fullSignatureOf } from '../../code/syntax/signature.js';
import { wordOffsets } from '../../code/words.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { truncate } from '../../helpers/text.js';
import type { SymbolChange } from '../../model/symbols.js';
import { type Chosen, chooseDefinitions, type Lookup, type Query } from '../definitions.js';
import type { RepositoryRequest } from '../topic.js';

const CALLABLE = ['function', 'method', 'class'];

/** A function whose uses are wanted. */
export interface Subject extends Chosen {
  /** Both absent once it is gone. */
  line?: number;
  signature?: string;
  /** The names by which other files import it, or its owner. */
  importedAs: string[];
}

export function functionLookup(codebase: Codebase): Lookup {
  // No language defines a name right after a dot, but for `self.a` in Ruby and `exports.a` in CommonJS.
  const mayDefine = (text: string, word: string) =>
    [...wordOffsets(text, word)].some((at) => !/(?<!def self|exports)\.$/.test(text.slice(Math.max(0, at - 9), at)));
  return {
    codebase,
    extensions: Object.values(LANGUAGES).flatMap(({ extensions }) => extensions),
    mayDefine,
    accepts: () => true,
  };
}

/** The functions that answer to the query, or else those that changed; the likeliest to break a caller first. */
export async function findSubjects(query: Query | undefined, { codebase, report }: RepositoryRequest) {
  const { symbols } = report.facts;
  const added = new Set(symbols.filter(({ change }) => change === 'added').map(({ path, name }) => `${name} ${path}`));
  const callables = symbols.filter(
    ({ path, name, kind, after, before }) =>
      (CALLABLE.includes(kind) || (kind === 'constant' && /\.[jt]sx$/.test(path) && !before && !after)) &&
      // The class stands for all that came with it.
      !(kind === 'method' && added.has(`${name.slice(0, name.lastIndexOf('.'))} ${path}`)),
  );
  const wanted = query ? symbols : callables;
  const narrowest = new Set(withoutOwners(wanted));
  const telling = wanted.filter((each) => query || each.change !== 'modified' || each.before || narrowest.has(each));
  const changes = telling.sort((a, b) => weightOf(b) - weightOf(a));

  const subjects: Subject[] = [];
  for (const place of await chooseDefinitions(query, changes, functionLookup(codebase))) {
    const file = await codebase.parse(place.path);
    const outline = file && outlineOf(file);
    const definition = outline?.definitions.find(({ name }) => name === place.name);
    const [top = ''] = place.name.split('.');
    const importedAs = definition && outline ? outline.importedAs(top) : [top];
    // Among overloads, the facts know which one changed.
    const signature = definition && (place.change?.after ?? truncate(redactSecrets(fullSignatureOf(definition)), 300));
    subjects.push({ ...place, importedAs, line: definition?.line, signature });
  }
  return subjects;
}

function weightOf({ change, exported, before }: SymbolChange): number {
  return (change === 'added' ? 0 : before ? 4 : 2) + Number(exported);
}

/** An edited method says more than its class. */
function withoutOwners(symbols: SymbolChange[]): SymbolChange[] {
  const owners = new Set(symbols.map(({ path, name }) => `${path}\0${name.split('.').slice(0, -1).join('.')}`));
  return symbols.filter(({ path, name }) => !owners.has(`${path}\0${name}`));
}
