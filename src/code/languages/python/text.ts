import type { ModuleText } from '../../uses/modules/text.js';
import { hasWord } from '../../words.js';

const IMPORT = /^[ \t]*(?:from ([\w.]{1,300}) )?import (\([^()]{0,9000}\)|(?:[^\n\\]|\\\n){0,2000})/gm;
/** A keyword, the variables of a loop or a lambda, or the parameters of a function. */
const DECLARING = /\b(?:(?:def|class|as|global|nonlocal) |(?:for|lambda) \(?(?:\w+, )*|def \w+\((?:[^()]*,)?\s*\**)$/;

export const pythonText: ModuleText = {
  imports: (text) =>
    [...text.matchAll(IMPORT)].flatMap(([, from, list = '']) =>
      [...list.replace(/#.*/g, '').matchAll(/([\w.]+)(?: as (\w+))?/g)].map(([, name = '', alias]) =>
        from
          ? { specifier: from, name, local: alias ?? name }
          : { specifier: name, local: alias ?? name.split('.')[0] },
      ),
    ),
  declares: (before, after) => DECLARING.test(before) || /^(?:, [\w, ]+)?\)?(?:: [^=\n]+)? ?:?=[^=]/.test(after),
  seemsToExport: (text, name) =>
    new RegExp(`^(?:(?:async def|def|class|type) ${name}\\b|${name} ?[=:])`, 'm').test(text),
  makesGlobal: (text, name) => hasWord(text, `builtins.${name} =`),
  sharesNames: (text) => /\bimport \*|\b(globals|locals|vars)\(\)|\bexec\(/.test(text),
};
