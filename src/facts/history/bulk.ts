export const MOST_CHANGED_FILES = 1000;

/** An import, a reformatting or a first push: no habit speaks for it, and weighing it would only cost time. */
export function isBulk(files: unknown[]): boolean {
  return files.length > MOST_CHANGED_FILES;
}
