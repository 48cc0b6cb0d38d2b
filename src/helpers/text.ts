/** Orders by code point, as git orders UTF-8 bytes. `<` alone puts an emoji before U+FFFD. */
export function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a.charCodeAt(index) !== b.charCodeAt(index)) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
  }
  return a.length - b.length;
}

/** "1 file", "2 files". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "a, b, c and 4 more". */
export function shortList(items: string[], most = 3): string {
  if (items.length <= most) return items.join(', ');
  return `${items.slice(0, most).join(', ')} and ${items.length - most} more`;
}

export function truncate(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function shortId(commit: string): string {
  return commit.slice(0, 7);
}

/** One shell word. cmd.exe knows only double quotes, so single ones are for what sh would expand in those. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** A copy that shares no memory. A V8 substring keeps its whole parent alive, and the parent may be a huge patch. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** Its `#!` line names `sh` or one of its kin. */
export function namesShell(script: string): boolean {
  return /^#!.*\b(?:ba|da|k|z|a)?sh\b/.test(script);
}

export function indentOf(line: string): number {
  return line.search(/\S/);
}
