import { asText, type Node } from '../spec/node.js';
import type { Comparison, Difference } from './difference.js';

const STABILITY = 'x-stability-level';
const LEVELS = ['draft', 'alpha', 'beta', 'stable'];

/** A draft or alpha operation promises nothing, so nothing in it can break. */
export function isUnstable(operation: Node): boolean {
  return levelOf(operation) < LEVELS.indexOf('beta');
}

/** Deprecating is how a removal is announced. Whether a sunset date has passed would depend on the clock. */
export function describeRemoval(subject: string, node: Node): Pick<Difference, 'breaking' | 'message'> {
  if (node.deprecated !== true) return { breaking: true, message: `${subject} was removed` };
  const sunset = sunsetOf(node);
  if (!sunset) return { breaking: false, message: `deprecated ${subject} was removed` };
  return { breaking: true, message: `${subject} was removed, though promised until ${sunset}` };
}

/** For an operation or a parameter. */
export function compareLifecycle(subject: string, before: Node, after: Node, { report }: Comparison): void {
  const say = (key: string, breaking: boolean, text: string) =>
    report({ site: { node: after, key }, area: 'operation', breaking, message: `${subject} ${text}` });
  const [wasDeprecated, isDeprecated] = [before.deprecated === true, after.deprecated === true];
  if (wasDeprecated !== isDeprecated)
    say('deprecated', false, isDeprecated ? 'was deprecated' : 'is no longer deprecated');

  const [promised, sunset] = [sunsetOf(before), sunsetOf(after)];
  if (wasDeprecated && isDeprecated && promised && promised !== sunset) {
    const text = sunset ? `moved its sunset date from ${promised} to ${sunset}` : `lost its sunset date ${promised}`;
    say('x-sunset', !sunset || sunset < promised, text);
  }
  const [from, to] = [levelOf(before), levelOf(after)];
  if (from !== to) say(STABILITY, to < from, `changed stability from ${LEVELS[from]} to ${LEVELS[to]}`);
}

function sunsetOf(node: Node): string | undefined {
  return /^\d{4}-\d\d-\d\d/.exec(asText(node['x-sunset']) ?? '')?.[0];
}

function levelOf(node: Node): number {
  const level = LEVELS.indexOf(asText(node[STABILITY]) ?? '');
  return level === -1 ? LEVELS.length - 1 : level;
}
