import { counted, shortList } from '../../helpers/text.js';
import type { ApiBreak, ApiEdit } from '../../model/api.js';

/** To follow the name of an operation. */
export function describeApiChange({ detail, sharedIn }: ApiEdit): string {
  return sharedIn ? `${sharedIn}: ${detail}` : detail;
}

export function describeApiBreak({ action, detail, operations, line }: ApiBreak): string {
  if (operations.length === 1) return `${operations[0]}: ${detail}`;
  const count = counted(operations.length, 'operation');
  const removal = `${count} were removed${line === undefined ? ' with their spec' : ''}`;
  return `${action === 'removed' ? removal : `${detail}, which affects ${count}`}: ${shortList(operations, 2)}`;
}
