import { shellWord } from '../helpers/text.js';
import type { MissingReference, ReferenceSubject } from '../model/references.js';
import type { Problem, Rule } from './rule.js';

const WORDING: Partial<Record<ReferenceSubject, [lack: string, help: string]>> = {
  file: ['leads to no file', 'That import, link or path will fail. Correct it, or add the file.'],
  export: ['is not exported', 'That import will fail. Correct the name, or export it.'],
  name: ['is used but not imported', 'That code will fail to build or run. Import it, or remove the use.'],
  heading: ['leads to no heading', 'The link will open at the top of the page. Correct it, or add the heading.'],
  label: [
    'is no link label of this page',
    'Readers will see brackets, and no link. Define the label, or write `[text](address)`.',
  ],
  address: [
    'is no address that a reader can follow',
    'The link will not work. Write it as `[text](https://host/path)`, or with a relative path.',
  ],
  script: ['is no script of the package', 'That command will fail. Correct the name, or add the script.'],
  key: ['is no key of the base locale', 'People will see the bare key. Correct it, or add the text.'],
  route: ['is no route', 'That request will get a 404. Correct the path, or add the route.'],
};

export const missingReference: Rule = {
  summary: 'The change adds a use of a file, export, heading, script or key that does not exist',
  check: ({ references }) => references.missing.flatMap(describe),
};

function describe({ subject, name, from, uncommitted, uses }: MissingReference): Problem[] {
  const [lack, help] = WORDING[subject] ?? [];
  const [first, ...others] = uses;
  if (!help || !first) return [];
  const word = uncommitted && shellWord(uncommitted.startsWith('-') ? `./${uncommitted}` : uncommitted);
  return [
    {
      level: 'warning',
      ...first,
      message: uncommitted
        ? `\`${name}\` needs ${subject === 'file' ? '' : 'an edit to '}${uncommitted}, which is in your work tree but not in this change`
        : `\`${name}\` ${lack}${from ? ` by ${from}` : ''}`,
      help: word ? `It works only on this machine. Add it: git add ${word}` : help,
      related: others.length > 0 ? others : undefined,
      identity: `${subject} ${name}`,
    },
  ];
}
