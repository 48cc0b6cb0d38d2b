import type { AlterTableCmd, ColumnDef, Constraint, Node, RangeVar, RenameStmt, TypeName } from 'libpg-query';
import { type Column, type ConstraintKind, isVolatile, type Operation, qualifiedName } from '../operation.js';

/** The operations of a statement that may alter, empty or drop a table; undefined for any other. */
export function readPostgresNode(node: Node): Operation[] | undefined {
  if ('AlterTableStmt' in node && node.AlterTableStmt.objtype === 'OBJECT_TABLE') {
    const { relation, cmds } = node.AlterTableStmt;
    return childrenOf(cmds, 'AlterTableCmd').flatMap((command) => readCommand(command, nameOf(relation)));
  }
  if ('RenameStmt' in node) return readRename(node.RenameStmt);
  if ('IndexStmt' in node) {
    const { relation, concurrent } = node.IndexStmt;
    return [{ action: 'add-index', table: nameOf(relation), blocking: !concurrent && relation?.inh === true }];
  }
  if ('DropStmt' in node && node.DropStmt.removeType === 'OBJECT_TABLE')
    return childrenOf(node.DropStmt.objects, 'List').map(({ items }) => ({
      action: 'drop-table',
      table: qualifiedName(stringsOf(items)),
    }));
  if ('TruncateStmt' in node)
    return childrenOf(node.TruncateStmt.relations, 'RangeVar').map((name) => ({
      action: 'truncate',
      table: nameOf(name),
    }));
  const writes = readWrites(node);
  return writes.length > 0 ? writes : undefined;
}

type Kind = Node extends infer Each ? (Each extends unknown ? keyof Each : never) : never;
type NodeOf<Name extends Kind> = Extract<Node, Record<Name, unknown>>[Name];

function childrenOf<Name extends Kind>(nodes: (Node | undefined)[] | undefined, kind: Name): NodeOf<Name>[] {
  return (nodes ?? []).flatMap((node) =>
    node && kind in node ? [(node as Extract<Node, Record<Name, unknown>>)[kind]] : [],
  );
}

function stringsOf(nodes: Node[] | undefined): string[] {
  return childrenOf(nodes, 'String').map(({ sval }) => sval ?? '');
}

function nameOf(relation: RangeVar | undefined): string {
  return qualifiedName([relation?.schemaname, relation?.relname]);
}

/** Updates and deletions, which a `WITH` clause may hold too. */
function readWrites(node: Node): Operation[] {
  const [update] = childrenOf([node], 'UpdateStmt');
  const [deletion] = childrenOf([node], 'DeleteStmt');
  const query = update ?? deletion ?? childrenOf([node], 'SelectStmt')[0] ?? childrenOf([node], 'InsertStmt')[0];
  const writes = childrenOf(query?.withClause?.ctes, 'CommonTableExpr').flatMap(({ ctequery }) =>
    ctequery ? readWrites(ctequery) : [],
  );
  if (deletion) writes.push({ action: 'delete', table: nameOf(deletion.relation), everyRow: !deletion.whereClause });
  if (update) {
    const columns = childrenOf(update.targetList, 'ResTarget').map(({ name }) => name ?? '');
    writes.push({ action: 'update', table: nameOf(update.relation), everyRow: !update.whereClause, columns });
  }
  return writes;
}

function readRename({
  renameType,
  relationType,
  relation,
  subname = '',
  newname: to = '',
}: RenameStmt): Operation[] | undefined {
  const table = nameOf(relation);
  if (renameType === 'OBJECT_TABLE')
    return [{ action: 'rename-table', table, to: qualifiedName([relation?.schemaname, to]) }];
  if (renameType !== 'OBJECT_COLUMN' || relationType !== 'OBJECT_TABLE') return undefined;
  return [{ action: 'rename-column', table, column: subname, to }];
}

function readCommand({ subtype, name: column = '', def }: AlterTableCmd, table: string): Operation[] {
  const [definition = {}] = childrenOf([def], 'ColumnDef');
  switch (subtype) {
    case 'AT_AddColumn': {
      const unique = childrenOf(definition.constraints, 'Constraint').filter(
        ({ contype }) => contype === 'CONSTR_UNIQUE',
      );
      return [
        { action: 'add-column', table, ...readColumn(definition) },
        ...unique.map((each) => readConstraint(each, table)),
      ];
    }
    case 'AT_DropColumn':
      return [{ action: 'drop-column', table, column }];
    case 'AT_AlterColumnType':
      return [
        {
          action: 'change-type',
          table,
          column,
          type: typeOf(definition.typeName),
          converts: !isBareColumn(definition.raw_default),
        },
      ];
    case 'AT_SetNotNull':
      return [{ action: 'set-not-null', table, column }];
    case 'AT_DropNotNull':
      return [{ action: 'drop-not-null', table, column }];
    case 'AT_ColumnDefault':
      return [{ action: 'alter-column', table, column, filled: def !== undefined }];
    case 'AT_SetTableSpace':
    case 'AT_SetLogged':
    case 'AT_SetUnLogged':
      return [{ action: 'rebuild', table, blocking: true }];
    case 'AT_AddConstraint':
      return childrenOf([def], 'Constraint').map((constraint) => readConstraint(constraint, table));
    case 'AT_ValidateConstraint':
      return [{ action: 'validate', table }];
    default:
      return [{ action: subtype === 'AT_DropConstraint' ? 'drop-constraint' : 'alter-table', table }];
  }
}

const CONSTRAINTS: Record<string, ConstraintKind> = {
  CONSTR_FOREIGN: 'foreign key',
  CONSTR_UNIQUE: 'unique constraint',
  CONSTR_PRIMARY: 'primary key',
  CONSTR_EXCLUSION: 'exclusion constraint',
};

function readConstraint(
  { contype = 'CONSTR_CHECK', skip_validation, indexname }: Constraint,
  table: string,
): Operation {
  return {
    action: 'add-constraint',
    table,
    kind: CONSTRAINTS[contype] ?? 'check',
    blocking: !skip_validation && !indexname,
  };
}

function readColumn({ colname: column = '', typeName, constraints }: ColumnDef): Column {
  const kinds = childrenOf(constraints, 'Constraint')
    .filter(({ raw_expr }) => !childrenOf([raw_expr], 'A_Const')[0]?.isnull)
    .map(({ contype }) => contype)
    .join();
  const type = typeOf(typeName);
  const filled = /DEFAULT|IDENTITY|GENERATED/.test(kinds) || /serial/.test(type);
  const computed = /serial/.test(type) || childrenOf(constraints, 'Constraint').some(isComputed);
  return { column, type, notNull: /NOTNULL|PRIMARY/.test(kinds), filled, computed };
}

function isComputed({ contype, generated_kind, raw_expr }: Constraint): boolean {
  if (contype === 'CONSTR_GENERATED') return generated_kind === 's';
  return contype === 'CONSTR_IDENTITY' || (contype === 'CONSTR_DEFAULT' && callsVolatile(raw_expr));
}

function callsVolatile(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const [call] = childrenOf([node as Node], 'FuncCall');
  return isVolatile(`${stringsOf(call?.funcname).at(-1)}(`) || Object.values(node).some(callsVolatile);
}

/** A USING clause that only names or casts the column converts nothing. */
function isBareColumn(using: Node | undefined): boolean {
  return !using || 'ColumnRef' in using || ('TypeCast' in using && isBareColumn(using.TypeCast.arg));
}

// The parser gives its internal names for the types of the SQL standard.
const WRITTEN_AS: Record<string, string> = {
  int2: 'smallint',
  int4: 'integer',
  int8: 'bigint',
  float4: 'real',
  float8: 'double precision',
  bool: 'boolean',
  bpchar: 'char',
};

function typeOf({ names, typmods, arrayBounds }: TypeName = {}): string {
  const [first, name = first ?? ''] = stringsOf(names);
  const sizes = childrenOf(typmods, 'A_Const').map(({ ival }) => ival?.ival ?? 0);
  const base = first === 'pg_catalog' ? (WRITTEN_AS[name] ?? name) : name;
  return `${base}${sizes.length > 0 ? `(${sizes})` : ''}${arrayBounds ? '[]' : ''}`;
}
