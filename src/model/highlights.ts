import type { MigrationEffect } from './migrations.js';
import type { Breach, SymbolChange } from './symbols.js';

/** What a highlight is about. The comments say what its `subject` is. */
export type Topic =
  /** An operation of an OpenAPI spec, as in `GET /users`. */
  | 'api'
  /** The same, as code declares it. */
  | 'route'
  | 'command'
  | 'flag'
  /** An environment variable. */
  | 'variable'
  /** A table, or a column as in `users.age`. */
  | 'migration'
  /** The path of a GraphQL, protobuf or like file, which is not read. */
  | 'contract'
  /** A definition that other files can use. */
  | 'export'
  /** Any other definition. */
  | 'symbol'
  /** A package or a CI action. */
  | 'dependency'
  | 'image'
  | 'runtime'
  /** The manifest whose own version it is. */
  | 'version'
  /** A key of a data file, or a constant. */
  | 'setting'
  /** The title of a test. */
  | 'test'
  /** An entry of a changelog or changeset. */
  | 'changelog'
  /** A heading of the docs. */
  | 'heading'
  /** A sentence that the product shows to its users. */
  | 'message'
  /** The first sentence of a comment. */
  | 'comment'
  /** The definition or file in which `before` became `after`; empty where that happened in many. */
  | 'edit'
  /** Its path. */
  | 'file';

/** `tidied` means that only comments or formatting changed. */
export type Action = 'added' | 'removed' | 'changed' | 'renamed' | 'moved' | 'tidied';

/** One thing that a change does. */
export interface Highlight {
  topic: Topic;
  action: Action;
  /** As it is called now; as it was called, if it was removed. */
  subject: string;
  /** Someone outside the repository breaks. */
  breaking: boolean;
  /** The former name of what was renamed, the former path of what was moved, or else a value, version or signature. */
  before?: string;
  after?: string;
  path?: string;
  line?: number;
  /** In how many places an edit was made, or how many uses followed a rename. */
  count?: number;
}

/** A highlight with what its wording needs. Programs see only the `Highlight` in it, and none that is minor. */
export interface DetailedHighlight extends Highlight {
  /** True, but not worth a reader's time, or told by another highlight. A claim can still be held against it. */
  minor?: boolean;
  /** It comes from other files than those that the change is about. */
  aside?: boolean;
  /** What changed in an operation. */
  reason?: string;
  /** Of a definition. */
  kind?: SymbolChange['kind'];
  /** The characters of a definition's code. */
  size?: number;
  /** How its users break, within the repository or outside it. */
  breach?: Breach;
  /** The definition in which a comment stands. */
  within?: string;
  /** The keys of a setting, which may hold dots; or those that changed in a file of translations. */
  keys?: string[];
  /** A page of the docs, which mentions names and does not use them. */
  isProse?: boolean;
  /** Of a file that changed only its mode. */
  isExecutable?: boolean;
  /** A file of translations. */
  translation?: boolean;
  /** The edit was made in more places than `count`. */
  atLeast?: boolean;
  /** The name that a small edit assigns to or calls; for a larger one, a name in its lines. */
  around?: string;
  /** The edit put `after` around code that stays, or took `before` from around it. `…` stands for that code. */
  isWrapper?: boolean;
  /** All the files of a repeated edit. */
  paths?: string[];
  /** The setting is a list or script that stays: only `before` went from it, and `after` came. */
  inList?: boolean;
  effect?: MigrationEffect;
  /** Its place among the statements of all the migrations, as they run. */
  step?: number;
  /** A new major version. */
  major?: boolean;
  /** A dependency that only a lockfile names. */
  indirect?: boolean;
  /** A variable without a default. */
  required?: boolean;
  /** The first sentence of a new definition's doc comment, of a new comment in an edited one, or of a new section. */
  purpose?: string;
  /** Only a comment on code that the change wrote can say what the change does. */
  isOnNewCode?: boolean;
  /** The names that an edited definition or file uses now and did not before, and the reverse. */
  gained?: string[];
  lost?: string[];
}

/** One that breaks nobody, unless its `details` say so. */
export function highlightOf(
  topic: Topic,
  action: Action,
  subject: string,
  details: Partial<DetailedHighlight>,
): DetailedHighlight {
  return { topic, action, subject, breaking: false, ...details };
}
