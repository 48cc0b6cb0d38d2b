import type { Node } from 'web-tree-sitter';
import type { Names } from '../names.js';

/** The steps from some value to a value of the type that changed: `.name`, `()`, `[]` and `await`. */
export type Route = string[];

/** A name that leads to the type, as `loadUser` does for `User`, so that its users need not mention the type. */
export interface Carrier {
  route: Route;
  /** The route starts at a value of this type, and not at the name itself. */
  isType: boolean;
}

/** What one mention shows, within its JavaScript or Python file. */
export interface Flow {
  names: Names;
  /** The members in question. A subtype that declares one of them again is not followed. */
  members: string[];
  /** The expressions and destructuring patterns that have the type. */
  values: Node[];
  /** The top-level names that lead to it. */
  carriers: (Carrier & { name: string })[];
  /** How many more steps may be taken. */
  allowance: number;
}

export function startFlow(names: Names, members: string[]): Flow {
  return { names, members, values: [], carriers: [], allowance: 2000 };
}
