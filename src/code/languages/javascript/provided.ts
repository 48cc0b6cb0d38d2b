import { wordSet } from '../../uses/dialect.js';

/** Keywords, and the globals of the language, browsers, Node and test runners that code may also define or import. */
export const BUILTINS =
  wordSet(`AbortController AbortSignal AggregateError Animation Array ArrayBuffer Attr Audio Awaited BigInt Blob Body
  Boolean BroadcastChannel Buffer Bun Cache Clipboard ClipboardEvent Comment Console Credential Crypto CryptoKey
  CustomEvent DOMParser Date Deno Disposable Document DragEvent Element Error Event EventSource EventTarget Exclude
  Extract File FocusEvent FormData Function Generator HTMLButtonElement HTMLDivElement HTMLElement HTMLInputElement
  Headers History Image Infinity Intl Iterator JSON JSX KeyboardEvent Location Lock Map Math MessageChannel
  MessageEvent MessagePort MouseEvent NaN Navigator Node NodeJS NonNullable Notification Number Object Omit Option
  Parameters Partial Performance Pick Plugin PointerEvent Position Promise Proxy Range React ReadableStream
  ReadableStreamDefaultReader Readonly ReadonlyArray Record Reflect RegExp Report Request RequestInit Required
  Response ReturnType Screen Selection Set Storage String Symbol Text TextDecoder TextEncoder Touch TouchEvent
  TransformStream TypeError URL URLSearchParams Uint8Array WeakMap WeakSet WebSocket WheelEvent Window Worker
  WritableStream __dirname __filename after afterAll afterEach alert any arguments assert assertType async atob await before
  beforeAll beforeEach boolean break btoa case catch chrome clearImmediate clearInterval clearTimeout close confirm
  console const constructor continue crypto cy decodeURIComponent default describe do document else
  encodeURIComponent escape event expect expectTypeOf exports false fetch finally for function global globalThis history if
  import isFinite isNaN it jest localStorage location module name navigator never null number object open origin
  onTestFailed onTestFinished parseFloat parseInt performance print process prompt queueMicrotask require return self setImmediate setInterval
  setTimeout status string structuredClone suite super switch test this top true try typeof undefined unknown vi
  vitest void while window yield`);

const ERROR = 'captureStackTrace cause message name stack toString';
const COMPONENT =
  'context contextType defaultProps displayName forceUpdate props refs render setState state component*';
const COLLECTION = 'clear delete entries forEach has keys size values';

/** What much used base classes give their subclasses, besides names that start with `_`. `*` stands for any text. */
export const LIBRARY_BASES: Record<string, string> = {
  EventEmitter: 'emit eventNames listener* off on once toString *Listener *Listeners',
  EventTarget: 'dispatchEvent toString *EventListener',
  Error: ERROR,
  RangeError: ERROR,
  TypeError: ERROR,
  'React.Component': COMPONENT,
  'React.PureComponent': COMPONENT,
  PureComponent: COMPONENT,
  Map: `${COLLECTION} get set`,
  Set: `${COLLECTION} add difference intersection is* symmetricDifference union`,
};
