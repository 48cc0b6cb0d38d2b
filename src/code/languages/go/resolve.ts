import { posix } from 'node:path';
import type { Codebase } from '../../codebase.js';
import type { FileSet } from '../../file-set.js';
import { readPackages } from '../../packages.js';
import { type LinkKind, matchLinks } from '../../uses/links.js';

/** An import leads to a package, which is a folder. */
export const goLinks: LinkKind = {
  extensions: ['go'],
  find: (text) => matchLinks(text, /"([\w./~-]{1,300})"(?=[ \t]{0,80}(?:$|\/\/|[;)]))/gm),
  async resolve(specifier, { path, codebase, files }) {
    const modules = await readModules(codebase);
    const own = modules
      .filter(({ folder }) => folder === '.' || path.startsWith(`${folder}/`))
      .sort((a, b) => b.folder.length - a.folder.length)[0];
    const module = modules.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
    // Another module of the repository is fetched at a fixed version, unless it is replaced or in a workspace.
    const isLocal =
      module && (module === own || files.named('go.work').length > 0 || own?.replaced.includes(module.name));
    const folder = isLocal ? posix.join(module.folder, `.${specifier.slice(module.name.length)}`) : undefined;
    return folder && goFilesIn(folder, files).some((file) => !file.endsWith('_test.go')) ? folder : undefined;
  },
  mayBeLocal: (specifier) => /^\w+\.[\w.]+\//.test(specifier),
  async expected(specifier, { path, codebase }) {
    const isOwn = ({ folder, name }: { folder: string; name: string }) =>
      (folder === '.' || path.startsWith(`${folder}/`)) && specifier.startsWith(`${name}/`);
    const module = (await readModules(codebase)).find((each) => specifier.startsWith(`${each.name}/`));
    if (!module || !isOwn(module)) return undefined;
    // Another repository's module may have a name that starts with ours.
    const manifest = (await codebase.read(posix.join(module.folder, 'go.mod'))) ?? '';
    return manifest.includes(`${module.name}/`)
      ? undefined
      : posix.join(module.folder, specifier.slice(module.name.length));
  },
};

export function goFilesIn(folder: string, files: FileSet): string[] {
  return files.inFolder(folder).filter((path) => path.endsWith('.go'));
}

/** Longest name first. */
function readModules(codebase: Codebase): Promise<{ folder: string; name: string; replaced: string[] }[]> {
  return codebase.remember('go modules', async () => {
    const modules = (await readPackages('go.mod', codebase)).map(({ folder, name = '', requirements }) => ({
      folder,
      name,
      replaced: requirements.filter(({ spec }) => spec.startsWith('path:')).map((each) => each.name),
    }));
    return modules.sort((a, b) => b.name.length - a.name.length);
  });
}
