import { parseFile } from '../../code/syntax/parse.js';
import { withRepositoryAnalysis } from '../../engine/repository.js';
import { DEFAULT_CONFIG } from '../../model/config.js';
import { PROOF } from '../../model/diagnosis.js';
import { print } from '../output.js';

/** What a hook does for `doctor`: it goes through git, the engine and a parser, and changes nothing. */
export async function run(): Promise<number> {
  await withRepositoryAnalysis({ kind: 'staged' }, { cwd: process.cwd(), config: DEFAULT_CONFIG, only: [] }, () => {});
  await parseFile('probe.go', 'package probe\n');
  print('stderr', `${PROOF}${process.versions.node}\n`);
  return 0;
}
