import type { Vertex } from './graph.js';

/**
 * For each vertex, the set of users that reach it, as a bit for each index of `rootsByUser`.
 * Kosaraju's algorithm meets each cycle after all that leads into it, so every edge is followed a fixed number of times.
 */
export function findUsers(rootsByUser: Vertex[][]): Map<Vertex, bigint> {
  const direct = new Map<Vertex, bigint>();
  for (const [index, roots] of rootsByUser.entries()) {
    for (const root of roots) direct.set(root, (direct.get(root) ?? 0n) | (1n << BigInt(index)));
  }

  const { order, parents } = walkDepthFirst([...direct.keys()]);
  const users = new Map<Vertex, bigint>();
  for (const first of order.reverse()) {
    if (users.has(first)) continue;
    const cycle = new Set([first]);
    let bits = 0n;
    for (const vertex of cycle) {
      bits |= direct.get(vertex) ?? 0n;
      for (const parent of parents.get(vertex) ?? []) {
        const inherited = users.get(parent);
        if (inherited === undefined) cycle.add(parent);
        else bits |= inherited;
      }
    }
    for (const vertex of cycle) users.set(vertex, bits);
  }
  return users;
}

export function indexesOf(bits: bigint): number[] {
  const digits = bits.toString(2);
  const indexes: number[] = [];
  for (let at = digits.indexOf('1'); at !== -1; at = digits.indexOf('1', at + 1)) indexes.push(digits.length - 1 - at);
  return indexes.reverse();
}

/** `order` has each vertex after its descendants. */
function walkDepthFirst(roots: Vertex[]): { order: Vertex[]; parents: Map<Vertex, Vertex[]> } {
  const order: Vertex[] = [];
  const parents = new Map<Vertex, Vertex[]>();
  const stack: { vertex?: Vertex; rest: Vertex[] }[] = [{ rest: roots }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const child = top.rest.pop();
    if (!child) {
      stack.pop();
      if (top.vertex) order.push(top.vertex);
      continue;
    }
    if (!parents.has(child)) {
      parents.set(child, []);
      stack.push({ vertex: child, rest: [...child.children] });
    }
    if (top.vertex) parents.get(child)?.push(top.vertex);
  }
  return { order, parents };
}
