import { camelCase, pascalCase, snakeCase, split } from 'change-case';
import pluralize from 'pluralize';
import type { RemovedName } from '../../../model/migrations.js';

/** `line_2` gives `line2`. */
const DIGITS_JOIN = { mergeAmbiguousCharacters: true };

const USUAL_PAIRS = [
  /^\w+ ids?$/,
  /^(is|has) (active|admin|public|enabled|deleted|default|valid|open)$/,
  /^(created|updated|deleted|expires|start|end) (at|on|by|date|time)$/,
  /^(user|first|last|full|display|file|class|content|mime|event) (name|type|path|size)$/,
  /^(api|access|refresh|auth|session|public|private|secret) (key|token)$/,
  /^(base|image|status|error|total|user|ip) (url|code|message|count|agent|address)$/,
];

/** A name that much else has too: a single word, a key, a timestamp or a usual pair of words. */
export function isCommon(column: string): boolean {
  const words = wordsOf(column);
  return words.length < 2 || USUAL_PAIRS.some((pair) => pair.test(words.join(' ')));
}

/** The column as written and, where it was dropped, as a mapper would spell its property. */
export function spellingsOf({ column = '', renamedTo }: RemovedName): string[] {
  if (renamedTo || !column.includes('_')) return [column];
  return [column, camelCase(column, DIGITS_JOIN), pascalCase(column, DIGITS_JOIN)];
}

interface Model {
  /** Lower case and without underscores, to compare any spelling with. */
  key: string;
  /** As a class, and as a property of a client. */
  forms: string[];
}

/** What code may call a table's rows: `order_items` gives OrderItems and OrderItem. */
export function modelsOf({ table, path }: RemovedName): Model[] {
  const bare = table.replace(/^.*\./, '');
  // Django puts the app's name in front.
  const app = path.endsWith('.py') ? `${path.split('/').at(-3)}_` : undefined;
  const plural = app && bare.startsWith(app) ? bare.slice(app.length) : bare;
  const models = [plural, pluralize.singular(snakeCase(plural))].map((name) => pascalCase(name, DIGITS_JOIN));
  return [...new Set(models)].map((name) => ({ key: name.toLowerCase(), forms: [name, camelCase(name, DIGITS_JOIN)] }));
}

/** Tells whether an identifier stands for the table or one of its rows, as `users`, `User` and `current_user` do. */
export function tableMatcher(name: RemovedName): (identifier: string) => boolean {
  const keys = new Set([wordsOf(name.table.replace(/^.*\./, '')).join(''), ...modelsOf(name).map(({ key }) => key)]);
  return (identifier) => {
    const words = wordsOf(identifier);
    if (
      /^(model|entity|record|row|table|repo|repository)$/.test(words.at(-1) ?? '') &&
      keys.has(words.slice(0, -1).join(''))
    )
      return true;
    return (
      keys.has(words.join('')) ||
      (/^(current|new|old|existing|updated|db|the)$/.test(words[0] ?? '') && keys.has(words.slice(1).join('')))
    );
  };
}

function wordsOf(identifier: string): string[] {
  return split(identifier).map((word) => word.toLowerCase());
}
