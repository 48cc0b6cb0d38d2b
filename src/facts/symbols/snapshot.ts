import { field, partsOf } from '../../code/syntax/nodes.js';
import type { Definition, Outline } from '../../code/syntax/outline.js';
import type { ParsedFile } from '../../code/syntax/parse.js';
import { fullSignatureOf } from '../../code/syntax/signature.js';
import type { Members } from '../../code/syntax/syntax.js';
import { groupBy } from '../../helpers/groups.js';
import type { CallShape, SymbolChange } from '../../model/symbols.js';

/** All the definitions of one name on one side of a change, in a form that outlives their syntax tree. */
export interface Snapshot extends Pick<SymbolChange, 'path' | 'name' | 'kind' | 'exported'> {
  owner?: string;
  line: number;
  importedAs: string[];
  signatures: string[];
  text: string;
  /** One for each overload. */
  texts: string[];
  /** Absent unless the calls of every overload can be judged. */
  calls?: CallShape[];
  members?: Members;
  overrides: boolean;
}

export function groupDefinitions({ definitions }: Outline): Map<string, [Definition, ...Definition[]]> {
  return groupBy(definitions, ({ name }) => name);
}

export function takeSnapshot(group: [Definition, ...Definition[]], file: ParsedFile, outline: Outline): Snapshot {
  const [{ name, owner, kind, line, value }] = group;
  const { syntax, path } = file;
  // Callers see the overloads of a function, not its implementation.
  const overloads = group.filter((each) => each.value.type.endsWith('_signature'));
  const calls = (overloads.length > 0 ? overloads : group).map((each) =>
    syntax.callShape ? syntax.callShape(each.value, path) : readCallShape(each),
  );
  const texts = group.map((each) => each.node.text);
  return {
    ...{ path, name, owner, kind, line },
    overrides: group.some((each) => syntax.byName?.overrides(each.node)),
    exported: group.some((each) => each.exported),
    importedAs: outline.importedAs(owner?.split('.')[0] ?? name),
    signatures: group.map(fullSignatureOf),
    text: texts.join('\n'),
    texts,
    calls: calls.every((each) => each !== undefined) ? calls : undefined,
    members: group.length === 1 ? syntax.members?.(value) : undefined,
  };
}

function readCallShape({ value, kind }: Definition): CallShape | undefined {
  if (kind !== 'function' && kind !== 'method') return undefined;
  const nodes = partsOf(field(value, 'parameters')).filter((node) => !/^(void|&\w*)$/.test(node.text));
  const parameters = nodes.map((node): CallShape['parameters'][number] => {
    const name = (field(node, 'name') ?? field(node, 'pattern') ?? field(node, 'declarator') ?? node).text;
    if (/splat|variadic|spread|forward/.test(node.type)) return { name, required: false, passing: 'rest' };
    const required = !node.text.includes('=') && !field(node, 'value');
    return { name, required, passing: node.type === 'keyword_parameter' ? 'keyword' : 'position' };
  });
  return { parameters };
}
