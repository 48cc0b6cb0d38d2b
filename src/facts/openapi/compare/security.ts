import { asNode, asText, entryOf, type Node } from '../../../code/data/values.js';
import type { Operation } from '../../../code/openapi/operations.js';
import { type Requirement, requirementsOf, type Scheme } from '../../../code/openapi/security.js';
import { quote, quoteAll } from '../quote.js';
import type { Comparison } from './difference.js';

export interface Schemes {
  before: Map<string, Scheme>;
  after: Map<string, Scheme>;
}

/** Every way in that existed must still be enough for one of those that exist now. */
export function compareSecurity(old: Operation, now: Operation, schemes: Schemes, comparison: Comparison): void {
  const { specs, report } = comparison;
  const [before, after] = [requirementsOf(specs.before, old), requirementsOf(specs.after, now)];
  const site = { node: now.node.security === undefined ? specs.after.root : now.node, key: 'security' };
  const say = (breaking: boolean, detail: string) => report({ site, area: 'security', breaking, detail });

  const shutOut = before.filter((held) => !after.some((needed) => missingScopes(held, needed, schemes)?.length === 0));
  for (const held of shutOut) {
    const scopes = after.map((needed) => missingScopes(held, needed, schemes)).find((list) => list !== undefined);
    if (scopes) say(true, `security now requires the ${scopes.length === 1 ? 'scope' : 'scopes'} ${quoteAll(scopes)}`);
    else if (held.size === 0) say(true, `security now requires ${describe(after)}`);
    else say(true, `security no longer accepts ${describe([held])}; it requires ${describe(after)}`);
  }
  if (shutOut.length === 0 && describe(before, true) !== describe(after, true)) {
    say(false, `security changed from ${describe(before, true)} to ${describe(after, true)}`);
  }

  for (const [name, scopes] of after.flatMap((needed) => [...needed])) {
    if (before.some((held) => held.has(name))) compareScheme(name, scopes, schemes, comparison);
  }
}

/** Undefined where a whole scheme is missing. A renamed scheme still takes the same credential. */
function missingScopes(held: Requirement, needed: Requirement, { before, after }: Schemes): string[] | undefined {
  const missing: string[][] = [];
  for (const [name, scopes] of needed) {
    const isRenamed = (old: string) =>
      !after.has(old) && after.has(name) && before.get(old)?.credential === after.get(name)?.credential;
    const granted = held.get(name) ?? [...held].find(([old]) => isRenamed(old))?.[1];
    if (!granted) return undefined;
    missing.push(scopes.filter((scope) => !granted.includes(scope)));
  }
  return missing.flat();
}

function compareScheme(name: string, scopes: string[], schemes: Schemes, { specs, report }: Comparison): void {
  const [before, after] = [schemes.before.get(name), schemes.after.get(name)];
  if (!before) return;
  const say = (node: Node, key: string | undefined, text: string) =>
    report({
      site: { node, key },
      area: 'security',
      breaking: true,
      detail: `security scheme ${quote(name)} ${text}`,
    });
  const compareUrl = (old: Node, now: Node, key: string) => {
    const [from, to] = [asText(old[key]), asText(now[key])];
    if (from && to && from !== to) say(now, key, `changed its ${key} to ${quote(to)}`);
  };

  if (!after) say(specs.after.root, specs.after.isSwagger ? 'securityDefinitions' : 'components', 'was removed');
  else if (before.credential !== after.credential) {
    say(after.node, undefined, `changed from ${before.credential} to ${after.credential}`);
  } else {
    compareUrl(before.node, after.node, 'openIdConnectUrl');
    for (const [flow, old] of before.flows) {
      const now = after.flows.get(flow);
      if (!now) {
        say(after.node, 'flows', `lost the ${quote(flow)} flow`);
        continue;
      }
      for (const key of ['authorizationUrl', 'deviceAuthorizationUrl', 'tokenUrl', 'refreshUrl'])
        compareUrl(old, now, key);
      const grants = (node: Node, scope: string) => entryOf(asNode(node.scopes), scope) !== undefined;
      for (const scope of scopes) {
        if (grants(old, scope) && !grants(now, scope)) say(now, 'scopes', `no longer grants the scope ${quote(scope)}`);
      }
    }
  }
}

function describe(alternatives: Requirement[], withScopes = false): string {
  const describeScheme = ([name, scopes]: [string, string[]]) =>
    withScopes && scopes.length > 0 ? `${quote(name)} (${quoteAll(scopes.toSorted())})` : quote(name);
  const texts = alternatives.map((needed) => [...needed].map(describeScheme).sort().join(' and ') || 'none');
  return [...new Set(texts)].sort().join(' or ');
}
