import type { ChangedFile, Hunk } from '../../model/change.js';

const SLASHES =
  /\.([cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|cs|php|swift|mm?|[ch](pp|xx)?|cc|hh|dart|zig|sol|proto|prisma)$/i;
const HASHES = /\.(pyi?|rb|rake|sh|bash|zsh|fish|ps1|p[lm]|r|jl|nim|exs?|coffee|graphql|gql)$/i;
const DASHES = /\.(sql|lua|hs|elm)$/i;

// A string is matched so that no comment starts inside it. One that is not closed takes the rest of its line.
const STRING = /("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?)/.source;
const TOKENS: [path: RegExp, token: RegExp][] = [
  [SLASHES, new RegExp(`${STRING}|(?<![^\\s;,{)])(?:/\\*[^]*?(?:\\*/|$)|//(?!go:).*)`, 'g')],
  [HASHES, new RegExp(`${STRING}|(?<!\\S)#(?![!{]).*`, 'g')],
  [DASHES, new RegExp(`${STRING}|(?<!\\S)--(?!\\S).*`, 'g')],
];
const LONGEST_LINE = 2000;

/** By the hunks alone, for a saved patch and for languages that have no parser. */
export function changesOnlyComments({ path, hunks }: ChangedFile): boolean {
  const token = TOKENS.find(([extensions]) => extensions.test(path))?.[1];
  if (!token || !hunks?.length) return false;
  return hunks.every(
    (hunk) =>
      hunk.every((line) => line.text.length <= LONGEST_LINE) && codeIn(hunk, '-', token) === codeIn(hunk, '+', token),
  );
}

function codeIn(hunk: Hunk, side: '+' | '-', token: RegExp): string {
  const text = hunk.flatMap((line) => (line.kind === side || line.kind === ' ' ? line.text : [])).join('\n');
  // A hunk may start in the middle of a block comment.
  const opening = hunk[0]?.kind === ' ' && /^\s*\*([ /]|$)/.test(hunk[0].text) ? '/* ' : '';
  const lines = (opening + text).replace(token, '$1').split('\n');
  return lines.flatMap((line) => line.trimEnd() || []).join('\n');
}
