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
