import { lazy } from '../../../helpers/lazy.js';
import type { PrefixedFormat } from './format.js';

/** Formats that secretlint maintains. The other tables add only what these rules lack. */
export const PRESET_FORMATS: PrefixedFormat[] = [
  ['1Password service account token', 'ops_', '1password'],
  ['Anthropic API key', 'sk-ant-', 'anthropic'],
  ['Databricks token', 'dapi', 'databricks'],
  ['Docker token', 'dckr_pat_', 'docker'],
  ['Figma token', 'figd_', 'figma'],
  ['GitHub token', 'ghp_ gho_ ghu_ ghs_ ghr_ github_pat_', 'github'],
  ['GitLab token', 'glpat-', 'gitlab'],
  ['Grafana token', 'glc_ glsa_', 'grafana'],
  ['Groq API key', 'gsk_', 'groq'],
  ['Hugging Face token', 'hf_', 'huggingface'],
  ['Linear API key', 'lin_api_', 'linear'],
  ['Notion token', 'ntn_', 'notion'],
  ['npm token', 'npm_', 'npm'],
  ['OpenAI API key', 'sk-proj- sk-svcacct- sk-admin-', 'openai'],
  ['Shopify token', 'shpat_ shpca_ shppa_ shpss_', 'shopify'],
  ['Vault token', 'hvs. hvb. hvr.', 'hashicorp-vault'],
  ['Vercel token', 'vcp_ vci_ vca_ vcr_ vck_', 'vercel'],
];
type Range = [start: number, end: number];

/** The little of secretlint's rule interface that its token rules use. Its own runner is asynchronous. */
interface PresetRule {
  meta: { id: string };
  create(
    context: { createTranslator(): () => void; report(problem: { range: Range }): void },
    options: object,
  ): { file(source: { content: string; filePath: string }): void };
}

const presetRules = lazy((): PresetRule[] => require('@secretlint/secretlint-rule-preset-recommend').rules);

/** Where one rule of secretlint's recommended preset finds tokens. */
export function runPresetRule(id: string, content: string): Range[] {
  const ranges: Range[] = [];
  const rule = presetRules().find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${id}`);
  rule
    ?.create({ createTranslator: () => () => {}, report: ({ range }) => ranges.push(range) }, {})
    .file({ content, filePath: 'line' });
  return ranges;
}
