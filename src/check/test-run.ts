import type { OutlineLine } from '../code/markdown.js';
import type { Problem } from '../model/check.js';
import type { Review } from './review.js';
import { findClaims } from './stance.js';
import { pattern } from './words.js';

const PASSED = pattern(
  [
    '\\b(?:tests?|specs|suite|CI|checks|everything)(?:: | )(?:(?:all|are|is|still|now|were|was|have|has|continues? to|ran|run|and) )*(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?|successful(?:ly)?|ok|fine|clean)\\b(?! (?:an?|the|it|`))',
    '\\b(?:pass(?:es|ed)) (?:(?:all|the|existing|every|unit) )*(?:tests?|CI)\\b',
    '(?:^|\\b(?:fully|thoroughly|been) )tested(?: locally| thoroughly)?(?=[.,;]| and |$)',
    '\\ball green\\b',
  ].join('|'),
);
const COMMAND =
  /\b(?:(?:npm|pnpm|yarn|bun|deno|cargo|go|dotnet|swift|flutter|mix|rails|rake|make|just|mvn|gradlew?|bazel|composer|node) (?:run |exec |-\S+ )*(?:test|check|verify|nextest|spec|ci|-{2}test)|(?:npm|pnpm) run|npx|pytest|vitest|jest|mocha|rspec|phpunit|tox|nox|ctest|unittest|playwright test)\b|\b(?:ran|run|running|with|via|using|author):? `|^\s*(?:[-*] )?`[^`\s]+ [^`]+`|^\s*\$ \w|\/(?:actions\/runs|pipelines|jobs)\/\d|\.\/[\w/-]*test/i;

/** "Tests pass" tells a reviewer little until it says which. */
export function checkTestRun({ sentences }: Review, lines: OutlineLine[]): Problem[] {
  const [claim] = findClaims(sentences, PASSED);
  const statesCommand = ({ raw, text, fenced }: OutlineLine) =>
    !/^\s*[-*] \[ \]/.test(raw) && COMMAND.test((fenced ? raw : text).slice(0, 2000));
  if (!claim || lines.some(statesCommand)) return [];
  return [
    {
      code: 'TEST_RUN_UNSTATED',
      level: 'warning',
      message: `says "${claim.match[0]}" without saying what was run`,
      help: 'Name the command and its result, or say that nothing was run.',
      line: claim.line,
    },
  ];
}
