import { dirname, resolve } from 'node:path';
import { isIgnored } from '../git/hook-setup.js';
import { shellWord } from '../helpers/text.js';
import type { Diagnosis } from '../model/diagnosis.js';
import { isInside, portablePath } from '../package/files.js';
import { findDependency } from './prepare-script.js';
import type { Project } from './project.js';

/** Many projects ignore `*.tgz`, and `git add -A` then leaves out the archive that their package.json names. */
export async function diagnoseArchive(project: Project): Promise<Diagnosis[]> {
  const { manifest = '', spec = '' } = findDependency(project) ?? {};
  const [, written] = /^(?:file:)?([^:]+\.tgz)$/.exec(spec) ?? [];
  const archive = written && resolve(dirname(manifest), written);
  if (!archive || !isInside(project.root, archive) || !(await isIgnored(project.root, archive))) return [];
  const state = `git ignores ${project.show(archive)}, so installing fails for teammates and in CI`;
  const remedy = `git add --force ${shellWord(portablePath(archive, project.folders[0] ?? project.root))}`;
  return [{ subject: 'archive', state, remedy }];
}
