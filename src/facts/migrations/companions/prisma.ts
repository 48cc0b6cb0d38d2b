import { lex } from '../../../code/lexer.js';
import type { Source } from '../../../code/source.js';
import type { Declared } from './model.js';

const BLOCK = /^[ \t]*(model|enum)\s+(\w+)\s*\{([\s\S]*?)^[ \t]*\}/gm;
const MEMBER = /^[ \t]*(@@)?(\w+)(.*)/gm;
const ATTRIBUTE = /@([\w.]+)(\((?:"(?:[^"\\]|\\.)*"|[^()"]|\((?:"(?:[^"\\]|\\.)*"|[^()"])*\))*\))?/g;
/** What the client does, and the native types that Postgres gets anyway. */
const CLIENT_SIDE = /^@(updatedAt|ignore|map\(|default\((cuid|uuid|nanoid|ulid)\()/;
const USUAL_ON_POSTGRES = [
  '@db.Text',
  '@db.Integer',
  '@db.Boolean',
  '@db.JsonB',
  '@db.Timestamp(3)',
  '@db.DoublePrecision',
];

interface Block {
  keyword: string;
  name: string;
  table: string;
  path: string;
  line: number;
  members: { isOfBlock: boolean; name: string; rest: string; line: number }[];
}

/** What the files of one Prisma schema ask of the database. */
export function readPrismaModels(sources: Source[], provider: string): Declared[] {
  const blocks = sources.flatMap(readBlocks);
  const byName = new Map(blocks.map((block) => [block.name, block]));
  const hasForeignKeys = !sources.some(({ text }) => /relationMode\s*=\s*"prisma"/.test(text));
  return blocks.flatMap((block): Declared[] => {
    const { keyword, table, path, members } = block;
    const columns = new Map(members.map(({ name, rest }) => [name, mappedName(rest) ?? name]));
    const columnsIn = (list = '') =>
      (list.replace(/\([^()]*\)/g, '').match(/\w+/g) ?? []).map((name) => columns.get(name) ?? name);
    const own = members.flatMap(({ isOfBlock, name, rest, line }): Declared[] => {
      const column = columns.get(name) ?? name;
      const base = { kind: 'other', table, path, line, label: `${block.name}.${name}`, signature: '' } as const;
      if (keyword === 'enum')
        return isOfBlock || provider === 'sqlite' ? [] : [{ ...base, name: column, trace: `'${column}'` }];
      if (isOfBlock) {
        const list = /\[(.*?)\]/.exec(rest)?.[1];
        const suffix = { index: 'idx', unique: 'key', id: 'pkey' }[name];
        const trace = [table, ...(name === 'id' ? [] : columnsIn(list)), suffix].join('_');
        return typeof suffix === 'string'
          ? [{ ...base, name: `${trace} ${columnsIn(list)}`, label: `@@${name}([${list}]) of ${block.name}`, trace }]
          : [];
      }
      const [, type = '', modifier = ''] = /^\s+(\w+)(?:\(.*?\))?(\?|\[\])?/.exec(rest) ?? [];
      const target = byName.get(type);
      if (target?.keyword === 'model') {
        const keys = columnsIn(/fields:\s*\[(.*?)\]/.exec(rest)?.[1]);
        const onDelete = /onDelete:\s*(\w+)/.exec(rest)?.[1] ?? (modifier ? 'SetNull' : 'Restrict');
        const trace = [table, ...keys, 'fkey'].join('_');
        return keys.length > 0 && hasForeignKeys
          ? [{ ...base, name: trace, signature: `${target.table} ${onDelete}`, trace }]
          : [];
      }
      const attributes = Array.from(rest.matchAll(ATTRIBUTE), ([text]) => text.replace(/\s|\(\)$/g, '')).filter(
        (text) => !CLIENT_SIDE.test(text) && !(provider === 'postgresql' && USUAL_ON_POSTGRES.includes(text)),
      );
      const trace = `${table}_${column}_key`;
      const unique = attributes.some((text) => text.startsWith('@unique'))
        ? [{ ...base, name: `${trace} ${column}`, label: `@unique of ${base.label}`, trace }]
        : [];
      const signature = [
        target?.table ?? type,
        modifier === '[]',
        ...attributes.filter((text) => !text.startsWith('@unique')).sort(),
      ].join(' ');
      return [{ ...base, kind: 'column', name: column, signature, notNull: modifier === '' }, ...unique];
    });
    if (keyword === 'enum') return own;
    return [{ kind: 'table', table, name: '', label: block.name, signature: '', path, line: block.line }, ...own];
  });
}

function readBlocks({ path, text, lineAt }: Source): Block[] {
  const code = lex(path, text).without('comment');
  return Array.from(code.matchAll(BLOCK), ({ 0: all, 1: keyword = '', 2: name = '', 3: body = '', index }) => {
    const start = index + all.indexOf('{') + 1;
    const members = Array.from(body.matchAll(MEMBER), (match) => ({
      isOfBlock: match[1] !== undefined,
      name: match[2] ?? '',
      rest: match[3] ?? '',
      line: lineAt(start + match.index),
    }));
    const mapping = members.find((member) => member.isOfBlock && member.name === 'map');
    return { keyword, name, table: mappedName(`@map${mapping?.rest}`) ?? name, path, line: lineAt(index), members };
  });
}

function mappedName(attributes: string): string | undefined {
  return /@map\(\s*(?:name:\s*)?"([^"]*)"/.exec(attributes)?.[1];
}
