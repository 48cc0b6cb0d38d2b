import { languageOf } from '../../../code/languages/index.js';
import { graphOf } from '../../../code/uses/modules/graph.js';
import { counted } from '../../../helpers/text.js';
import type { MissingReference } from '../../../model/references.js';
import type { RepositoryContext } from '../../collector.js';
import { isScaffold } from '../absent.js';
import { findMissingExports } from './missing-exports.js';
import { findUnboundNames, keepThoseToImport, type UnboundName } from './unbound.js';

const MOST_FILES = 300;
/** Anything larger is a bundle or data. */
const MOST_CHARACTERS = 300_000;

/** Both checks go by the text first, so that an ordinary commit has nothing parsed or searched for them. */
export async function findMissingNames(context: RepositoryContext): Promise<MissingReference[]> {
  const { code, skip } = context;
  const files = context.concerned.filter(({ path, hunks }) => hunks && !isScaffold(path) && code.after.isOwn(path));
  if (files.length > MOST_FILES)
    skip(`the names in ${counted(files.length - MOST_FILES, 'file')} past the limit of ${MOST_FILES}`);
  const sides = files.slice(0, MOST_FILES).map(async (file) => {
    const { path, oldPath = path, status } = file;
    const [before = '', text = ''] = await Promise.all([
      status === 'added' ? '' : code.before.read(oldPath),
      code.after.read(path),
    ]);
    return { file, before, text };
  });
  const found: MissingReference[] = [];
  const unbound: UnboundName[] = [];
  for (const { file, before, text } of await Promise.all(sides)) {
    if (text.length > MOST_CHARACTERS) continue;
    const graph = graphOf(languageOf(file.path), code.after);
    const { imports } = graph.system.text;
    const module = { file, text, graph, imports: imports(text), formerImports: imports(before) };
    found.push(...(await findMissingExports(module, code.before)));
    unbound.push(...(await findUnboundNames(module, code.before)));
  }
  return [...found, ...(await keepThoseToImport(unbound, code.after))];
}
