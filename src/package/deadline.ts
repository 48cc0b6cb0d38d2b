import { Script } from 'node:vm';

// A timer cannot fire during a loop, a regular expression or a parse. Only a script's timeout can stop those. So work
// goes on in turns: after waiting for git or a parser it asks for one, and runs inside a script until it waits again.

/** What `Deadline.run` rejects with. */
export class TimeUpError extends Error {}

/** One span of time for several steps. Its clock starts with the first. */
export interface Deadline {
  /** Work that is cut never goes on, and neither does any git process that was being read. Runs do not nest. */
  run<Result>(work: () => Promise<Result>): Promise<Result>;
}

export const NO_DEADLINE: Deadline = { run: (work) => work() };

/** A turn that starts just before the deadline is let finish, if it is short. */
const GRACE_MS = 100;
/** A turn costs a thread, so work that asks for many keeps the one it has for this long. */
const SHORT_TURN_MS = 20;
const TURN = Symbol.for('change-facts.turn');

let script: Script | undefined;
let running: { endsAt: number; cut(): void } | undefined;
let cuts = 0;
let turnBeganAt = Number.NEGATIVE_INFINITY;

/** Turns affect the whole process, so only the command asks for them. Without them a deadline is just a timer. */
export function enableTurns(): void {
  script = new Script(`globalThis[Symbol.for('${TURN.description}')]()`);
}

export function disableTurns(): void {
  script = undefined;
}

export function createDeadline(ms: number, reason = `not finished within the hook's ${ms / 1000} s`): Deadline {
  let endsAt: number | undefined;
  return {
    run: (work) =>
      new Promise((resolve, reject) => {
        endsAt ??= now() + ms;
        if (now() >= endsAt) return reject(new TimeUpError(reason));
        const timer = setTimeout(cut, endsAt - now());
        const own = { endsAt, cut };
        running = own;
        // The caller goes on outside any turn, where nothing can cut it.
        function end(settle: () => void): void {
          clearTimeout(timer);
          if (running === own) running = undefined;
          setImmediate(settle);
        }
        function cut(): void {
          cuts++;
          end(() => reject(new TimeUpError(reason)));
        }
        // A turn that is under way has no timeout, or an earlier one.
        turnBeganAt = Number.NEGATIVE_INFINITY;
        Promise.resolve(takeTurn())
          .then(work)
          .then(
            (result) => end(() => resolve(result)),
            (error) => end(() => reject(error)),
          );
      }),
  };
}

/** Await it after waiting for anything outside JavaScript. It also lets timers and signals through. */
export function takeTurn(): Promise<void> | undefined {
  return startTurns()();
}

/** `takeTurn` for a lasting source, such as a process. It gives no more turns once a deadline has cut its reader. */
export function startTurns(): typeof takeTurn {
  const cutsBefore = cuts;
  return () => {
    if (!script || (cuts === cutsBefore && now() < turnBeganAt + SHORT_TURN_MS)) return undefined;
    return new Promise((resume) => setImmediate(() => cuts === cutsBefore && runTurn(resume)));
  };
}

/** A lasting source that was started at another count is dead, and must be started anew. */
export function countCuts(): number {
  return cuts;
}

/** In milliseconds. The global `performance` would load nine modules. */
function now(): number {
  return process.uptime() * 1000;
}

function runTurn(resume: () => void): void {
  const current = running;
  const left = current && Math.ceil(current.endsAt - now());
  if (left !== undefined && left <= 0) {
    current?.cut();
    return;
  }
  Reflect.set(globalThis, TURN, () => {
    resume();
    // Node has no public way to run the waiting promise callbacks now, inside the script.
    (process as { _tickCallback?(): void })._tickCallback?.();
  });
  turnBeganAt = now();
  try {
    script?.runInThisContext({ timeout: left && left + GRACE_MS, breakOnSigint: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') current?.cut();
    else if (code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.emit('SIGINT');
    else throw error;
  } finally {
    turnBeganAt = Number.NEGATIVE_INFINITY;
  }
}
