import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addComments } from '../../../src/cli/hooks/message-comments.js';

const CUT = '------------------------ >8 ------------------------';

const statusWith = (prefix, hint = `Lines starting with '${prefix}' will be ignored.`) =>
  `\n${[` ${hint}`, '', ' Changes to be committed:', '\tmodified:   a.txt', ''].map((line) => `${prefix}${line}\n`).join('')}`;

test('no text escapes the comment or forms a scissors line', () => {
  const text = fc
    .array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '\r', CUT)))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom('#', ';', '//', '# #'), text, text, (prefix, report, subject) => {
      const lines = addComments(statusWith(prefix), report, subject).split(/[\r\n]/);
      expect(lines.filter((line) => line && !line.startsWith(prefix))).toEqual([]);
      expect(lines).not.toContain(`${prefix} ${CUT}`);
    }),
  );
});

test.each([
  ['a longer prefix', statusWith('//'), '//  found'],
  ['a prefix with a space', statusWith('git says'), 'git says  found'],
  ['another language', statusWith('#', 'Zeilen, die mit „#“ beginnen, werden ignoriert.'), '#  found'],
  ['a line that another hook appended', `${statusWith('#')}Ticket:\t12\n`, '#  found'],
])('the comments follow the status with %s', (_, message, comment) => {
  expect(addComments(message, 'found\n', undefined).split('\n')).toContain(comment);
});

test('a list with tabs is not taken for the status', () => {
  const message = 'Subject\n\n- one\n-\ttwo\n-\n';
  expect(addComments(message, 'found\n', 'Subject')).toBe(message);
});
