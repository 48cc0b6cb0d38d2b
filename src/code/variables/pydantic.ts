import { field, lineOf, partsOf } from '../syntax/nodes.js';
import type { ParsedFile } from '../syntax/parse.js';
import type { VariableRead } from './index.js';

/** Each field of a `BaseSettings` class is a variable: `smtp_host: str` with `env_prefix="APP_"` reads APP_SMTP_HOST. */
export function readSettingsFields({ root }: ParsedFile): VariableRead[] {
  const prefixes = new Map([['BaseSettings', '']]);
  return root.descendantsOfType('class_definition').flatMap((definition) => {
    const bases = partsOf(field(definition, 'superclasses')).map(({ text }) => text.replace(/^[\w.]*\./, ''));
    const inherited = bases.map((base) => prefixes.get(base)).find((prefix) => prefix !== undefined);
    if (inherited === undefined) return [];
    const prefix = /\benv_prefix["']?\s*[=:]\s*["'](\w*)/.exec(definition.text)?.[1] ?? inherited;
    prefixes.set(field(definition, 'name')?.text ?? '', prefix);
    return partsOf(field(definition, 'body')).flatMap(({ firstNamedChild: assignment }) => {
      const [word, type, value] = ['left', 'type', 'right'].map((name) => field(assignment, name)?.text);
      if (!assignment || !word || !type || /^(?:_|model_config$)/.test(word) || type.startsWith('ClassVar')) return [];
      const alias = /\b(?:(?:validation_)?alias|env)\s*=\s*(?:AliasChoices\()?["'](\w+)/.exec(value ?? '')?.[1];
      const required = !value || (/^Field\(\s*(?:\.{3}|\w+\s*=|\))/.test(value) && !/\bdefault/.test(value));
      return { name: (alias ?? prefix + word).toUpperCase(), line: lineOf(assignment), required, isField: true };
    });
  });
}
