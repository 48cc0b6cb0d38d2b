import { isMarkdown } from '../../../code/languages/index.js';
import { classifyPath } from '../../../code/paths/classify.js';
import { hasWord, wordOffsets } from '../../../code/words.js';
import type { StaleReference } from '../../../model/references.js';
import { envCollector } from '../../env/index.js';
import { removesLine } from '../concerns.js';
import type { SearchingKind } from '../kind.js';

const DEPLOYMENT = /\.(?:ya?ml|toml|tf|env)$|(?:^|\/)(?:Dockerfile|\.env\b)[\w.-]*$/i;
/** `NAME=`, `NAME:` and Kubernetes' `name: NAME`, but not `${NAME}` or `secrets.NAME`, which pass on another's value. */
const BEFORE_NAME = /^\s*(?:-\s+)?(?:(?:ENV|export|name:|key:)\s+)?["']?$/;

/** An environment variable that the code renamed, and that compose files, workflows and the like still set. */
export const variables: SearchingKind = {
  concerns: (file) => file.kind !== 'docs' && file.additions > 0 && removesLine(file, /env|\$\{[A-Z]|^\s+[A-Z_]+: /i),
  async stale({ need, code }) {
    const renamed = (await need(envCollector)).changes.flatMap(({ oldName, ...rest }) =>
      oldName ? [{ oldName, ...rest }] : [],
    );
    const paths = await code.after.search(renamed.map(({ oldName }) => oldName));
    const sources = (await Promise.all(paths.filter((path) => !isMarkdown(path)).map(code.after.open))).flatMap(
      (each) => each ?? [],
    );
    return renamed.flatMap(({ oldName, name, path, line }): StaleReference[] => {
      const holders = sources.filter(({ text }) => hasWord(text.replaceAll('$', ' '), oldName));
      // Other code may still want the old name, and a file that sets both is ready for either release.
      if (holders.some((source) => classifyPath(source.path) === 'source')) return [];
      const uses = holders
        .filter((source) => DEPLOYMENT.test(source.path) && !hasWord(source.text, name))
        .flatMap(({ path, text, lineAt }) =>
          [...wordOffsets(text, oldName)]
            .filter((at) => BEFORE_NAME.test(text.slice(text.lastIndexOf('\n', at) + 1, at)))
            .map((at) => ({ path, line: lineAt(at) })),
        );
      return uses.length > 0
        ? [{ subject: 'variable', name: oldName, breach: { type: 'renamed', to: name }, path, line, uses }]
        : [];
    });
  },
};
