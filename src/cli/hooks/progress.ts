import type { Progress } from '../../git/commit-scan.js';
import { isTerminal, print } from '../output.js';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** A line that counts commits on a terminal, once the wait is long enough to notice. */
export function startProgress(): { update: Progress; clear(): void } {
  let nextDraw = isTerminal('stderr') ? performance.now() + QUIET_MS : Number.POSITIVE_INFINITY;
  let drawn = false;
  return {
    update(done, total) {
      if (performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      drawn = true;
      print('stderr', `${CLEAR_LINE}change-facts  checking commit ${done} of ${total}`);
    },
    clear() {
      if (drawn) print('stderr', CLEAR_LINE);
      drawn = false;
    },
  };
}
