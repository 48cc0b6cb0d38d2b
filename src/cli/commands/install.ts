import { homedir } from 'node:os';
import { joinHosts } from '../../install/agent-settings.js';
import { diagnoseArchive } from '../../install/archive.js';
import { diagnoseHooks, diagnoseJujutsu } from '../../install/diagnose.js';
import { enableDraft } from '../../install/draft-setting.js';
import { installHooks } from '../../install/install-hooks.js';
import { openProject } from '../../install/project.js';
import { installEngine, installSkills } from '../../install/skills.js';
import { HOST_NAMES } from '../../model/agent-hosts.js';
import { ChangeFactsError } from '../../model/errors.js';
import { renderChanges, renderDiagnoses } from '../../report/setup.js';
import { oneOf, parseArguments, usageError } from '../arguments.js';
import { print, wantsColour } from '../output.js';

const OPTIONS = {
  agent: { type: 'string', multiple: true },
  draft: { type: 'boolean' },
  skills: { type: 'boolean' },
  standalone: { type: 'boolean' },
  user: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { agent = [], draft, skills, standalone, user } = parseArguments(args, OPTIONS).values;
  const hosts = agent.map((name) => oneOf('--agent', name, HOST_NAMES));
  if (standalone && !skills) throw usageError('--standalone goes with --skills');
  if (user && (!skills || draft || hosts.length > 0))
    throw usageError('--user goes with --skills, and sets up no project');
  // A teammate's `npm install` must leave package.json alone, and `npm pack --json` needs stdout for itself.
  const isAutomatic = ['prepare', 'postinstall'].includes(process.env.npm_lifecycle_event ?? '');
  const stream = isAutomatic ? 'stderr' : 'stdout';
  const placeSkills = (root: string, claudeFolder?: string) => [
    ...(skills ? installSkills(root, claudeFolder) : []),
    ...(standalone ? installEngine(root) : []),
  ];

  if (user) {
    const changes = placeSkills(homedir(), process.env.CLAUDE_CONFIG_DIR || undefined);
    const caveat = standalone
      ? ''
      : ' They need change-facts in the project or on the PATH, unless you add --standalone.';
    print(stream, renderChanges(changes, `The skills in ${homedir()} serve all your projects.${caveat}`));
    return 0;
  }

  const cwd = process.cwd();
  const project = await openProject(cwd).catch((error) => {
    if (error instanceof ChangeFactsError && (isAutomatic || (skills && hosts.length === 0))) return error;
    throw error;
  });
  if (project instanceof Error) {
    print(stream, renderChanges(placeSkills(cwd), `No hooks were installed: ${project.message}.`));
    return 0;
  }

  const changes = [
    ...joinHosts(project, hosts),
    ...(draft ? await enableDraft(project) : []),
    ...(await installHooks(project, { editManifests: !isAutomatic })),
    ...placeSkills(project.root),
  ];
  const faults = (await diagnoseHooks(await openProject(cwd))).filter(({ remedy }) => remedy);
  if (faults.length > 0) {
    print(
      stream,
      renderChanges(changes, 'The hooks would not run yet.') + renderDiagnoses(faults, wantsColour(stream)),
    );
    return isAutomatic ? 0 : 1;
  }
  if (changes.length > 0) print(stream, renderChanges(changes, 'change-facts now checks each commit and push.'));
  else if (!isAutomatic) print(stream, 'change-facts is already installed.\n');
  const caveats = isAutomatic ? [] : [...diagnoseJujutsu(project), ...(await diagnoseArchive(project))];
  print(stream, renderDiagnoses(caveats, wantsColour(stream)));
  return 0;
}
