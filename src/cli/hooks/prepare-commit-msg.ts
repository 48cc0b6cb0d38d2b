import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { JUDGED } from '../../engine/collectors.js';
import { analyze, withRepository } from '../../engine/repository.js';
import type { Location } from '../../git/locate.js';
import type { ChangeSource } from '../../git/plan.js';
import { findCommit } from '../../git/revisions.js';
import type { Analysis } from '../../model/analysis.js';
import { messageOf } from '../../model/errors.js';
import { commandIn } from '../../package/command.js';
import { createDeadline, type Deadline } from '../../package/deadline.js';
import { renderHookReport } from '../../report/findings.js';
import { renderNotStopped } from '../../report/verdict.js';
import { print, wantsColour } from '../output.js';
import { COMMIT_MS, loadHookConfig, printHookProblem } from './shared.js';

/** Gives 0 whatever happens: a failure would stop the commit, even with `--no-verify`. */
export async function run(args: string[]): Promise<number> {
  // pre-commit passes only the file, and the rest in variables.
  const { PRE_COMMIT_COMMIT_MSG_SOURCE, PRE_COMMIT_COMMIT_OBJECT_NAME } = process.env;
  const [messageFile, origin = PRE_COMMIT_COMMIT_MSG_SOURCE, commit = PRE_COMMIT_COMMIT_OBJECT_NAME] = args;
  // Git sets this value when no editor will open. Comments would then stay in the commit.
  const editedFile = process.env.GIT_EDITOR === ':' ? undefined : messageFile;
  try {
    const cwd = process.cwd();
    const deadline = createDeadline(COMMIT_MS);
    await withRepository(
      cwd,
      async (location) => {
        // The shim leaves before Node starts, but a hook manager may call this directly.
        if (existsSync(join(location.gitDirectory, 'rebase-merge'))) return;
        const source = await deadline.run(() => chooseSource(location, origin === 'commit' && commit === 'HEAD'));
        const config = await deadline.run(() => loadHookConfig(cwd));
        // Any other origin brings a message, and a subject is suggested only where there is none.
        const suggests = editedFile && (!origin || origin === 'template');
        const only = config.draft ? undefined : suggests ? [...JUDGED, 'commitMessage' as const] : JUDGED;
        await tell(await analyze(location, source, { cwd, config, only, deadline }), editedFile, source, deadline);
      },
      deadline,
    );
  } catch (error) {
    printHookProblem(`this commit was not checked: ${messageOf(error)}`);
  }
  return 0;
}

async function chooseSource({ git, gitDirectory }: Location, isAmend: boolean): Promise<ChangeSource> {
  if (existsSync(join(gitDirectory, 'MERGE_HEAD'))) return { kind: 'merging' };
  // Against its first parent, a merge commit holds other people's work.
  return isAmend && !(await findCommit(git, 'HEAD^2')) ? { kind: 'amend' } : { kind: 'staged' };
}

async function tell(
  analysis: Analysis,
  editedFile: string | undefined,
  source: ChangeSource,
  deadline: Deadline,
): Promise<void> {
  const { facts } = analysis.report;
  const command = `${commandIn('.')} --commit HEAD`;
  const render = (colour: boolean) => renderHookReport(facts, colour, '', command);
  print('stderr', render(wantsColour('stderr')));
  if (facts.warnings.some(({ level }) => level === 'error')) print('stderr', renderNotStopped(wantsColour('stderr')));
  if (editedFile) {
    await attempt('no comments were added to the message', async () => {
      const { commentOnMessage } = await import('./message-comments.js');
      commentOnMessage(editedFile, render(false), facts.suggestion?.subject);
    });
  }
  if (analysis.config.draft && facts.files.length > 0 && source.kind !== 'merging') {
    await attempt('no draft was written', async () => {
      const { writeHookDraft } = await import('./draft.js');
      const line = await deadline.run(() => writeHookDraft(analysis));
      if (line) print('stderr', `${line}\n`);
    });
  }
}

function attempt(failure: string, work: () => Promise<void>): Promise<void> {
  return work().catch((error) => printHookProblem(`${failure}: ${messageOf(error)}`));
}
