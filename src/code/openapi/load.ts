import { memoize } from '../../helpers/lazy.js';
import type { Tree } from '../../model/change.js';
import { messageOf, UnreadableError } from '../../model/errors.js';
import { asText, isNode, type Node } from '../data/values.js';
import { type Data, parseData } from '../data.js';
import { followPointer, isRemote, qualifyReference, type ReferenceTargets, splitReference } from './references.js';
import { type Survey, surveyDocument } from './survey.js';

const MOST_FILES = 10_000;

export interface Spec extends ReferenceTargets {
  path: string;
  root: Node;
  isSwagger: boolean;
  /** The root file first. */
  documents: Data[];
  /** Every path that it reaches through `$ref`, with its own and those that are missing. */
  files: Set<string>;
  /** The files that it refers to and that cannot be parsed, with the reason. */
  unreadable: Map<string, string>;
  /** One node for each `$ref` that leads nowhere. */
  unresolved: Map<string, Node>;
}

type SurveyedDocument = Data & Survey;

/**
 * Loads a spec with the files that it refers to, and rewrites each `$ref` so that `resolve` can follow it from anywhere.
 * Undefined where the file is no spec. Rejects with UnreadableError where it is malformed.
 */
export async function loadSpec(tree: Pick<Tree, 'read'>, path: string): Promise<Spec | undefined> {
  const first = await readDocument(tree, path);
  const root = first?.value;
  if (!first || !isNode(root) || !/^[23](\.|$)/.test(asText(root.openapi ?? root.swagger) ?? '')) return undefined;

  const documents = new Map([[path, first]]);
  const files = new Set([path]);
  const unreadable = new Map<string, string>();
  const references = new Map<string, Node>();
  for (let wave = [first]; wave.length > 0; ) {
    const named = wave.flatMap((document) => qualifyReferences(document, path, references));
    const fresh = [...new Set(named)].filter((file) => !files.has(file));
    for (const file of fresh) files.add(file);
    if (files.size > MOST_FILES) throw new UnreadableError(`refers to more than ${MOST_FILES} files`);
    const results = await Promise.allSettled(fresh.map((file) => readDocument(tree, file)));
    wave = results.flatMap((result, index) => {
      if (result.status === 'fulfilled') return result.value ?? [];
      unreadable.set(fresh[index] ?? path, messageOf(result.reason));
      return [];
    });
    for (const document of wave) documents.set(document.path, document);
  }

  const lookUp = memoize((reference: string) => findTarget(reference, first, documents));
  const unresolved = new Map([...references].filter(([reference]) => lookUp(reference) === undefined));
  const isSwagger = root.openapi === undefined;
  return { path, root, isSwagger, documents: [...documents.values()], files, unreadable, unresolved, lookUp };
}

async function readDocument(tree: Pick<Tree, 'read'>, path: string): Promise<SurveyedDocument | undefined> {
  const text = path.startsWith('../') ? undefined : await tree.read(path);
  if (text === undefined) return undefined;
  const document = await parseData(path, text, /\.json$/i.test(path) ? 'json' : 'yaml');
  return { ...document, ...surveyDocument(document) };
}

/** Records the document's references in `seen`, and gives the other files that they name. */
function qualifyReferences(document: SurveyedDocument, root: string, seen: Map<string, Node>): string[] {
  const files: string[] = [];
  for (const node of document.references) {
    let reference = String(node.$ref);
    if (document.path !== root || !reference.startsWith('#')) {
      const { file, pointer } = splitReference(reference);
      const isOwnId = document.identified.has(file);
      reference = qualifyReference(isOwnId ? `#${file}#${pointer}` : reference, document.path, root);
      node.$ref = reference;
      if (!isRemote(reference) && !reference.startsWith('#')) files.push(splitReference(reference).file);
    }
    if (!seen.has(reference)) seen.set(reference, node);
  }
  return files;
}

/** A pointer is a JSON pointer, an `$anchor`, or an `$id` followed by `#` and a JSON pointer. */
function findTarget(reference: string, first: SurveyedDocument, documents: Map<string, SurveyedDocument>): unknown {
  const { file, pointer } = splitReference(reference);
  const document = file ? documents.get(file) : first;
  if (!document) return undefined;
  const inner = splitReference(pointer);
  const identified = document.identified.get(inner.file);
  if (identified) return followPointer(identified, inner.pointer);
  return document.identified.get(`#${pointer}`) ?? followPointer(document.value, pointer);
}
