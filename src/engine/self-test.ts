import { createReadStream } from 'node:fs';
import { DEFAULT_CONFIG } from '../model/config.js';
import { ChangeFactsError } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { packagePath } from '../package/paths.js';
import { analyzePatchStream } from './patch.js';

const EXPECTED = [
  'added migration +1 -0',
  'modified lockfile +1 -1',
  'modified source +3 -2',
  'TESTS_NOT_CHANGED',
  'LOCKFILE_CHANGED',
  'MIGRATION_CHANGED',
].join(', ');

/** Runs the engine on the packaged sample, and rejects unless the answer is the known one. */
export async function runSelfTest(): Promise<Report> {
  const sample = createReadStream(packagePath('skills', 'change-summary', 'references', 'sample.diff'));
  const { report } = await analyzePatchStream(sample, 'diff', DEFAULT_CONFIG);
  const answer = [
    ...report.facts.files.map((file) => `${file.status} ${file.kind} +${file.additions} -${file.deletions}`),
    ...report.facts.warnings.map((finding) => finding.code),
  ].join(', ');
  if (answer === EXPECTED) return report;
  throw new ChangeFactsError(
    'SELF_TEST_FAILED',
    `the sample gave "${answer}" and not "${EXPECTED}"; reinstall the package`,
  );
}
