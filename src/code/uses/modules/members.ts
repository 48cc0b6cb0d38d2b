import type { Node } from 'web-tree-sitter';
import { findKeyMentions, readLiteral } from '../../languages/javascript/literals.js';
import { definitionAround, outlineOf } from '../../syntax/outline.js';
import { followType } from '../flow/types.js';
import { followValue, startFlow } from '../flow/values.js';
import { accessAt, namesOf } from '../names.js';
import type { Target, Use } from '../use.js';

/** The uses of a type's members that one mention of it shows. Other names that lead to the type go to `carriers`. */
export function followMembers<Of extends Target>({ target, file, node, role, dangling }: Use<Of>, carriers: Of[]) {
  const { members = [], carrier: { route = [], isType = true } = {} } = target;
  if (dangling || role === 'import' || members.length === 0) return [];
  const flow = startFlow(namesOf(file), members);
  if (isType) followType(node, route, flow);
  if (role === 'use') followValue(node, route, flow);
  for (const { name, ...carrier } of flow.carriers)
    carriers.push({ ...target, path: file.path, name, importedAs: outlineOf(file).importedAs(name), carrier });

  const keysOf = (value: Node): [string, Node][] => {
    if (value.type === 'object_pattern') return [...(readLiteral(value)?.keys ?? [])];
    const access = value.parent && flow.names.dialect.accessOf(value.parent);
    return access?.object.id === value.id ? [[access.member.text, access.member]] : findKeyMentions(value);
  };
  return flow.values
    .flatMap(keysOf)
    .filter(([name]) => members.includes(name))
    .map(([, key]): Use<Of> => ({ target, file, node: key, role: 'member' }));
}

/** It stands after a dot, and not in another class that has its own member of that name. */
export function mayBeMember({ target, file, node }: Use): boolean {
  const access = accessAt(file, node);
  if (!access || !/^(this|self|cls)$/.test(access.object.text)) return !!access;
  const owner = definitionAround(file, node, ({ kind }) => kind === 'class')?.name;
  const isTarget = owner === target.name && file.path === target.path;
  return isTarget || !outlineOf(file).definitions.some(({ name }) => name === `${owner}.${node.text}`);
}
