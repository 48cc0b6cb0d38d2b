import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isIgnored } from '../../git/hook-setup.js';
import { isFile, readBytes, writeBytes } from '../../package/files.js';
import { NEARBY_CALL } from '../hooks/call-lines.js';
import type { Project } from '../project.js';

// lefthook rewrites its hooks whenever its config changes, and has each of them source the `rc` file. Unlike a job,
// that is not skipped when the pushed commits cancel out, and it prints no banner.
const RC_LINE = `rc: '"$0.change-facts"' # added by \`change-facts install\`\n`;
const LOCAL_CONFIGS = ['lefthook-local', '.lefthook-local', '.config/lefthook-local'];
const MAIN_CONFIGS = ['lefthook', '.lefthook', '.config/lefthook'];
const EXTENSIONS = ['yml', 'yaml', 'json', 'jsonc', 'toml'];
const EXCLUDE_LINES = '# added by `change-facts install`\n*lefthook-local.yml\n';

/** Keeps change-facts in the hooks that lefthook writes from now on. */
export async function joinLefthook(project: Project): Promise<string[]> {
  const [main, local] = [findConfig(project, MAIN_CONFIGS), findConfig(project, LOCAL_CONFIGS)];
  if (!main && !local) return [];
  const texts = [main, local].map((file) => (file && readBytes(file)) ?? '');
  if (texts.some((text) => text.includes('change-facts'))) return [];
  if (texts.some((text) => /^\s*"?rc"?\s*[:=]/m.test(text)) || (local && !/\.ya?ml$/.test(local))) {
    return [`lefthook drops change-facts when it rewrites its hooks, unless its rc file holds: ${NEARBY_CALL}`];
  }
  const file = local ?? (main ?? '').replace(/\.\w+$/, '-local.yml');
  writeBytes(
    file,
    (texts[1] ?? '').replace(/^(\xef\xbb\xbf)?((#.*\r?\n)*---\r?\n)?/, (start) => start + RC_LINE),
  );
  if (!local && !(await isIgnored(project.root, file))) {
    writeBytes(excludePath(project), EXCLUDE_LINES + (readBytes(excludePath(project)) ?? ''));
  }
  return [`${project.show(file)}: lefthook keeps change-facts when it rewrites its hooks`];
}

export function leaveLefthook(project: Project): string[] {
  const file = findConfig(project, LOCAL_CONFIGS);
  if (!file || !removeText(file, RC_LINE)) return [];
  if (!isFile(file)) removeText(excludePath(project), EXCLUDE_LINES);
  return [`${project.show(file)}: took change-facts out`];
}

function findConfig(project: Project, names: string[]): string | undefined {
  return names
    .flatMap((name) => EXTENSIONS.map((extension) => join(project.root, `${name}.${extension}`)))
    .find(isFile);
}

function excludePath(project: Project): string {
  return join(project.commonDir, 'info', 'exclude');
}

function removeText(file: string, text: string): boolean {
  const content = readBytes(file);
  if (!content?.includes(text)) return false;
  if (content === text) rmSync(file);
  else writeBytes(file, content.replace(text, ''));
  return true;
}
