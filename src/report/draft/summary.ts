import { redactSecrets } from '../../facts/secrets/index.js';
import type { Analysis } from '../../model/analysis.js';
import { fillMustache } from './mustache.js';
import { gatherParts } from './parts.js';
import { fillPullRequest } from './pull-request.js';
import { seal } from './seal.js';

export interface Template {
  /** Its file, for messages. */
  name: string;
  text: string;
  /** Without variables, it is filled by its headings, as a pull request template is. */
  hasVariables: boolean;
}

export async function draftSummary(analysis: Analysis, template: Template): Promise<string> {
  const parts = await gatherParts(analysis);
  const text = redactSecrets(template.text);
  const markdown = template.hasVariables ? fillMustache(text, template.name, parts) : fillPullRequest(text, parts);
  const required = [parts.breaking, parts.why, parts.changes, parts.deploy, parts.verification].filter(Boolean);
  const firstLines = required.flatMap((part) => part.split('\n', 1));
  return seal(markdown, 'summary', analysis.report.source.fingerprint, firstLines);
}
