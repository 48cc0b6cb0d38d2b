import { maskTokens } from '../../facts/secrets/index.js';
import type { Analysis } from '../../model/analysis.js';
import type { Tree } from '../../model/change.js';
import type { DraftKind } from '../../model/draft.js';
import { ChangeFactsError } from '../../model/errors.js';
import { readTextFile } from '../../package/decode.js';
import { packagePath } from '../../package/paths.js';
import { draftCommit } from '../../report/draft/commit.js';
import { draftRelease } from '../../report/draft/release.js';
import { findMarker } from '../../report/draft/seal.js';
import { draftSummary, type Template } from '../../report/draft/summary.js';
import { resolveInside } from './confine.js';

/** Where GitHub and GitLab look, in order. */
const DEFAULTS = [
  /^\.github\/pull_request_template(\.md|\.txt)?$/i,
  /^pull_request_template(\.md|\.txt)?$/i,
  /^docs\/pull_request_template(\.md|\.txt)?$/i,
  /^(\.gitlab\/merge|(\.github\/|docs\/)?pull)_request_templates?\/(default|pull_request_template)\.md$/i,
];
const CHOICE = /^(\.gitlab\/merge|(\.github\/|docs\/)?pull)_request_templates?\/[^/]+\.md$/i;

export async function renderDraft(kind: DraftKind, analysis: Analysis): Promise<string> {
  if (kind === 'commit') return maskTokens(draftCommit(analysis));
  if (kind === 'release') return draftRelease(analysis);
  return draftSummary(analysis, await findTemplate(analysis));
}

/** What the author of `text` may have started from: a fresh draft of its kind, and the pull request template. */
export async function renderGiven(text: string, analysis: Analysis): Promise<{ given: string; template: string }> {
  const kind = findMarker(text)?.marker.kind;
  const request = (analysis.repository && (await findRequestTemplate(analysis.repository.after)))?.text ?? '';
  const used = kind === 'summary' ? await findTemplate(analysis) : undefined;
  const draft = await (used ? draftSummary(analysis, used) : renderDraft(kind ?? 'commit', analysis));
  return { given: `${draft}${request}`, template: `${used?.text ?? ''}\n${request}` };
}

/** The config's template, else the repository's pull request template, else the skill's. */
async function findTemplate({ config, repository }: Analysis): Promise<Template> {
  if (config.template !== undefined) {
    const onDisk = readTextFile(resolveInside(repository?.root ?? process.cwd(), config.template, 'template'));
    return withVariables(config.template, onDisk ?? (await repository?.after.read(config.template)));
  }
  const packaged = packagePath('skills', 'change-summary', 'assets', 'summary-template.md');
  return (
    (repository && (await findRequestTemplate(repository.after))) ?? withVariables(packaged, readTextFile(packaged))
  );
}

export async function findRequestTemplate(tree: Tree): Promise<Template | undefined> {
  const paths = (await tree.list()).filter((path) => /_request_template/i.test(path));
  const choices = paths.filter((path) => CHOICE.test(path));
  const byDefault = DEFAULTS.flatMap((place) => paths.filter((path) => place.test(path)));
  // Among several, only the author knows which one applies.
  const name = byDefault[0] ?? (choices.length === 1 ? choices[0] : undefined);
  const text = name && (await tree.read(name));
  return name && text?.trim() ? { name, text, hasVariables: false } : undefined;
}

function withVariables(name: string, text: string | undefined): Template {
  if (text === undefined) throw new ChangeFactsError('INVALID_CONFIG', `template: ${name} does not exist.`);
  return { name, text, hasVariables: /(?<!\$)\{\{/.test(text) };
}
