import type { Codebase } from '../../../code/codebase.js';
import { LANGUAGES, languageOf } from '../../../code/languages/index.js';
import { isComponent } from '../../../code/languages/javascript/components.js';
import { pointAt } from '../../../code/lines.js';
import type { Source } from '../../../code/source.js';
import { enclosing } from '../../../code/syntax/nodes.js';
import { mayFail } from '../../../code/uses/guards.js';
import { linksOf } from '../../../code/uses/language-links.js';
import { addedLines } from '../../../helpers/hunks.js';
import { endingOf } from '../../../helpers/paths.js';
import type { RepositoryContext } from '../../collector.js';
import { isScaffold, mayAppear } from '../absent.js';
import type { ReferenceKind, Use } from '../kind.js';

/** A module or an asset that code names. Each language says how it writes and resolves one. */
export const imports: ReferenceKind = {
  subject: 'file',
  users: { extensions: Object.values(LANGUAGES).flatMap(({ extensions }) => extensions) },
  hint: /\b(?:from|import|require\w*|include\w*|URL)[ (]{1,9}(?:['"`](?:\.|[@~]\/|\$lib\/)|[\w.]+ import\b|\w+\.\w+$|__DIR__)|require_relative|\bmod \w+;|^(?:import|\t)[\w .]*"\w+\.\w+\/[^" ]+"$/,
  uses: ({ path, text }) =>
    (linksOf(path)?.find(text) ?? []).map(({ specifier, offset, mayBeName }) => ({
      ...{ name: specifier, path, offset },
      mayBeExternal: mayBeName || !linksOf(path)?.mayBeLocal?.(specifier),
    })),
  async resolve({ name, path }, codebase) {
    const target = await linksOf(path)?.resolve(name, { path, codebase, files: await codebase.files() });
    return target ? { name: target, path: target } : 'missing';
  },
  async counts(use, source, context, loss) {
    const movedTo = loss?.breach.type === 'moved' ? loss.path : undefined;
    const { name, path } = use;
    const codebase = context.code.after;
    const origin = { path, codebase, files: await codebase.files() };
    if (await linksOf(path)?.mayStillWork?.(name, origin, movedTo)) return false;
    if (!movedTo && becameDependency(name, context)) return false;
    if (!loss) {
      const expected = await linksOf(path)?.expected?.(name, origin);
      if (!expected || isScaffold(path) || (await mayAppear(expected, codebase, [endingOf(path), '.js', '.json'])))
        return false;
    }
    return isLive(use, source, codebase);
  },
};

/** A copy of a library made way for the library itself. */
function becameDependency(specifier: string, { files }: RepositoryContext): boolean {
  const lines = files.filter(({ kind }) => kind === 'manifest').flatMap(addedLines);
  const words = lines.flatMap(({ text }) => text.toLowerCase().replaceAll('-', '_').match(/\w+/g) ?? []);
  return words.some((word) => word === specifier.split(/[./]/)[0]);
}

/** It stands in no comment or string, and is not allowed to fail. */
async function isLive({ name, path, offset }: Use, source: Source, codebase: Codebase): Promise<boolean> {
  const file = await codebase.parse(path);
  const node = file?.root.descendantForPosition(pointAt(source.text, offset, source.lineAt));
  if (!node || mayFail(node)) return false;
  if (languageOf(path) === 'go') return enclosing(node, ['import_spec']) !== undefined;
  const isMarkup = isComponent(path) && !file?.text.includes(name);
  return isMarkup || (await source.regions()).kindAt(offset) === 'code';
}
