import type { DetailedHighlight, Topic } from '../../model/highlights.js';

const ORDER: Topic[] = ['migration', 'api', 'export', 'symbol', 'version', 'dependency', 'file'];

export function rank(highlights: DetailedHighlight[]): DetailedHighlight[] {
  const placeOf = ({ topic, minor, breaking }: DetailedHighlight) =>
    ORDER.indexOf(topic) + (minor ? 100 : 0) - (breaking ? 50 : 0);
  return highlights.toSorted((a, b) => placeOf(a) - placeOf(b));
}
