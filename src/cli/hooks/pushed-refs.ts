import { text } from 'node:stream/consumers';
import type { PushedRef } from '../../git/remote-tips.js';

/** Read from the right, as the first field is whatever the user typed and can hold spaces. */
const LINE = /^(?:(.*) )?([\da-f]{40,64}) (\S+) ([\da-f]{40,64})\s*$/;

/** The refs of a push: from git's lines on stdin, or from the variables that pre-commit sets in their place. */
export async function readPushedRefs(): Promise<PushedRef[]> {
  const lines = process.stdin.isTTY ? [] : (await text(process.stdin)).split('\n').filter((line) => line.trim());
  if (lines.length === 0) return refsFromPreCommit();
  return lines.map((line) => {
    const [, localName = '', local, name, remote] = LINE.exec(line) ?? [];
    if (!local || !name || !remote) throw new Error("the hook's input is not git's list of refs");
    return { name, localName, local, remote };
  });
}

/** For a push that starts at a root commit, pre-commit names only the branches. */
function refsFromPreCommit(): PushedRef[] {
  const { PRE_COMMIT_TO_REF, PRE_COMMIT_FROM_REF, PRE_COMMIT_LOCAL_BRANCH, PRE_COMMIT_REMOTE_BRANCH } = process.env;
  const local = PRE_COMMIT_TO_REF ?? PRE_COMMIT_LOCAL_BRANCH;
  const names = { name: PRE_COMMIT_REMOTE_BRANCH ?? 'HEAD', localName: PRE_COMMIT_LOCAL_BRANCH ?? 'HEAD' };
  return local ? [{ ...names, local, remote: PRE_COMMIT_FROM_REF ?? '0' }] : [];
}
