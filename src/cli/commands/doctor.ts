import { diagnoseArchive } from '../../install/archive.js';
import { diagnoseConfig, diagnoseHooks, diagnoseJujutsu } from '../../install/diagnose.js';
import { openProject } from '../../install/project.js';
import { renderDiagnoses } from '../../report/setup.js';
import { parseArguments } from '../arguments.js';
import { print, wantsColour } from '../output.js';

export async function run(args: string[]): Promise<number> {
  parseArguments(args, {});
  const project = await openProject(process.cwd());
  const diagnoses = [
    ...(await diagnoseHooks(project, { prove: true })),
    ...diagnoseJujutsu(project),
    ...(await diagnoseArchive(project)),
    await diagnoseConfig(project),
  ];
  print('stdout', renderDiagnoses(diagnoses, wantsColour('stdout')));
  return diagnoses.some(({ remedy }) => remedy) ? 1 : 0;
}
