import type { ModuleText } from '../../uses/modules/text.js';
import { hasWord } from '../../words.js';

const IMPORT = /^[ \t]*(?:from ([\w.]{1,300}) )?import (\([^()]{0,9000}\)|(?:[^\n\\]|\\\n){0,2000})/gm;

export const pythonText: ModuleText = {
  imports: (text) =>
    [...text.matchAll(IMPORT)].flatMap(([, from, list = '']) =>
      [...list.replace(/#.*/g, '').matchAll(/([\w.]+)(?: as (\w+))?/g)].map(([, name = '', alias]) =>
        from
          ? { specifier: from, name, local: alias ?? name }
          : { specifier: name, local: alias ?? name.split('.')[0] },
      ),
    ),
  declarers: /\b(?:def|class|as|for|lambda|global|nonlocal|type) $/,
  seemsToExport: (text, name) =>
    new RegExp(`^(?:(?:async def|def|class|type) ${name}\\b|${name} ?[=:])`, 'm').test(text),
  makesGlobal: (text, name) => hasWord(text, `builtins.${name} =`),
  sharesNames: (text) => /\bimport \*|\b(globals|locals|vars)\(\)|\bexec\(/.test(text),
};
