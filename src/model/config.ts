import type { FileKind } from './files.js';
import type { Level, RuleCode } from './finding.js';

export const FAIL_ON = ['error', 'warning', 'never'] as const;

export type FailOn = (typeof FAIL_ON)[number];

export interface TeamRule {
  /** Gitignore-style patterns. */
  paths: string[];
  /** A regular expression that an added line must match. */
  pattern?: string | undefined;
  /** Gitignore-style patterns; the rule is silent when a matching path changed too. */
  requires?: string[] | undefined;
  message: string;
  level: Level;
  checklist?: string | undefined;
}

export interface Config {
  failOn: FailOn;
  strict: boolean;
  draft: boolean | string;
  template?: string | undefined;
  base?: string | undefined;
  rules: Partial<Record<RuleCode, Level | 'off'>>;
  kinds: Partial<Record<FileKind, string[]>>;
  ignore: string[];
  allow: { id: string; why: string }[];
  team: TeamRule[];
}

export const DEFAULT_CONFIG: Config = {
  failOn: 'error',
  strict: false,
  draft: false,
  rules: {},
  kinds: {},
  ignore: [],
  allow: [],
  team: [],
};
