import kleur from 'kleur';

export type Paint = Pick<typeof kleur, 'red' | 'yellow' | 'green' | 'dim' | 'bold'>;

/** Control characters move the cursor or start a new line, and the bidirectional ones reorder what follows. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Repository text as one inert line, with escapes in place of control characters. */
export function inert(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === '\n') return String.raw`\n`;
    if (character === '\t') return String.raw`\t`;
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Kleur decides by stdout and for the whole process; we decide for each stream, and use the result at once. */
export function paintWith(colour: boolean): Paint {
  kleur.enabled = colour;
  return kleur;
}
