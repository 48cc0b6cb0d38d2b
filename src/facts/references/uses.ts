import type { Tree } from '../../model/change.js';
import type { Location } from '../../model/finding.js';
import { compareText } from '../../model/text.js';
import { languageOf } from '../symbols/languages.js';
import { lineOf } from '../symbols/nodes.js';
import { outlineOf } from '../symbols/outline.js';
import { findGoReferences } from './go/references.js';
import { MODULE_SYSTEMS, openGraph } from './modules/graph.js';
import { findModuleReferences } from './modules/references.js';
import { openProject } from './project.js';

export interface Use extends Location {
  /** The line imports or re-exports it, and does no more. */
  isImport: boolean;
}

/**
 * Where a top-level name of a file is used, as confirmed through scopes and imports, by path and line.
 * Undefined unless the file is JavaScript, TypeScript, Python or Go.
 */
export async function findUses(
  tree: Tree,
  { path, name }: { path: string; name: string },
  skip: (reason: string, path?: string) => void,
): Promise<Use[] | undefined> {
  const language = languageOf(path);
  if (language !== 'go' && language !== 'javascript' && language !== 'python') return undefined;
  const project = openProject(tree, skip);
  const file = await project.parse(path);
  const importedAs = file ? outlineOf(file).importedAs(name) : [];
  const targets = [{ path, name, importedAs: importedAs.length > 0 ? importedAs : [name] }];
  const references = await (language === 'go'
    ? findGoReferences(targets, project)
    : findModuleReferences(targets, openGraph(MODULE_SYSTEMS[language], project)));
  const uses = references
    .filter(({ role }) => role !== 'declaration')
    .map(({ names, node, role }) => ({ path: names.file.path, line: lineOf(node), isImport: role === 'import' }));
  const distinct = new Map(uses.map((use) => [`${use.line} ${use.path}`, use]));
  return [...distinct.values()].sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
}
