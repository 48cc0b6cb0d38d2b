import { restoreDraftSetting } from '../../install/draft-setting.js';
import { openProject } from '../../install/project.js';
import { describeInstalledSkills } from '../../install/skills.js';
import { uninstallHooks } from '../../install/uninstall-hooks.js';
import { renderChanges } from '../../report/setup.js';
import { parseArguments } from '../arguments.js';
import { print } from '../output.js';

export async function run(args: string[]): Promise<number> {
  parseArguments(args, {});
  const project = await openProject(process.cwd());
  const changes = [...(await uninstallHooks(project)), ...restoreDraftSetting(project)];
  const closing = changes.length > 0 ? 'The hooks of change-facts are removed.' : 'change-facts is not installed here.';
  print('stdout', renderChanges([...changes, ...describeInstalledSkills(project.root)], closing));
  return 0;
}
