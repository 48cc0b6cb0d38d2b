export type ErrorCode =
  | 'USAGE'
  | 'INVALID_DIFF'
  | 'INVALID_CONFIG'
  | 'NOT_A_REPOSITORY'
  | 'UNKNOWN_REVISION'
  | 'UNKNOWN_BASE'
  | 'GIT_FAILED'
  | 'FILE_ERROR'
  | 'INSTALL_FAILED'
  | 'SELF_TEST_FAILED'
  | 'INTERNAL';

/** The command could not run. The message names the cause and, where there is one, the next step. */
export class ChangeFactsError extends Error {
  override readonly name = 'ChangeFactsError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** One file could not be examined. The message becomes the reason in `skipped`, and the rest still runs. */
export class UnreadableError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
