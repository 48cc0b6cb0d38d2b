import type { ChangedFile } from '../../model/change.js';

const MOST_LINES = 2000;
const LONGEST_LINE = 300;

const COMMENT = /^(\/\/|\/?\*|#(?![[!])|<!--|--\s)/;
const BRANCH = /\b(if|elif|elsif|unless|case|when|catch|except|rescue|match|and|or)\b|&&|\|\|/g;
const DEFINITION =
  /^((export|pub(\(\w+\))?|async|public|private|static) ){0,3}(func|fun|fn|def|function|class|interface|type|struct|enum)\b/;

/** What the changed lines of code look like, in any language. Counts are on a log scale. */
export function measureEdits(files: ChangedFile[]) {
  const { '+': added, '-': removed } = countLines(files);
  let gained = 0;
  let lost = 0;
  let fresh = 0;
  for (const [word, count] of added.words) {
    gained += Math.max(0, count - (removed.words.get(word) ?? 0));
    if (!removed.words.has(word)) fresh++;
  }
  for (const [word, count] of removed.words) lost += Math.max(0, count - (added.words.get(word) ?? 0));
  const scale = (count: number) => Math.log1p(Math.max(0, count));
  return {
    codeAdded: scale(added.code),
    codeRemoved: scale(removed.code),
    commentsAdded: scale(added.comments),
    branchesGained: scale(added.branches - removed.branches),
    definitionsGained: scale(added.definitions - removed.definitions),
    definitionsChanged: scale(Math.min(added.definitions, removed.definitions)),
    newWords: scale(fresh),
    wordsLost: scale(lost),
    growth: (gained - lost) / (gained + lost + 5),
    onlyComments: Number(files.length > 0 && gained + lost === 0),
  };
}

function countLines(files: ChangedFile[]) {
  const none = () => ({ code: 0, comments: 0, branches: 0, definitions: 0, words: new Map<string, number>() });
  const sides = { '+': none(), '-': none() };
  let left = MOST_LINES;
  for (const hunk of files.flatMap((file) => file.hunks ?? [])) {
    for (const line of hunk) {
      if (line.kind === ' ') continue;
      if (left-- === 0) return sides;
      const side = sides[line.kind];
      const text = line.text.slice(0, LONGEST_LINE).trim();
      if (COMMENT.test(text)) side.comments++;
      else if (text !== '') {
        side.code++;
        side.branches += text.match(BRANCH)?.length ?? 0;
        if (DEFINITION.test(text)) side.definitions++;
        for (const word of text.match(/\w+/g) ?? []) side.words.set(word, (side.words.get(word) ?? 0) + 1);
      }
    }
  }
  return sides;
}
