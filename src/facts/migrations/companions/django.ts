import type { Node } from 'web-tree-sitter';
import type { ParsedFile } from '../../../code/syntax/parse.js';
import { findChains } from '../code/chains.js';
import { readField } from '../code/django.js';
import { type Declared, signatureOf } from './model.js';

const FIELD = /Field$|ForeignKey$/;
const HAS_NO_TABLE = /\b(abstract|proxy) *= *True\b|\bmanaged *= *False\b|\bapp_label *=/;

/** What the classes of a Django app's models ask of the database. */
export function readDjangoModels(app: string, { path, root }: ParsedFile): Declared[] {
  const classes = root.namedChildren.map((node) => node.childForFieldName('definition') ?? node);
  return classes.flatMap((node): Declared[] => {
    const [model, body] = [node.childForFieldName('name')?.text, node.childForFieldName('body')];
    if (node.type !== 'class_definition' || !model || !body) return [];
    const bases = node.childForFieldName('superclasses')?.text.replace(/\s/g, '') ?? '';
    const table = `${app}_${model}`.toLowerCase();
    const hasTable = !HAS_NO_TABLE.test(body.text);
    const fields = body.namedChildren.flatMap((statement): Declared[] => {
      const { name, field } = readAssignment(statement);
      if (!name || !field || !FIELD.test(field.name) || field.name === 'GenericForeignKey') return [];
      const column = readField(name, field);
      // An argument that is computed, such as a constant's name, may stand for the same value as before.
      const isComputed = ['max_length', 'max_digits', 'decimal_places', 'null', 'db_column'].some((key) =>
        field.options.get(key)?.text.startsWith('${'),
      );
      const signature = isComputed ? '' : signatureOf(column);
      const place = { path, line: statement.startPosition.row + 1 };
      return [{ kind: 'column', table, name, label: `${model}.${name}`, signature, notNull: column.notNull, ...place }];
    });
    const isDoubtful = !hasTable || !/\bmodels\.Model\b/.test(bases);
    const line = node.startPosition.row + 1;
    return [{ kind: 'table', table, name: '', label: model, signature: bases, isDoubtful, path, line }, ...fields];
  });
}

function readAssignment({ firstNamedChild: assignment }: Node) {
  const value = assignment?.type === 'assignment' ? assignment.childForFieldName('right') : null;
  const field = value?.type === 'call' ? findChains(value, /^$/)[0]?.calls.at(-1) : undefined;
  return { name: assignment?.childForFieldName('left')?.text, field };
}
