/** A file that the change leaves unreadable to its own compiler or loader. */
export interface SyntaxFault {
  path: string;
  line: number;
  cause:
    | { type: 'unclosed' | 'unopened' | 'missing' | 'extra' | 'pasted'; token: string }
    | { type: 'no-value' | 'indentation' | 'assignment' | 'json-extension' | 'tags' | 'instruction' | 'emptied' }
    /** In the words of the data format's parser. */
    | { type: 'data'; format: string; reason: string };
}
