import { posix } from 'node:path';
import type { Codebase } from '../../code/codebase.js';
import { foldersAbove } from '../../code/file-set.js';
import { isTestData } from '../../code/paths/classify.js';
import { isVendored } from '../../code/paths/roles.js';
import { groupBy } from '../../helpers/groups.js';

const EXAMPLE =
  /(?:^|\/)(?:(?:[\w.-]*\.)?(?:env|envrc|dev\.vars)(?:[._-][\w-]+)?[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:\.(?:local|development|production|docker|txt))?|\.?(?:example|sample|template)\.env)$/i;
/** A tracked `.env` is no promise to list every variable, but what it lists is known. */
const TRACKED = /(?:^|\/)\.env(?:\.[\w.]+)?$/;
/** An example in such a folder speaks for the folder above. */
const SETTINGS_FOLDER = /(?:^|\/)(?:config|conf|docker|deploy|env)$/;

export interface Examples {
  /** The example that should list what a file reads. */
  nearest(path: string): string | undefined;
  /** Whether an example in the file's folder or above mentions the variable, if only in a comment. */
  lists(name: string, path: string): Promise<boolean>;
}

export async function findExamples(code: Codebase): Promise<Examples> {
  const paths = (await code.files()).all.filter(
    (path) =>
      /env|\.dev\.vars/i.test(path) &&
      (EXAMPLE.test(path) || TRACKED.test(path)) &&
      !isTestData(path) &&
      !isVendored(path),
  );
  const byScope = groupBy(paths, scopeOf);
  const above = (path: string) => foldersAbove(path).flatMap((folder) => byScope.get(folder) ?? []);
  const readWords = (path: string) =>
    code.remember(`words ${path}`, async () => new Set((await code.read(path))?.match(/\w+/g)));
  const nearest = (path: string) => above(path).find((candidate) => EXAMPLE.test(candidate));
  return {
    nearest,
    async lists(name, path) {
      // Shared code, with only the root's example above it, runs in any of the applications.
      const shared = scopeOf(nearest(path) ?? '') === '.' && !/^(?:apps|services)\//.test(path);
      return (await Promise.all((shared ? paths : above(path)).map(readWords))).some((listed) => listed.has(name));
    },
  };
}

function scopeOf(example: string): string {
  return posix.dirname(example).replace(SETTINGS_FOLDER, '') || '.';
}
