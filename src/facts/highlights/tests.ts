import { split } from 'change-case';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { NewTest } from '../../model/tests.js';
import { redactSecrets } from '../secrets/index.js';
import { firstSentence } from './prose.js';

/** As in Go's `t.Run("case=…")`. */
const LABEL = /^\w+=/;

/** `test_rejects_empty_carts` and `TestRejectsEmptyCarts` both give "rejects empty carts". */
export function fromTests(tests: NewTest[]): DetailedHighlight[] {
  return tests.map(({ title, path, line }) => {
    const words = () =>
      split(title.replace(/^(?:[tT]est|it_)_*/, '')).map((word) =>
        /^.[^A-Z]*$/.test(word) ? word.toLowerCase() : word,
      );
    const subject =
      firstSentence(/^\w+$/.test(title) ? words().join(' ') : redactSecrets(title).replace(LABEL, '')) || title;
    return {
      topic: 'test',
      action: 'added',
      subject,
      breaking: false,
      path,
      line,
      minor: !/^[^@[#].*\p{L}{3}/u.test(subject),
    };
  });
}
