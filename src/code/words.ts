/** Where `word` stands in the text as a whole identifier. */
export function* wordOffsets(text: string, word: string): Generator<number> {
  for (let at = word ? text.indexOf(word) : -1; at !== -1; at = text.indexOf(word, at + word.length)) {
    if (!isWordCharacter(text[at - 1]) && !isWordCharacter(text[at + word.length])) yield at;
  }
}

export function hasWord(text: string, word: string): boolean {
  return !wordOffsets(text, word).next().done;
}

function isWordCharacter(character = ' '): boolean {
  return /[\w$\u00c0-\u1fff\u3040-\ud7ff]/.test(character);
}

/** `total` for `Cart.total`. */
export function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** `hasWord` for one text that is asked `count` times. */
export function wordTest(text: string, count: number): (word: string) => boolean {
  const words = count > 50 && new Set(text.match(/[\p{L}\p{N}_$]+/gu));
  return (word) => (words && /^[\w$]+$/.test(word) ? words.has(word) : hasWord(text, word));
}
