import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../codebase.js';
import { field, unquoted } from '../../syntax/nodes.js';
import { type Definition, outlineOf } from '../../syntax/outline.js';
import { type Names, namesIn } from '../../uses/names.js';
import { hasWord, lastPart } from '../../words.js';
import { goFilesIn, goLinks } from './resolve.js';

export interface Declaration {
  definition: Definition;
  names: Names;
}

/**
 * What a package declares as `Name` or `Type.Method`: several where build tags choose between files.
 * Undefined where a file that may declare it cannot be read.
 */
export function findDeclarations(folder: string, name: string, codebase: Codebase): Promise<Declaration[] | undefined> {
  return codebase.remember(`declarations ${name} ${folder}`, async () => {
    const own = lastPart(name);
    const mayDeclare = new RegExp(
      `^(?:func (?:\\([^()]*\\) )?|(?:type|var|const) (?:\\w+, )*|\\t(?:\\w+, )*)${own}(?![\\w.])`,
      'm',
    );
    const found: Declaration[] = [];
    for (const [path, text] of await readPackage(folder, codebase)) {
      if (!hasWord(text, own) || !mayDeclare.test(text.replace(/^ +/gm, '\t'))) continue;
      const names = await namesIn(path, codebase);
      if (!names || hasWord(names.file.doubtful, own)) return undefined;
      const { definitions } = outlineOf(names.file);
      for (const definition of definitions) if (definition.name === name) found.push({ definition, names });
    }
    return found;
  });
}

/** The folders of the repository's packages that a file imports, by the name that it uses for them; `.` is one. */
export function readImports(names: Names, codebase: Codebase): Promise<Map<string, string | undefined>> {
  const { path, root } = names.file;
  return codebase.remember(`imports ${path}`, async () => {
    const origin = { path, codebase, files: await codebase.files() };
    const specs = root.namedChildren.flatMap((node) =>
      node.type === 'import_declaration' ? node.descendantsOfType('import_spec') : [],
    );
    const entries = specs.map(async (spec) => {
      const specifier = unquoted(field(spec, 'path') ?? spec);
      const folder = await goLinks.resolve(specifier, origin);
      const local =
        field(spec, 'name')?.text ?? (folder && (await packageName(folder, codebase))) ?? posix.basename(specifier);
      return [local, folder] as const;
    });
    return new Map(await Promise.all(entries));
  });
}

/** The package that an identifier names, unless a variable hides it. */
export async function packageOf(node: Node, names: Names, codebase: Codebase): Promise<string | undefined> {
  const folder = node.type.endsWith('identifier') ? (await readImports(names, codebase)).get(node.text) : undefined;
  if (!folder || node.type === 'package_identifier') return folder;
  // In `feed := feed.New()` the variable exists only after its statement.
  const hides = ({ parent }: Node) =>
    (parent?.type === 'expression_list' ? (parent.parent?.endIndex ?? 0) : 0) <= node.startIndex;
  return names.bindingOf(node)?.declarations.some(hides) ? undefined : folder;
}

function packageName(folder: string, codebase: Codebase): Promise<string | undefined> {
  return codebase.remember(`go package ${folder}`, async () => {
    for (const path of goFilesIn(folder, await codebase.files())) {
      const name = /^package (\w+)/m.exec((await codebase.read(path)) ?? '')?.[1];
      if (name && name !== 'main' && !name.endsWith('_test')) return name;
    }
    return undefined;
  });
}

async function readPackage(folder: string, codebase: Codebase): Promise<[string, string][]> {
  const paths = goFilesIn(folder, await codebase.files());
  return Promise.all(paths.map(async (path) => [path, (await codebase.read(path)) ?? '']));
}
