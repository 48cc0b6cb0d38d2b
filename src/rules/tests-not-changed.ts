import { counted } from '../model/text.js';
import type { Rule } from './rule.js';

export const testsNotChanged: Rule = {
  summary: 'Source changed and no test was added or edited',
  check({ files, symbols }) {
    if (files.some((file) => file.changesTests)) return [];
    const cosmetic = new Set(symbols.cosmetic);
    const paths = files
      .filter((file) => file.kind === 'source' && file.additions + file.deletions > 0 && !cosmetic.has(file.path))
      .map((file) => file.path);
    if (paths.length === 0) return [];
    return [
      {
        level: 'warning',
        message: `${counted(paths.length, 'source file')} changed, but no test did`,
        help: 'Add or update a test, or say in the message why none is needed.',
        paths,
        identity: paths.join('\0'),
      },
    ];
  },
};
