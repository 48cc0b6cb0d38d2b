/** With its last slash; empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case and without its dot; empty for `Makefile` and `.gitignore`. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1).toLowerCase() : '';
}

/** The extension as it is written, with its dot, for a pattern such as `*.ts`. */
export function endingOf(path: string): string {
  const { length } = extensionOf(path);
  return length > 0 ? path.slice(-length - 1) : '';
}
