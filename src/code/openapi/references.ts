import { posix } from 'node:path';
import { asNode, entryOf, isNode, type Node } from '../data/values.js';

/** What `resolve` needs of a spec. */
export interface ReferenceTargets {
  /** What a `$ref` of this spec points at, whichever file it stands in. Undefined where it is remote or dangling. */
  lookUp(reference: string): unknown;
}

const LONGEST_CHAIN = 100;

/** The node at the end of a chain of `$ref`s; one that still has its `$ref` where the chain cannot be followed. */
export function resolve(spec: ReferenceTargets, value: unknown): Node {
  let node = asNode(value);
  for (let hops = 0; typeof node.$ref === 'string' && hops < LONGEST_CHAIN; hops++) {
    const target = spec.lookUp(node.$ref);
    if (!isNode(target)) break;
    node = target;
  }
  return node;
}

export function isUnresolved(node: Node): boolean {
  return typeof node.$ref === 'string';
}

export function isRemote(reference: string): boolean {
  return /^([a-z][a-z\d+.-]+:|\/\/)/i.test(reference);
}

export function splitReference(reference: string): { file: string; pointer: string } {
  const hash = reference.indexOf('#');
  return hash === -1
    ? { file: reference, pointer: '' }
    : { file: reference.slice(0, hash), pointer: reference.slice(hash + 1) };
}

/** `#/pointer` for the spec's root file and `path/in/repository#/pointer` for any other. */
export function qualifyReference(reference: string, from: string, root: string): string {
  if (isRemote(reference)) return reference;
  const { file, pointer } = splitReference(reference);
  const path = file ? posix.join(posix.dirname(from), decode(file).replaceAll('\\', '/')) : from;
  return `${path === root ? '' : path}#${pointer}`;
}

export function followPointer(root: unknown, pointer: string): unknown {
  if (pointer === '' || pointer === '/') return root;
  return pointer.startsWith('/') ? segmentsOf(pointer).reduce(entryOf, root) : undefined;
}

/** What a reader would call the target: `User`, `User.email`, or a file's name without its extension. */
export function nameOfReference(reference: string): string {
  if (/^#\/components\/schemas\/[\w.-]+$/.test(reference)) return reference.slice(reference.lastIndexOf('/') + 1);
  const { file, pointer } = splitReference(reference);
  const segments = segmentsOf(pointer);
  const property = segments.indexOf('properties');
  const names = segments.slice(property > 0 ? property - 1 : -1).filter((name) => name !== 'properties');
  return names.join('.') || pointer.replace('/', '') || posix.parse(file).name;
}

function segmentsOf(pointer: string): string[] {
  const segments = decode(pointer).split('/').slice(1);
  return pointer.includes('~') ? segments.map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~')) : segments;
}

function decode(text: string): string {
  try {
    return text.includes('%') ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}
