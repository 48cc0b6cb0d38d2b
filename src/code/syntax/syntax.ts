import type { Node } from 'web-tree-sitter';
import type { CallShape, Field, SymbolChange } from '../../model/symbols.js';
import type { Import, Surface } from './surface.js';

/** A namespace, or an extension such as Rust's `impl`, is no symbol itself but lends its name to its members. */
export type DeclaredKind = SymbolChange['kind'] | 'namespace' | 'extension';

export interface Declared {
  kind: DeclaredKind;
  /** By default the node's `name` field. */
  name?: string;
  /** What holds its parameters and body, if that is not the node itself. */
  value?: Node;
  /** Where its signature ends; by default its `body` field. */
  body?: Node;
  /** The type that a method belongs to although it stands outside. */
  owner?: string;
  /** Goes in front of a signature whose keyword stands outside the node. */
  keyword?: string;
}

export interface Members {
  fields: Field[];
  /** What else may supply members: the types that it extends or embeds. Empty where there are none. */
  inherits: string;
  /** The interfaces that it promises to fit, which supply nothing. */
  implements?: string;
}

/** What one language's syntax tree means. Strings are the grammar's node types. */
export interface Syntax {
  /** By default the grammar has the language's name. */
  grammar?(path: string, content: string): string;
  /** Respells newer syntax, at the same length, so that the grammar accepts it. Nodes keep the real text. */
  disguise?(text: string): string;
  /** Literals and other text that is no code, and the nodes that hold code within them. */
  strings: string[];
  interpolations?: string[];
  isDocstring?(literal: Node): boolean;
  declarations: Record<string, DeclaredKind | ((node: Node) => Declared[])>;
  /** Nodes that belong to the declaration inside them: `export`, decorators, `template<…>`. */
  prefixes?: string[];
  /** Nodes that merely hold declarations. */
  groups?: string[];
  /** A member of a private owner is private whatever this says. */
  isPublic(node: Node, name: string, owner: Node | undefined): boolean;
  /** By default read from the `parameters` field. Undefined where calls cannot be judged. */
  callShape?(value: Node, path: string): CallShape | undefined;
  members?(value: Node): Members | undefined;
  /** Where other files import from a module by name. */
  modules?: { imports(root: Node): Import[]; surface(root: Node): Surface };
  /** Where imports are not followed: what else may answer to a name whose definition went. */
  byName?: {
    /** The methods that any object has, parted by spaces. */
    provided: string;
    /** The file's classes get members that are not written out. */
    generates: RegExp;
    /** Whether this can be one of them. Without it, any name can. */
    mayBeGenerated?(name: string, text: string): boolean;
    overrides(definition: Node): boolean;
    /** This spelling may define the name in a way that is no symbol, such as a field. */
    mayDefine?(name: Node, inOwnFile: boolean): boolean;
  };

  /** Comments that a compiler or bundler obeys. */
  directive?: RegExp;
  /** Whether a child is there only for the reader, such as a docstring or an optional semicolon. */
  isLayout?(child: Node, parent: Node): boolean;
  /** Nodes that mean the same as their only child. */
  transparent?: string[];
  /** String nodes where the kind of quote makes no difference. */
  quoted?: string[];
  /** Macros can unpair the brackets of valid code. */
  hasMacros?: boolean;
  /** Lets a file be cut at its top level without parsing. */
  regions?: { longQuotes: string[]; alwaysNeeded?: RegExp };
}
