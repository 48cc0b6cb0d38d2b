import { asList, asNode, asText, entryOf, type Node } from '../../../code/data/values.js';
import type { Media } from '../../../code/openapi/describe.js';
import type { Spec } from '../../../code/openapi/load.js';
import { partOf } from '../../../code/openapi/part.js';
import { resolve } from '../../../code/openapi/references.js';
import { quote } from '../quote.js';
import type { Usage } from '../schema/pair.js';
import type { Comparison } from './difference.js';

/** A request body or a response. */
interface Message {
  content: Media[];
  node: Node;
}

export function compareContent(
  scope: string,
  [before, after]: [Message, Message],
  usage: Omit<Usage, 'encoding'>,
  comparison: Comparison,
): void {
  const area = usage.clientWrites ? 'request' : 'response';
  const say = (node: Node, key: string, breaking: boolean, text: string) =>
    comparison.report({ site: { node, key }, area, breaking, detail: `${scope} ${text}`, cause: text });

  const matched = new Set<Media>();
  for (const old of before.content) {
    const now = counterpartOf(old, after.content, usage.clientWrites);
    if (!now) {
      say(after.node, 'content', true, old.type ? `lost the media type ${quote(old.type)}` : 'lost its content');
      continue;
    }
    matched.add(now);
    if (old.type && now.type && essenceOf(old) !== essenceOf(now)) {
      say(after.node, 'content', false, `changed media type from ${quote(old.type)} to ${quote(now.type)}`);
    }
    for (const name of reencodedFields(old.node, now.node)) {
      say(now.node, 'encoding', true, `changed the encoding of ${quote(name)}`);
    }
    const encoding = /json|^\*|^$/.test(essenceOf(now)) ? 'json' : 'text';
    const compare = (from: unknown, to: unknown, path: string) =>
      comparison.compareSchemas(partOf(from, { scope, path }), partOf(to, { scope, path }), { ...usage, encoding });
    const [wasStream, isStream] = [old, now].map(({ node }) => node.itemSchema !== undefined);
    if (wasStream === isStream) compare(old.schema, now.schema, '');
    if (wasStream || isStream)
      compare(itemsOf(comparison.specs.before, old), itemsOf(comparison.specs.after, now), '[]');
  }
  for (const { type } of after.content.filter((media) => !matched.has(media))) {
    say(after.node, 'content', false, type ? `gained the media type ${quote(type)}` : 'gained content');
  }
}

/** Before `itemSchema`, a stream was described as a list, or as one of its items. */
function itemsOf(spec: Spec, { node, schema }: Media): unknown {
  return node.itemSchema ?? resolve(spec, schema).items ?? schema;
}

/** What a client sends must still be accepted, and what it gets must still be what it expects. */
function counterpartOf(old: Media, candidates: Media[], clientWrites: boolean): Media | undefined {
  const was = essenceOf(old);
  return (
    candidates.find(({ type }) => type === old.type) ??
    candidates.find((now) => essenceOf(now) === was) ??
    candidates.find((now) => (clientWrites ? includes(essenceOf(now), was) : includes(was, essenceOf(now)))) ??
    candidates.find(({ type }) => !type || !old.type)
  );
}

function includes(wide: string, narrow: string): boolean {
  const [kind, subtype] = wide.split('/');
  if (kind === '*') return true;
  if (!narrow.startsWith(`${kind}/`)) return false;
  return (
    subtype === '*' || narrow.endsWith(`+${subtype?.replace('*+', '')}`) || subtype === `*+${narrow.split('/')[1]}`
  );
}

/** Without parameters such as the charset. */
function essenceOf({ type = '' }: Media): string {
  return (type.split(';')[0] ?? '').trim().toLowerCase();
}

/** The fields of a form that are now sent in another way. */
function reencodedFields(before: Node, after: Node): string[] {
  const [olds, news] = [encodingsOf(before), encodingsOf(after)];
  return Object.keys({ ...olds, ...news }).filter((name) => {
    const [old, now] = [asNode(entryOf(olds, name)), asNode(entryOf(news, name))];
    const [oldTypes = [], newTypes] = [old, now].map(({ contentType }) => asText(contentType)?.split(/, ?/));
    const isAccepted = (type: string) => newTypes?.some((wide) => wide === type || includes(wide, type)) ?? true;
    return styleOf(old) !== styleOf(now) || !oldTypes.every(isAccepted);
  });
}

/** The parts of a multipart stream have positions in place of names. */
function encodingsOf({ encoding, prefixEncoding, itemEncoding }: Node): Node {
  const positions = asList(prefixEncoding).map((each, index) => [`[${index}]`, each]);
  return { ...asNode(encoding), ...Object.fromEntries(positions), '[]': itemEncoding };
}

function styleOf({ style = 'form', explode = style === 'form' }: Node): string {
  return `${asText(style)} ${explode === true}`;
}
