/** An added file, or a whole folder, of a sort that is seldom committed on purpose. */
export interface Stray {
  /** A folder's path ends in a slash. */
  path: string;
  sort: 'backup' | 'copy' | 'desktop' | 'installed' | 'cache' | 'built' | 'scratch' | 'repository' | 'log' | 'mistyped';
  /** The added files: the one, or those in the folder. */
  files: string[];
  /** A `.gitignore` line that keeps such files out. */
  ignore?: string;
}
