import type { ModuleText, WrittenImport } from '../../uses/modules/text.js';
import { hasWord, wordOffsets } from '../../words.js';

const IMPORT =
  /^[ \t]*(import|export)(?: type)?\s*([\w$\s,*]{0,200}?)(?:\{([^{}]{0,9000})\})?\s*\bfrom ?['"]([^'"\n]+)['"]/gm;
const REQUIRE =
  /\b(?:const|let|var) ([\w$]*)(?:\{([^{}]{0,9000})\})? = (?:require|await import)\(['"]([^'"\n]+)['"]\)/g;
const EXPORTED =
  /\bexport (?:(?:declare|abstract|async|const) )*(?:function\*?|class|interface|type|enum|namespace|const|let|var|\* as) \*?$|\bexports\.$/;
const IN_EXPORT_LIST = /\bexport(?:s =| type| const)? ?\{[^{}]*$/;
const KEYWORD =
  /\b(?:const|let|var|function\*?|class|interface|type|enum|namespace|infer|import|async|static|get|set) $/;
/** `name:`, `name =`, `name =>` and `name(…) {`. */
const KEY_OR_METHOD = /^(?:\??:| ?=[^=]|\([^()]*\)(?:: [^;\n]*)? \{)/;
/** A destructuring pattern, or the parameters of a `function` or a `catch`. */
const IN_LIST = /\b(?:(?:const|let|var) [{[][^=;]*|(?:function\b[^()]*|catch )\([^()]*)$/;
const BEFORE_ARROW = /^[^()]*\)(?:: [^=\n]*)? =>/;
const DECLARATIONS = ['const', 'let', 'var', 'function', 'class', 'interface', 'type', 'enum', 'namespace'];
/** Of tools that add imports as they build. */
const AUTO_IMPORTS = ['nuxt.config.ts', 'nuxt.config.js', 'nitro.config.ts', 'wxt.config.ts', 'auto-imports.d.ts'];

export const javascriptText: ModuleText = {
  imports: (text) => [
    ...[...text.matchAll(IMPORT)].flatMap(([, keyword, head = '', list, specifier = '']) => [
      ...head.split(',').flatMap((part): WrittenImport[] => {
        const local = /[\w$]+(?=\s*$)/.exec(part)?.[0];
        return local ? [{ specifier, local, name: part.includes('*') ? undefined : 'default' }] : [];
      }),
      ...readList(list, specifier).map((each) => (keyword === 'export' ? { ...each, local: undefined } : each)),
    ]),
    ...[...text.matchAll(REQUIRE)].flatMap(([, local, list, specifier = '']) =>
      local ? [{ specifier, local }] : readList(list, specifier),
    ),
  ],
  declares: (before, after) =>
    KEYWORD.test(before.slice(-12)) ||
    KEY_OR_METHOD.test(after) ||
    (/[(,{[.]\s*$|: $/.test(before) && /^\s*[,)}\]]/.test(after) && (IN_LIST.test(before) || BEFORE_ARROW.test(after))),
  seemsToExport(text, name) {
    if (name === 'default' && /\bexport default\b|\bmodule\.exports\b/.test(text)) return true;
    return [...wordOffsets(text, name)].some((at) => {
      const isRenamed = text.startsWith(' as ', at + name.length);
      const before = (reach: number) => text.slice(Math.max(0, at - reach), at);
      return EXPORTED.test(before(60)) || (!isRenamed && IN_EXPORT_LIST.test(before(4000)));
    });
  },
  makesGlobal(text, name, path) {
    const isAmbient =
      hasWord(text, 'declare global') || (path.endsWith('.d.ts') && !/^(import|export) (?!as )/m.test(text));
    const declarations = isAmbient ? DECLARATIONS.map((keyword) => `${keyword} ${name}`) : [];
    const assignments = ['window', 'global', 'globalThis'].map((owner) => `${owner}.${name} =`);
    return [...declarations, ...assignments, `export as namespace ${name}`].some((each) => hasWord(text, each));
  },
  sharesNames(text, path, files) {
    const isClassicScript = /\.c?js$/.test(path) && !/^[ \t]*(import|export)\b|\brequire\(|\bexports\b/m.test(text);
    return isClassicScript || path.endsWith('.d.ts') || AUTO_IMPORTS.some((name) => files.named(name).length > 0);
  },
};

function readList(list = '', specifier: string): WrittenImport[] {
  return list
    .replace(/\/\/.*/g, '')
    .split(',')
    .flatMap((part) => {
      const [, name, local = name] = /^\s*(?:type )?([\w$]+)(?:(?: as |: ?)([\w$]+))?/.exec(part) ?? [];
      return name ? [{ specifier, name, local }] : [];
    });
}
