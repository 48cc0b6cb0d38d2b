import type { DetailedHighlight, Topic } from '../../model/highlights.js';
import { capped, type Style } from '../style.js';
import { groupHighlights } from './groups.js';
import { describeGroup } from './sentences.js';
import { voiceFor } from './voice.js';

/** A change in words: one sentence a line, most important first. */
export interface Account {
  breaking: string[];
  changes: string[];
  deploy: string[];
}

/** Where the lines of changes are longer than this on average, fewer are kept. */
const LINE_LENGTH = 90;
const DEPLOYED: Topic[] = ['variable', 'migration', 'image', 'runtime'];

/** Each part keeps up to `most` lines, and counts the rest. */
export function describeChange(highlights: DetailedHighlight[], style: Style, most = 10): Account {
  const told = highlights.filter(({ minor }) => !minor);
  const deployed = DEPLOYED.flatMap((topic) => told.filter((each) => each.topic === topic).map(asStep));
  const linesOf = (part: DetailedHighlight[], plural: string, room = Number.POSITIVE_INFINITY) => {
    const lines = describeHighlights(part, style);
    const fitting = lines.slice(0, most).filter((_, index) => lines.slice(0, index).join('').length < room);
    return capped(lines, fitting.length, plural);
  };
  return {
    breaking: linesOf(
      told.filter(({ breaking }) => breaking),
      'breaking changes',
    ),
    changes: linesOf(
      told.filter(({ breaking, topic }) => !breaking && !DEPLOYED.includes(topic)),
      'changes',
      most * LINE_LENGTH,
    ),
    deploy: linesOf(deployed.sort(inOrderOfRunning), 'steps'),
  };
}

/** What breaks is told under "breaking", and here only what is to be done about it. */
function asStep(highlight: DetailedHighlight): DetailedHighlight {
  if (!highlight.breaking) return highlight;
  return { ...highlight, action: 'added', breaking: false, required: true, effect: undefined };
}

function inOrderOfRunning(a: DetailedHighlight, b: DetailedHighlight): number {
  return a.topic === 'migration' && b.topic === 'migration' ? (a.step ?? 0) - (b.step ?? 0) : 0;
}

/** A sentence for each highlight. Those that are alike share one, as in "Adds `a`, `b`", in the place of the first. */
export function describeHighlights(highlights: DetailedHighlight[], style: Style): string[] {
  const voice = voiceFor(highlights, style);
  return [...new Set(groupHighlights(highlights).map((group) => describeGroup(group, voice)))];
}
