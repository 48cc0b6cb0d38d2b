import type { Breach, CallShape, Field, Parameter } from '../../model/symbols.js';
import { counted, shortList } from '../../model/text.js';
import type { Snapshot } from './snapshot.js';

export interface ShapeChange {
  fate: string;
  breach: Breach;
  mayBeInherited?: boolean;
}

/** How a symbol that is still there stopped accepting what its users may pass or read. */
export function findShapeChanges(old: Snapshot, now: Snapshot): ShapeChange[] {
  const changes = old.calls && now.calls ? compareCalls(old.calls, now.calls) : [];
  if (!old.members || !now.members) return changes;
  const [was, is] = [old.members.fields, now.members.fields];
  if (now.members.inherits === '') return [...changes, ...compareFields(was, is)];
  const optional = (fields: Field[]) => fields.map(({ name }) => ({ name, required: false }));
  const losses = compareFields(was, optional(is)).map((loss) => ({ ...loss, mayBeInherited: true }));
  return [...changes, ...compareFields(was, [...optional(was), ...is]), ...losses];
}

function compareCalls(before: CallShape[], after: CallShape[]): ShapeChange[] {
  const fates = before.map((old) => after.map((now) => describeCallChange(old, now)));
  const fate = fates.find((each) => each.every(Boolean))?.[0];
  const changes: ShapeChange[] = fate ? [{ fate, breach: { type: 'call', before, after } }] : [];
  if (before.length > 1 || after.length > 1) return changes;
  for (const [argument, { fields }] of before[0]?.parameters.entries() ?? []) {
    const newFields = after[0]?.parameters[argument]?.fields;
    if (fields && newFields) changes.push(...compareFields(fields, newFields, argument));
  }
  return changes;
}

function describeCallChange(old: CallShape, now: CallShape): string | undefined {
  const [was, is] = [old.parameters, now.parameters];
  const named = (list: Parameter[], { name }: Parameter) => list.find((each) => each.name === name);
  const takes = (list: Parameter[], passing: Parameter['passing']) => list.some((each) => each.passing === passing);
  const positional = (list: Parameter[]) =>
    list.filter(({ passing }) => passing === 'position' || passing === 'either');
  const least = (list: Parameter[]) => positional(list).findLastIndex((each) => each.required) + 1;

  const demanded = is.filter((each) => each.required && !named(was, each)?.required);
  if (least(is) > least(was) || demanded.some((each) => each.passing === 'keyword')) {
    const names = demanded.length > 0 ? quote(demanded) : counted(least(is), 'argument');
    return `now requires ${names}`;
  }
  const dropped = was.filter((each) => !named(is, each));
  const byKeyword = dropped.filter(({ passing }) => passing === 'either' || passing === 'keyword');
  const fewer = !takes(is, 'rest') && (positional(is).length < positional(was).length || takes(was, 'rest'));
  if (fewer && dropped.length === 0) return `now takes only ${counted(positional(is).length, 'argument')} by position`;
  if (fewer) return `no longer takes ${quote(dropped)}`;
  if (byKeyword.length > 0 && !takes(is, 'keywords')) return `no longer takes ${quote(byKeyword)}`;
  if (takes(was, 'keywords') && !takes(is, 'keywords')) return 'no longer takes other keywords';
  if (old.results && old.results !== now.results) return `now returns ${counted(now.results ?? 0, 'value')}`;
  return undefined;
}

function compareFields(before: Field[], after: Field[], argument?: number): ShapeChange[] {
  const was = new Map(before.map((each) => [each.name, each]));
  const is = new Set(after.map(({ name }) => name));
  const required = after.filter((each) => each.required && !was.get(each.name)?.required);
  const removed = [...was.values()].filter(({ name }) => !is.has(name));
  const fates = [
    ...(removed.length > 0 ? [`no longer ${argument === undefined ? 'has' : 'takes'} ${quote(removed)}`] : []),
    ...(required.length > 0 ? [`now requires ${quote(required)}`] : []),
  ];
  if (fates.length === 0) return [];
  const names = (fields: Field[]) => fields.map(({ name }) => name);
  const formerlyRequired = names(before.filter((each) => each.required));
  const breach = { required: names(required), formerlyRequired, removed: names(removed), argument };
  return [{ fate: fates.join(' and '), breach: { type: 'fields', ...breach } }];
}

function quote(items: { name: string }[]): string {
  return shortList(items.map(({ name }) => `\`${name}\``));
}
