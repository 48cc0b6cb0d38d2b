import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { foldersAbove } from '../../../code/file-set.js';
import { languageOf } from '../../../code/languages/index.js';
import { isComponent } from '../../../code/languages/javascript/components.js';
import { enclosing } from '../../../code/syntax/nodes.js';
import { mayFail } from '../../../code/uses/guards.js';
import type { Link } from '../../../code/uses/links.js';

/** The link's line, unless it stands in a comment or a string, or is allowed to fail. */
export async function lineOfLiveLink(
  { specifier, offset }: Link,
  path: string,
  codebase: Codebase,
): Promise<number | undefined> {
  const text = (await codebase.read(path)) ?? '';
  const lines = text.slice(0, offset).split('\n');
  if (!languageOf(path)) return lines.length;
  const file = await codebase.parse(path);
  const node = file?.root.descendantForPosition({ row: lines.length - 1, column: lines.at(-1)?.length ?? 0 });
  if (!node || mayFail(node)) return undefined;
  if (languageOf(path) === 'go') return enclosing(node, ['import_spec']) && lines.length;
  const isMarkup = isComponent(path) && !file?.text.includes(specifier);
  return isMarkup || /comment|string|heredoc|text|regex|^program$/.test(node.type) ? undefined : lines.length;
}

/** A file that left git for `.gitignore` is still there, or is made by the build. */
export function isIgnored(path: string, codebase: Codebase): Promise<boolean> {
  return codebase.remember(`ignored ${path}`, async () => {
    const { default: ignore } = await import('ignore');
    const verdicts = foldersAbove(path).map(async (folder) => {
      const patterns = await codebase.read(posix.join(folder, '.gitignore'));
      const relative = folder === '.' ? path : path.slice(folder.length + 1);
      const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns ?? '');
      return rules.ignores(relative) || rules.ignores(`${relative}/`);
    });
    return (await Promise.all(verdicts)).includes(true);
  });
}
