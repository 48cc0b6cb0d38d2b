import { asText, isNode, type Node } from '../../code/data/values.js';
import type { Spec } from '../../code/openapi/load.js';
import { resolve } from '../../code/openapi/references.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { truncate } from '../../helpers/text.js';
import { excerpt } from '../text.js';
import { fading, type Item } from '../topic.js';

const LONGEST_EXAMPLE = 1500;

export function descriptionOf(node: Node, rank: number, most = 240): Item[] {
  const text = excerpt(asText(node.description) ?? '', most);
  return text ? [{ text: `# ${text}`, rank, isDetail: true }] : [];
}

/** A value of the field `name` as JSON. Many secrets are known only by the name that they are given to. */
export function showValue(name: string, value: unknown, most = LONGEST_EXAMPLE): string {
  const hide = (key: string, each: unknown) => {
    if (Array.isArray(each)) return each.map((element): unknown => hide(key, element));
    if (typeof each !== 'string') return each;
    const start = `${redactSecrets(key)}: "`;
    return redactSecrets(`${start}${redactSecrets(each)}"`)
      .slice(start.length)
      .replace(/"$/, '');
  };
  return truncate(JSON.stringify(value, (key, each) => hide(key || name, each)) ?? '', most);
}

/** Those of a media type, a parameter or a Swagger response. The longer an example, the sooner it is dropped. */
export function examplesOf(spec: Spec, node: Node, name: string, rank: number): Item[] {
  const named = Object.entries(isNode(node.examples) ? node.examples : {}).map(([label, value]): [string, unknown] => {
    const example = resolve(spec, value);
    return [` ${label}`, spec.isSwagger ? value : (example.value ?? example.externalValue ?? example.$ref ?? value)];
  });
  const all = node.example === undefined ? named : [['', node.example] as const, ...named];
  return all.map(([label, value], index) => {
    const text = `example${label}: ${showValue(name, value)}`;
    return { text, rank: fading(rank + text.length / 400, index * 8), isDetail: true };
  });
}
