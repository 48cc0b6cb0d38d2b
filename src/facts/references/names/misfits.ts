import type { Node } from 'web-tree-sitter';
import type { Call, Literal } from '../../../code/uses/dialect.js';
import type { Names } from '../../../code/uses/names.js';
import type { Breach, CallShape, Parameter } from '../../../model/symbols.js';

/** Whether the callee is called in a way that suited the old signature and does not suit the new one. */
export function breaksCall(
  { dialect, file }: Names,
  callee: Node,
  { before, after }: Extract<Breach, { type: 'call' }>,
): boolean {
  const call = dialect.callOf(callee);
  if (/\.[cm]?jsx?$/i.test(file.path) && onlyDropsLast(before, after)) return false;
  return !!call && before.some((shape) => fits(call, shape)) && !after.some((shape) => fits(call, shape));
}

/** Where a literal holds a removed field, or lacks a newly required one. */
export function findMisfits(
  { node, keys, spreads, mayHoldMore }: Literal,
  { required, removed }: Extract<Breach, { type: 'fields' }>,
): Node[] {
  const lacksOne = !spreads && required.some((name) => !keys.has(name));
  const leftovers = mayHoldMore ? [] : removed.flatMap((name) => keys.get(name) ?? []);
  return leftovers.length === 0 && lacksOne ? [node] : leftovers;
}

/** Plain JavaScript ignores arguments that are left over. */
function onlyDropsLast([old]: CallShape[], [now]: CallShape[]): boolean {
  const isKept = ({ name, required }: Parameter, index: number) =>
    old?.parameters[index]?.name === name && (!required || old.parameters[index].required);
  return now?.parameters.every(isKept) ?? false;
}

function fits({ positional, keywords, spreads, results }: Call, shape: CallShape): boolean {
  const { parameters } = shape;
  const takes = (passing: string) => parameters.some((each) => each.passing === passing);
  const places = parameters.filter(({ passing }) => passing === 'position' || passing === 'either');
  const filled = new Set(spreads ? [] : places.slice(0, positional.length));
  for (const keyword of keywords) {
    const parameter = parameters.find(
      ({ name, passing }) => name === keyword && (passing === 'either' || passing === 'keyword'),
    );
    if (parameter ? filled.has(parameter) : !takes('keywords')) return false;
    if (parameter) filled.add(parameter);
  }
  if (results !== undefined && shape.results !== undefined && results !== shape.results) return false;
  if (spreads) return true;
  return (
    (positional.length <= places.length || takes('rest')) &&
    parameters.every((each) => !each.required || filled.has(each))
  );
}
