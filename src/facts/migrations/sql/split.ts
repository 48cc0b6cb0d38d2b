import type { Token } from './tokens.js';

export type StatementTokens = [Token, ...Token[]];

const ROUTINES = new Set(['TRIGGER', 'FUNCTION', 'PROCEDURE', 'EVENT']);
const SELF_CLOSING = new Set(['IF', 'LOOP', 'WHILE', 'REPEAT']);

/** Cuts at semicolons, except for those inside a routine or a rule, which run later or never. */
export function splitStatements(tokens: Token[]): StatementTokens[] {
  const statements: StatementTokens[] = [];
  let current: StatementTokens | undefined;
  let defines: string | undefined;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const { key } = token;
    if (token.kind === 'break' || (key === ';' && depth <= 0)) {
      [current, defines, depth] = [undefined, undefined, 0];
      continue;
    }
    if (current) current.push(token);
    else {
      current = [token];
      statements.push(current);
    }
    if (current[0].key !== 'CREATE') continue;
    if (!defines && (ROUTINES.has(key) || ['RULE', 'TABLE', 'VIEW', 'INDEX', 'TYPE'].includes(key))) defines = key;
    else if (defines === 'RULE') depth += Number(key === '(') - Number(key === ')');
    else if (defines && ROUTINES.has(defines) && tokens[index - 1]?.key !== '.') {
      if (key === 'BEGIN' || (key === 'CASE' && tokens[index - 1]?.key !== 'END')) depth++;
      if (key === 'END' && !SELF_CLOSING.has(tokens[index + 1]?.key ?? '')) depth--;
    }
  }
  return statements;
}

const BLOCK_OPENERS = new Set(['BEGIN', 'THEN', 'ELSE', 'LOOP']);
const VERBS = new Set(['ALTER', 'CREATE', 'DROP', 'TRUNCATE', 'UPDATE', 'DELETE', 'INSERT', 'WITH']);

/** A statement of a procedural block without the `BEGIN` or `IF … THEN` before it; undefined if it is no SQL. */
export function withoutControlFlow(tokens: Token[]): StatementTokens | undefined {
  const start = tokens.findIndex(
    ({ key }, index) => VERBS.has(key) && (index === 0 || BLOCK_OPENERS.has(tokens[index - 1]?.key ?? '')),
  );
  return start === -1 ? undefined : (tokens.slice(start) as StatementTokens);
}
