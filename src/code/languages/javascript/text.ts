import type { ModuleText, WrittenImport } from '../../uses/modules/text.js';
import { wordOffsets } from '../../words.js';

const IMPORT =
  /^[ \t]*(import|export)(?: type)?\s*([\w$\s,*]{0,200}?)(?:\{([^{}]{0,9000})\})?\s*\bfrom ?['"]([^'"\n]+)['"]/gm;
const REQUIRE =
  /\b(?:const|let|var) ([\w$]*)(?:\{([^{}]{0,9000})\})? = (?:require|await import)\(['"]([^'"\n]+)['"]\)/g;
const EXPORTED =
  /\bexport (?:(?:declare|abstract|async|const) )*(?:function\*?|class|interface|type|enum|namespace|const|let|var|\* as) \*?$|\bexports\.$/;
const IN_EXPORT_LIST = /\bexport(?:s =| type| const)? ?\{[^{}]*$/;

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
  declarers: /\b(?:const|let|var|function\*?|class|interface|type|enum|namespace|infer|import|async|static|get|set) $/,
  seemsToExport(text, name) {
    if (name === 'default' && /\bexport default\b|\bmodule\.exports\b/.test(text)) return true;
    return [...wordOffsets(text, name)].some((at) => {
      const isRenamed = text.startsWith(' as ', at + name.length);
      const before = (reach: number) => text.slice(Math.max(0, at - reach), at);
      return EXPORTED.test(before(60)) || (!isRenamed && IN_EXPORT_LIST.test(before(4000)));
    });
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
