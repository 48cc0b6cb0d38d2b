import { asText, type Node } from '../../../code/data/values.js';
import { quote } from '../quote.js';
import type { Comparison, Difference } from './difference.js';

const STABILITY = 'x-stability-level';
const LEVELS = ['draft', 'alpha', 'beta', 'stable'];
const DATE = /^\d{4}-\d\d-\d\d/;

/** A draft or alpha operation promises nothing, so nothing in it can break. */
export function isUnstable(operation: Node): boolean {
  return ['draft', 'alpha'].includes(stabilityOf(operation));
}

/** Deprecating is how a removal is announced. Whether a sunset date has passed would depend on the clock. */
export function describeRemoval(subject: string, node: Node): Pick<Difference, 'breaking' | 'detail'> {
  if (node.deprecated !== true) return { breaking: true, detail: `${subject} was removed` };
  const sunset = sunsetOf(node);
  if (!sunset) return { breaking: false, detail: `deprecated ${subject} was removed` };
  return { breaking: true, detail: `${subject} was removed; it was promised until ${quote(sunset)}` };
}

/** For an operation or a parameter. A date or level that cannot be ordered is taken to promise less. */
export function compareLifecycle(subject: string, before: Node, after: Node, { report }: Comparison): void {
  const say = (key: string, breaking: boolean, text: string, action?: Difference['action']) =>
    report({ site: { node: after, key }, area: 'operation', action, breaking, detail: `${subject} ${text}` });
  const [wasDeprecated, isDeprecated] = [before.deprecated === true, after.deprecated === true];
  if (wasDeprecated !== isDeprecated) {
    const action = isDeprecated && subject === 'operation' ? 'deprecated' : 'changed';
    say('deprecated', false, isDeprecated ? 'was deprecated' : 'is no longer deprecated', action);
  }

  const [promised, sunset] = [sunsetOf(before), sunsetOf(after)];
  if (wasDeprecated && isDeprecated && promised && promised !== sunset) {
    const isLater = DATE.test(promised) && DATE.test(sunset) && sunset > promised;
    say('x-sunset', !isLater, `changed its sunset date from ${quote(promised)} to ${sunset ? quote(sunset) : 'none'}`);
  }
  const [from, to] = [stabilityOf(before), stabilityOf(after)];
  if (from !== to) {
    const isHigher = LEVELS.includes(from) && LEVELS.indexOf(to) > LEVELS.indexOf(from);
    say(STABILITY, !isHigher, `changed stability from ${quote(from)} to ${quote(to)}`);
  }
}

function sunsetOf(node: Node): string {
  const written = asText(node['x-sunset']) ?? '';
  return DATE.exec(written)?.[0] ?? written;
}

function stabilityOf(node: Node): string {
  return asText(node[STABILITY]) ?? 'stable';
}
