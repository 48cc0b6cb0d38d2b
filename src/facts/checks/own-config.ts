import { tryParseData } from '../../code/data.js';
import { findConfigIn, readConfig } from '../../config/load.js';
import { findLoosenings } from '../../config/loosenings.js';
import type { Repository } from '../../model/change.js';
import type { WeakenedCheck } from '../../model/checks.js';

/** How the change loosens the config of change-facts itself. */
export async function compareOwnConfig({ before, after }: Repository): Promise<WeakenedCheck[]> {
  const [oldFile, file] = await Promise.all([findConfigIn(before), findConfigIn(after)]);
  if (oldFile.text === file.text) return [];
  const [old, now] = await Promise.all([readConfig(oldFile), readConfig(file)]);
  const data = await tryParseData(file.name, file.text);
  return findLoosenings(old.config, now.config).map(({ keys, ...loosening }) => ({
    ...loosening,
    path: file.text === undefined ? oldFile.name : file.name,
    line: data?.lineOf(file.key ? [file.key, ...keys] : keys),
    formerLevel: old.config.rules.CHECK_WEAKENED ?? 'warning',
  }));
}
