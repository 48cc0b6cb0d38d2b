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
import { DataSyntaxError, DEEPEST_NESTING, type EntryVisitor, type Parsed } from './parser.js';

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const MOST_MERGED_KEYS = 500_000;

export function parseYaml(text: string): Parsed {
  try {
    const events = parseEvents(text, { maxDepth: DEEPEST_NESTING });
    // A tag such as `!Ref` or `!!python/name:x` means something only to the file's own reader.
    for (const event of events) {
      if ('tagStart' in event && event.tagStart >= 0 && text.slice(event.tagStart, event.tagEnd) !== '!!str')
        Object.assign(event, { tagStart: -1, tagEnd: -1 });
    }
    const options = { source: text, schema: SCHEMA, maxTotalMergeKeys: MOST_MERGED_KEYS };
    return {
      documents: constructFromEvents(events, options),
      visitEntries: (visit) => visitEntries(text, events, visit),
    };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new DataSyntaxError('YAML', (error.mark?.line ?? 0) + 1, error.reason);
  }
}

function visitEntries(text: string, events: Event[], visit: EntryVisitor): void {
  const open: { isMap: boolean; children: number }[] = [];
  const keys: string[] = [];
  let document = -1;
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) document++;
    else if (event.type === EVENT_ID.POP) {
      open.pop();
      keys.pop();
    } else {
      const parent = open.at(-1);
      const index = parent ? parent.children++ : 0;
      if (parent && !(parent.isMap && index % 2 === 1)) {
        const offset = 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
        const name = parent.isMap && event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : '';
        keys[keys.length - 1] = parent.isMap ? name : String(index);
        if (offset >= 0 && visit(keys, offset, document)) return;
      }
      if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
        open.push({ isMap: event.type === EVENT_ID.MAPPING, children: 0 });
        keys.push('');
      }
    }
  }
}
