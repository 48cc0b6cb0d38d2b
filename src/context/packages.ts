import { parse } from 'jsonc-parser';
import type { Tree } from '../model/change.js';
import { messageOf } from '../model/errors.js';
import { folderOf, nameOf } from '../model/paths.js';
import { PACKAGE_MANIFEST } from '../report/draft/areas.js';
import { excerpt } from './text.js';
import type { Request } from './topic.js';

const MOST_READ = 1000;
/** The line that names a package in go.mod, pubspec.yaml, Cargo.toml, pyproject.toml or a gemspec. */
const NAME_LINE =
  /^module "?([^\s"]+)|^name: *["']?([\w-]+)|^(?:\[(?:package|project|tool\.poetry)\][^[]{0,2000}?\nname| {0,8}\w{1,20}\.name) *= *["']([^"'\n]+)/m;

/** For each folder that holds a manifest, words such as "package vite". */
export async function readPackages(paths: string[], tree: Tree | undefined, skip: Request['skip']) {
  const manifests = paths.filter((path) => PACKAGE_MANIFEST.test(`/${path}`));
  const texts = await Promise.all(
    manifests.slice(0, MOST_READ).map((path) => tree?.read(path).catch((error) => void skip(messageOf(error), path))),
  );
  const packages = new Map<string, string>();
  for (const [index, path] of manifests.entries()) {
    const name = nameIn(path, texts[index] ?? '');
    if (name) packages.set(folderOf(path), `package ${excerpt(name, 100)}`);
    else if (!packages.has(folderOf(path))) packages.set(folderOf(path), `package (${nameOf(path)})`);
  }
  return packages;
}

function nameIn(path: string, text: string): string | undefined {
  if (!path.endsWith('.json')) return NAME_LINE.exec(text)?.slice(1).find(Boolean);
  try {
    const { name } = parse(text);
    return typeof name === 'string' ? name : undefined;
  } catch {
    return undefined;
  }
}
