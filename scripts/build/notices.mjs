import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle.mjs';

/** The licence of every package that the bundles or the copied assets take from. */
export function renderNotices(metafiles, assetPackages) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const bundled = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const folders = [...bundled, ...assetPackages.map((name) => `node_modules/${name}`)];
  return [...new Set(folders.map((folder) => noticeOf(join(ROOT, folder))))].sort().join('\n\n');
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice|third-?party)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`== ${name} ${version} (${license}) ==`, ...texts].join('\n\n');
}
