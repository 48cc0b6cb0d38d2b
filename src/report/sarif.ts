import type { Finding, RuleCode } from '../model/finding.js';
import type { Facts } from '../model/report.js';
import { RULES } from '../rules/index.js';

/** A SARIF 2.1.0 log. */
export function buildSarif({ warnings, skipped, files }: Facts, version: string): object {
  const codes = [...new Set(warnings.map((finding) => finding.code))];
  const rules = codes.map(describeRule);
  const notifications = skipped.map(({ check, reason, path }) => ({
    level: 'note',
    message: messageOf(`Not checked (${check}): ${reason}`),
    ...(path && { locations: [locationOf(path)] }),
  }));
  const run = {
    tool: { driver: { name: 'change-facts', version, rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    results: warnings.map((finding) => toResult(finding, files[0]?.path)),
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}

function describeRule(id: RuleCode) {
  const { summary } = RULES[id];
  const help = `${summary}. For what follows from it and how to mend or accept it, run: change-facts explain ${id}`;
  return { id, shortDescription: { text: summary }, fullDescription: { text: `${summary}.` }, help: { text: help } };
}

/** GitHub rejects a result without a location, so one about the whole change is put on a file of it. */
function toResult({ code, level, message, help, id, path, paths, line, related }: Finding, firstFile?: string) {
  const where = path ?? paths?.[0] ?? firstFile;
  return {
    ruleId: code,
    level,
    message: messageOf(`${message}\n${help}`),
    locations: where ? [locationOf(where, line)] : [],
    ...(related && {
      relatedLocations: related.map((use, index) => ({ id: index, ...locationOf(use.path, use.line) })),
    }),
    partialFingerprints: { 'changeFactsId/v1': id },
  };
}

function locationOf(path: string, line?: number) {
  const uri = path.split('/').map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line || 1 } } };
}

/** In a SARIF message, square brackets make a link. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[[\]]/g, '\\$&') };
}
