import type { CallChange, CallShape, Field, Incompatibility, Parameter } from '../../model/symbols.js';
import type { Snapshot } from './snapshot.js';

type ShapeChange = Pick<Incompatibility, 'breach' | 'mayBeInherited' | 'isPrivate'>;

/** How a symbol that is still there stopped accepting what its users may pass or read. */
export function findShapeChanges(old: Snapshot, now: Snapshot): ShapeChange[] {
  const changes = old.calls && now.calls ? compareCalls(old.calls, now.calls) : [];
  // `var ErrGone = errors.New("gone")` holds a value, but `var Now = time.Now` may have been a function all along.
  const heldValue =
    old.kind === 'constant' && old.path.endsWith('.go') && !/\bfunc\b|Func\b|= [\w.]*[a-zA-Z]\w*$/.test(old.text);
  if (heldValue && now.kind === 'function') return [{ breach: { type: 'became-function' } }];
  if (!old.members || !now.members) return changes;
  const [was, is] = [old.members.fields, now.members.fields];
  if (now.members.inherits === '') return [...changes, ...compareFields(was, is)];
  const optional = (fields: Field[]) => fields.map(({ name }) => ({ name, required: false }));
  const losses = compareFields(was, optional(is)).map((loss) => ({ ...loss, mayBeInherited: true }));
  return [...changes, ...compareFields(was, [...optional(was), ...is]), ...losses];
}

function compareCalls(before: CallShape[], after: CallShape[]): ShapeChange[] {
  const table = before.map((old) => after.map((now) => findCallChange(old, now)));
  const change = table.find((each) => each.every(Boolean))?.[0];
  const changes: ShapeChange[] = change ? [{ breach: { type: 'call', change, before, after } }] : [];
  if (before.length > 1 || after.length > 1) return changes;
  for (const [argument, { fields }] of before[0]?.parameters.entries() ?? []) {
    const newFields = after[0]?.parameters[argument]?.fields;
    if (fields && newFields) changes.push(...compareFields(fields, newFields, argument));
  }
  return changes;
}

function findCallChange(old: CallShape, now: CallShape): CallChange | undefined {
  const [was, is] = [old.parameters, now.parameters];
  const named = (list: Parameter[], { name }: Parameter) => list.find((each) => each.name === name);
  const takes = (list: Parameter[], passing: Parameter['passing']) => list.some((each) => each.passing === passing);
  const positional = (list: Parameter[]) =>
    list.filter(({ passing }) => passing === 'position' || passing === 'either');
  const least = (list: Parameter[]) => positional(list).findLastIndex((each) => each.required) + 1;

  const demanded = is.filter((each) => each.required && !named(was, each)?.required);
  if (least(is) > least(was) || demanded.some((each) => each.passing === 'keyword')) {
    return demanded.length > 0
      ? { type: 'requires', names: namesOf(demanded) }
      : { type: 'requires-count', count: least(is) };
  }
  const dropped = was.filter((each) => !named(is, each));
  const byKeyword = dropped.filter(({ passing }) => passing === 'either' || passing === 'keyword');
  const fewer = !takes(is, 'rest') && (positional(is).length < positional(was).length || takes(was, 'rest'));
  if (fewer && dropped.length === 0) return { type: 'positions', count: positional(is).length };
  if (fewer) return { type: 'drops', names: namesOf(dropped) };
  if (byKeyword.length > 0 && !takes(is, 'keywords')) return { type: 'drops', names: namesOf(byKeyword) };
  if (takes(was, 'keywords') && !takes(is, 'keywords')) return { type: 'drops-keywords' };
  if (old.results && old.results !== now.results) return { type: 'results', count: now.results ?? 0 };
  return undefined;
}

function compareFields(before: Field[], after: Field[], argument?: number): ShapeChange[] {
  const was = new Map(before.map((each) => [each.name, each]));
  const is = new Set(after.map(({ name }) => name));
  const required = after.filter((each) => each.required && !was.get(each.name)?.required);
  const removed = [...was.values()].filter(({ name }) => !is.has(name));
  if (removed.length + required.length === 0) return [];
  const formerlyRequired = namesOf(before.filter((each) => each.required));
  const breach = { required: namesOf(required), formerlyRequired, removed: namesOf(removed), argument };
  const hidden = namesOf(before.filter((each) => each.isPrivate));
  const isPrivate = required.length === 0 && breach.removed.every((name) => hidden.includes(name));
  return [{ breach: { type: 'fields', ...breach }, isPrivate }];
}

function namesOf(items: { name: string }[]): string[] {
  return items.map(({ name }) => name);
}
