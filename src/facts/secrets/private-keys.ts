import { ALLOW_COMMENT } from '../../helpers/hunks.js';
import { isPlaceholder } from './placeholders.js';

export interface PrivateKey {
  /** The beginning of the key's base64, which is enough to tell it from any other. */
  material: string;
  /** Where its header stands. */
  line: number;
  /** The diff adds or removes some of the material. */
  changed: boolean;
  allowed: boolean;
}

export interface KeyReader {
  /** Takes the next line of one side of a file. */
  read(text: string, line: number, changed: boolean): void;
  /** The lines end here, or jump. */
  finish(): void;
}

const HEADER = /BEGIN (?:[A-Z\d]{1,10} ){0,2}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d+/g;
/** `-----BEGIN` once more in base64, as Kubernetes keeps keys. */
const ENCODED = /LS0tLS1CRUdJTi[A-Za-z\d+/]{100,2000}/g;
const ANY_HEADER = /PRIVATE KEY|Private-Lines|LS0tLS1CRUdJTi/;
const SHORTEST_HEADER = 'Private-Lines: 1'.length;
const FOOTER = /-{4,5} ?(?:END|BEGIN) |Private-MAC/;
const ARMOUR_FIELD = /(?:Proc-Type|DEK-Info|Version|Comment): [^\\]{0,200}/g;
const LINE_BREAK = /\\+[nr]|&#x?[\dA]{1,2};/g;
const BASE64_RUN = /[A-Za-z\d+/]{16,}/g;
/** An Ed25519 key in PKCS #8 is the shortest. */
const LEAST_MATERIAL = 60;
const MOST_MATERIAL = 320;
const MOST_LINES_WITHOUT_MATERIAL = 4;

/** Finds PEM, OpenSSH, PGP and PuTTY keys, whether in a file of their own, in strings of code or on one line. */
export function createKeyReader(found: (key: PrivateKey) => void): KeyReader {
  let open: PrivateKey | undefined;
  let idleLines = 0;

  function finish(): void {
    if (open && open.material.length >= LEAST_MATERIAL && !isSample(open.material)) found(open);
    open = undefined;
  }

  function gather(text: string, changed: boolean): void {
    if (!open) return;
    const [body = '', rest] = text.slice(0, 2000).split(FOOTER, 2);
    const plain = body.replace(ARMOUR_FIELD, '').replace(LINE_BREAK, ' ').replaceAll('\\/', '/');
    const material = (plain.match(BASE64_RUN) ?? []).join('');
    // Code that handles keys names the header too, and is followed by words rather than by base64 alone.
    const isMaterial = material.length > 0 && material.length >= plain.replace(/[^A-Za-z\d]/g, '').length * 0.6;
    if (isMaterial) {
      open.material = (open.material + material).slice(0, MOST_MATERIAL);
      open.changed ||= changed;
    } else idleLines++;
    if (rest !== undefined || open.material.length === MOST_MATERIAL || idleLines > MOST_LINES_WITHOUT_MATERIAL)
      finish();
  }

  function readHeaders(text: string, start: Omit<PrivateKey, 'material' | 'changed'>, changed: boolean): void {
    for (const header of text.matchAll(HEADER)) {
      finish();
      open = { ...start, material: '', changed: false };
      idleLines = 0;
      gather(text.slice(header.index + header[0].length), changed);
    }
  }

  function read(text: string, line: number, changed: boolean): void {
    if (!mayStartKey(text)) {
      gather(text, changed);
      return;
    }
    const start = { line, allowed: text.includes(ALLOW_COMMENT) };
    for (const [encoded] of text.matchAll(ENCODED)) {
      readHeaders(Buffer.from(encoded, 'base64').toString('latin1'), start, changed);
      finish();
    }
    readHeaders(text, start, changed);
  }

  return { read, finish };
}

export function mayStartKey(text: string): boolean {
  return text.length >= SHORTEST_HEADER && ANY_HEADER.test(text);
}

function isSample(material: string): boolean {
  return isPlaceholder(material) || !/\d/.test(material);
}
