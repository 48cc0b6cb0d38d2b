const SCISSORS = /^(\S+) -{8,} >8 -{8,}/m;
/** Git's own lines give away `core.commentChar`. */
const GIT_COMMENT = /^(\S{1,8}) Please enter the commit message|^([;@!$%^&:]|\/\/)\t/m;

/** Blanks what git drops from a commit message, keeping the line numbers. In Markdown, `#` starts a heading. */
export function withoutGitComments(text: string, isMarkdown: boolean): string {
  const scissors = SCISSORS.exec(text);
  const comment = GIT_COMMENT.exec(text);
  const prefix = scissors?.[1] ?? comment?.[1] ?? comment?.[2];
  const message = text.slice(0, scissors?.index);
  if (prefix === undefined && (isMarkdown || /^#{2,6} /m.test(message))) return message;
  return message
    .split('\n')
    .map((line) => (line.startsWith(prefix ?? '#') ? '' : line))
    .join('\n');
}
