import { split } from 'change-case';
import type { DetailedHighlight } from '../../model/highlights.js';
import { firstSentence } from './prose.js';

/** `test_rejects_empty_carts` and `TestRejectsEmptyCarts` both give "rejects empty carts". */
export function fromTests(tests: { title: string; path: string; line: number }[]): DetailedHighlight[] {
  return tests.map(({ title, path, line }) => {
    const words = () =>
      split(title.replace(/^(?:[tT]est|it_)_*/, '')).map((word) =>
        /^.[^A-Z]*$/.test(word) ? word.toLowerCase() : word,
      );
    const subject = firstSentence(/^\w+$/.test(title) ? words().join(' ') : title) || title;
    return { topic: 'test', action: 'added', subject, breaking: false, path, line };
  });
}
