import type { Analysis } from '../../model/analysis.js';
import type { Tree } from '../../model/change.js';
import { ChangeFactsError } from '../../model/errors.js';
import { readTextFile } from '../../package/decode.js';
import { packagePath } from '../../package/paths.js';
import type { Template } from '../../report/draft/summary.js';
import { resolveInside } from './confine.js';

/** Where GitHub and GitLab look, in order. */
const DEFAULTS = [
  /^\.github\/pull_request_template(\.md|\.txt)?$/i,
  /^pull_request_template(\.md|\.txt)?$/i,
  /^docs\/pull_request_template(\.md|\.txt)?$/i,
  /^(\.gitlab\/merge|(\.github\/|docs\/)?pull)_request_templates?\/(default|pull_request_template)\.md$/i,
];
const CHOICE = /^(\.gitlab\/merge|(\.github\/|docs\/)?pull)_request_templates?\/[^/]+\.md$/i;

/** The config's template, else the repository's pull request template, else the skill's. */
export async function findTemplate({ config, repository }: Analysis): Promise<Template> {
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
