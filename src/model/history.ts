export interface History {
  /** The commit whose ancestors these are; null before the first commit. */
  base: string | null;
}

export type HistoryEvidence = Record<string, never>;
