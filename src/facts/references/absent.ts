import { posix } from 'node:path';
import type { Codebase } from '../../code/codebase.js';
import { foldersAbove } from '../../code/file-set.js';
import { isGitIgnored } from '../../code/gitignore.js';
import { isVendored } from '../../code/paths/roles.js';
import type { Source } from '../../code/source.js';
import { hasWord } from '../../code/words.js';
import { extensionOf, nameOf } from '../../helpers/paths.js';

/** Such a page is about this repository. Others tell readers what to do in their own projects. */
export const FOR_CONTRIBUTORS =
  /(?:^|\/)(?:readme|contributing|develop\w*|hacking|architecture|agents|claude)\.(?:mdx?|markdown|rst)$/i;
export const RUNS_COMMANDS =
  /(?:^|\/)(?:Dockerfile[\w.-]*|\w+\.Dockerfile|Makefile|Procfile|justfile|MANIFEST\.in|\.husky\/[\w-]+)$/;
const BUILT =
  /(?:^|\/)(?:_?build|dist[-_.]\w+(?=\/)|out|target|obj|coverage|tmp|\.?venv|gen|_generated|\+types)(?:\/|$)|[._-](?:gen|generated|compiled)\b|_pb2?\b/i;
/** A project's templates name the files of the projects that they make. */
const SCAFFOLD =
  /(?:^|\/)(?:_?templates?|stubs|scaffold\w*|skeletons?|boilerplates?|blueprints|snippets)\/|\{\{|\.(?:template|tpl|tmpl)\b/i;
const INCLUDES =
  /^\s*(?:--8<--|::: ?\w+\.\w|\{[%!{]|<!-- ?@include|import .* from ["'].*\.mdx?["']|<[A-Z]\w+[^>\n]*\/>$)/m;

/** Whether a file that the tree lacks may be there all the same when it is needed. */
export async function mayAppear(path: string, codebase: Codebase, endings: string[] = []): Promise<boolean> {
  if (/^(?:\.\.(?:\/|$)|\/)/.test(path) || BUILT.test(path) || isVendored(`${path}/`)) return true;
  const files = await codebase.files();
  // The folder is a submodule or a symlink.
  if (foldersAbove(path).some(files.has)) return true;
  // `a.css` comes from `a.css.ts` or `a.scss`, and `config.js` from `config.js.example` or `config.example.js`.
  const name = nameOf(path);
  const stem = name.slice(0, name.length - extensionOf(path).length);
  const isOrigin = (other: string) =>
    (other.startsWith(`${name}.`) && !/\.(?:test|spec|stories)\.|\.(?:s?css|less|md|map)$/.test(other)) ||
    (stem !== name &&
      other.startsWith(stem) &&
      /^(?:example|sample|dist|template|scss|sass|less|res|coffee)\b/.test(other.slice(stem.length)));
  if (files.inFolder(posix.dirname(path)).map(nameOf).some(isOrigin)) return true;
  // GoReleaser hands its binaries to a Dockerfile.
  const release = stem === name && files.inFolder('.').find((file) => /^\.?goreleaser\.ya?ml$/.test(file));
  if (release && hasWord((await codebase.read(release)) ?? '', name)) return true;
  const verdicts = ['', ...endings].map((ending) => isGitIgnored(path + ending, codebase));
  return (await Promise.all(verdicts)).includes(true);
}

export function isScaffold(path: string): boolean {
  return SCAFFOLD.test(path);
}

/** A record of the past names things as they were. */
export function isHistory(path: string): boolean {
  return /(^|\/)(change(s|log)|history|releases?|news)[^/]*\.md$|(^|\/)\.changeset\//i.test(path);
}

/** The page is joined with others when the site is built, and gets headings and link labels from them. */
export function takesFromOthers({ path, text }: Source): boolean {
  return INCLUDES.test(text) || nameOf(path).startsWith('_');
}
