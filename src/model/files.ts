import type { FileStatus } from './change.js';

export const FILE_KINDS = [
  'source',
  'test',
  'docs',
  'lockfile',
  'manifest',
  'migration',
  'ci',
  'config',
  'generated',
  'asset',
] as const;

export type FileKind = (typeof FILE_KINDS)[number];

export interface FileFact {
  path: string;
  oldPath?: string;
  status: FileStatus;
  additions: number;
  deletions: number;
  binary: boolean;
  kind: FileKind;
}

export interface Totals {
  files: number;
  additions: number;
  deletions: number;
}

export interface Flags {
  codeTouched: boolean;
  testsTouched: boolean;
  docsTouched: boolean;
  docsOnly: boolean;
  lockfileTouched: boolean;
  migrationsTouched: boolean;
  ciTouched: boolean;
  sensitivePaths: string[];
}
