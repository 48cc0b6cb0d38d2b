const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|[\w$.+-]+|\S/g;

/** A whole module that does nothing but export one object, with its tokens joined by spaces. */
const PLAIN_MODULE =
  /^(?:"use strict" ;? ?)?(?:import [^"]+"[^"]*" (?:; )?)*(?:export default|module\.exports =|const \w+ (?:: \w+ )?=) $/;
const ENDING = /^(?:(?:satisfies|as) \w+ ?)?(?:; ?)?(?:(?:export default|module\.exports =) \w+ ?;?)?$/;

/** Reads JSON with comments, or a JavaScript or TypeScript module that only exports an object literal. Runs nothing. */
export function parseLiteral(text: string): unknown {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token)).map(requote);
  const start = tokens.findIndex(
    (token, index) => token === '{' && [undefined, '=', 'default'].includes(tokens[index - 1]),
  );
  const end = tokens.lastIndexOf('}') + 1;
  if (start < 0 || (start > 0 && !PLAIN_MODULE.test(`${tokens.slice(0, start).join(' ')} `))) return undefined;
  if (!ENDING.test(tokens.slice(end).join(' '))) return undefined;
  const json = tokens.slice(start, end).map((token, index, all) => {
    if (token === ',' && (all[index + 1] === '}' || all[index + 1] === ']')) return '';
    return /^[A-Za-z_$]/.test(token) && !/^(true|false|null)$/.test(token) ? `"${token}"` : token;
  });
  try {
    return JSON.parse(json.join(' '));
  } catch {
    return undefined;
  }
}

function requote(token: string): string {
  return token.startsWith("'") ? JSON.stringify(token.slice(1, -1)) : token;
}
