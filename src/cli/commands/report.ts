import { blocking } from '../../engine/judge.js';
import { FAIL_ON } from '../../model/config.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { Report } from '../../model/report.js';
import { packageVersion } from '../../package/paths.js';
import { renderFacts } from '../../report/facts.js';
import { renderWarnings } from '../../report/findings.js';
import { renderAnnotations } from '../../report/github.js';
import { buildSarif } from '../../report/sarif.js';
import { FORMAT_OPTIONS, formatOf, oneOf, parseArguments } from '../arguments.js';
import { print, printJson, wantsColour } from '../output.js';
import { SOURCE_OPTIONS, withAnalysis } from '../source.js';

const FORMATS = ['text', 'json', 'github', 'sarif'] as const;

const OPTIONS = {
  ...SOURCE_OPTIONS,
  ...FORMAT_OPTIONS,
  'fail-on': { type: 'string', default: 'never' },
  'self-test': { type: 'boolean' },
  version: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS);
  const format = formatOf(values, FORMATS);
  const failOn = oneOf('--fail-on', values['fail-on'], FAIL_ON);
  if (values.version) {
    print('stdout', `${packageVersion()}\n`);
    return 0;
  }
  if (values['self-test']) {
    const report = await (await import('../../engine/self-test.js')).runSelfTest();
    if (format === 'text') print('stdout', 'change-facts  self-test passed\n');
    else printReport(report, format, values.pretty);
    return 0;
  }
  const { report, evidence } = await withAnalysis(values, (analysis) => analysis);
  printReport(report, format, values.pretty, evidence.highlights);
  return blocking(report.facts.warnings, failOn).length > 0 ? 1 : 0;
}

function printReport(
  report: Report,
  format: (typeof FORMATS)[number],
  pretty?: boolean,
  highlights: DetailedHighlight[] = [],
): void {
  if (format === 'json') printJson(report, pretty);
  else if (format === 'sarif') printJson(buildSarif(report.facts, packageVersion()), pretty);
  else if (format === 'github') print('stdout', renderAnnotations(report.facts));
  else {
    print('stdout', renderFacts(report, highlights, wantsColour('stdout')));
    const warnings = renderWarnings(report.facts, wantsColour('stderr'));
    if (warnings) print('stderr', `\n${warnings}`);
  }
}
