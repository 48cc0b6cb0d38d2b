import type { SecretKind } from '../../model/secrets.js';

export const MASK = '••••';

/** A stretch of text that is a secret or is shaped like one. */
export interface Match {
  start: number;
  end: number;
  name: string;
  /** `harmless` is masked in output, to be safe, and never reported. */
  kind: SecretKind | 'harmless';
  /** The format's fixed beginning, which may be shown. */
  prefix?: string;
}
