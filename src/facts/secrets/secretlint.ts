import { lazy } from '../../helpers/lazy.js';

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
