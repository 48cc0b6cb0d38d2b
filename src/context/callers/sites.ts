import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../code/codebase.js';
import { isComponent, splitComponent } from '../../code/languages/javascript/components.js';
import { lineOf } from '../../code/syntax/nodes.js';
import { definitionAround } from '../../code/syntax/outline.js';
import type { Use } from '../../code/uses/use.js';
import { hasWord, lastPart } from '../../code/words.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { truncate } from '../../helpers/text.js';
import type { Location } from '../../model/finding.js';
import { withoutComments } from '../code-text.js';
import { excerpt } from '../text.js';

const LONGEST_CALL = 160;
const LONGEST_LEAD = 50;
/** How much of a line or call is read. It exceeds any secret, so none is cut in two within what is shown. */
const WINDOW = 10_000;
const CALL = /call|invocation|^new_expression$|^object_creation_expression$|^jsx_(opening|self_closing)_element$/;

/** A line that uses a function. */
export interface Site extends Location {
  role: 'use' | 'import' | 'guess';
  code: string;
  /** The function or class that it stands in. */
  within?: string;
}

export function toSite({ file, node, role }: Use): Site {
  const { path, text } = file;
  const call = callAround(node);
  const start = node.startIndex - Math.min(node.startPosition.column, WINDOW);
  const rest = /^.*/.exec(text.slice(call.endIndex, call.endIndex + WINDOW))?.[0] ?? '';
  const end = Math.min(call.endIndex + rest.length, node.endIndex + WINDOW);
  const within = definitionAround(file, node, ({ kind }) => kind !== 'constant');
  const code = trimCall(withoutComments(text, call, start, end), lastPart(node.text));
  return {
    path,
    line: lineOf(node),
    role: role === 'import' || role === 'guess' ? role : 'use',
    code,
    within: within?.name,
  };
}

/** The lines that hold the word in files that have no parser, and outside the scripts of a component. */
export async function findInText(word: string, paths: string[], codebase: Codebase): Promise<Site[]> {
  const sites: Site[] = [];
  for (const path of paths) {
    const text = (await codebase.read(path)) ?? '';
    if (!hasWord(text, word)) continue;
    const script = isComponent(path) ? splitComponent(text).script.split('\n') : [];
    for (const [index, line] of text.split('\n').entries()) {
      if (!script[index] && hasWord(line, word))
        sites.push({ path, line: index + 1, role: 'guess', code: trimCall(line, word) });
    }
  }
  return sites;
}

/** From the start of the line, unless that would leave no room for the call. */
export function trimCall(text: string, word: string): string {
  const whole = excerpt(redactSecrets(text), Number.POSITIVE_INFINITY).replace(/(?<=[([]) |,? (?=[)\]])|,(?= \})/g, '');
  const at = whole.indexOf(word);
  return truncate(whole.length > LONGEST_CALL && at > LONGEST_LEAD ? `…${whole.slice(at - 20)}` : whole, LONGEST_CALL);
}

/** The call that the name starts, which may run over several lines; the name itself where it is only passed on. */
function callAround(name: Node): Node {
  for (let node = name.parent, steps = 0; node && steps < 3; node = node.parent, steps++) {
    if (CALL.test(node.type)) return node;
    if (node.endIndex > name.endIndex) break;
  }
  return name;
}
