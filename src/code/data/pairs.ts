import type { Parsed } from './parser.js';

/** `export NAME="value"`. A quoted value may span lines, and a bare one ends at ` #`. */
const VARIABLE =
  /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*(?:"((?:[^"\\]|\\[\s\S])*)"|'([^']*)'|(.*?)(?:(?<=[ \t])#.*)?$)/gm;
/** `name = value`, `name: value` or `name value`. A backslash continues the line. */
const PROPERTY = /^[ \t]*(?![#!])((?:[^\s=:\\]|\\.)+)[ \t]*[=:]?[ \t]*((?:\\\r?\n|\\.|[^\\\r\n])*)/gm;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

type Pair = [name: string, value: string, offset: number];

export function parseEnv(text: string): Parsed {
  return parsedPairs(
    Array.from(text.matchAll(VARIABLE), ({ 1: name = '', 2: double, 3: single, 4: bare = '', index }) => [
      name,
      (double ?? single)?.replaceAll('\r\n', '\n') ?? bare.trim(),
      index,
    ]),
  );
}

export function parseProperties(text: string): Parsed {
  const plain = (escaped = '') =>
    escaped.replace(/\\(?:\r?\n[ \t]*|u([\da-f]{4})|(.))/gi, (_, code?: string, sign = '') =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[sign] ?? sign),
    );
  return parsedPairs(Array.from(text.matchAll(PROPERTY), (match) => [plain(match[1]), plain(match[2]), match.index]));
}

function parsedPairs(pairs: Pair[]): Parsed {
  return {
    documents: [Object.fromEntries(pairs)],
    visitEntries: (visit) => void pairs.some(([name, , offset]) => visit([name], offset, 0)),
  };
}
