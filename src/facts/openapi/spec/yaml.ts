import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  getScalarValue,
  mergeTag,
  parseEvents,
  YAMLException,
} from 'js-yaml';
import { UnreadableError } from '../../../model/errors.js';
import type { Document, StructureVisitor } from './document.js';

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const MOST_MERGED_KEYS = 500_000;

export function parseYaml(text: string, maxDepth: number): Pick<Document, 'value' | 'scan'> {
  try {
    const events = parseEvents(text, { maxDepth });
    const [value] = constructFromEvents(events, { source: text, schema: SCHEMA, maxTotalMergeKeys: MOST_MERGED_KEYS });
    return { value, scan: (visitor) => scanEvents(text, events, visitor) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new UnreadableError(`invalid YAML at line ${(error.mark?.line ?? 0) + 1}: ${error.reason}`);
  }
}

function scanEvents(text: string, events: Event[], visitor: StructureVisitor): void {
  const open: { isMap: boolean; children: number }[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      if (!open.pop() || visitor.leave()) return;
      continue;
    }
    const parent = open.at(-1);
    if (parent) {
      const index = parent.children++;
      const offset = 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
      if (!parent.isMap) visitor.entry(String(index), offset);
      else if (index % 2 === 0)
        visitor.entry(event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : '', offset);
    }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      open.push({ isMap: event.type === EVENT_ID.MAPPING, children: 0 });
      visitor.enter();
    }
  }
}
