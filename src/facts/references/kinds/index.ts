import type { ReferenceKind, SearchingKind } from '../kind.js';
import { columns } from './column.js';
import { exportedNames } from './export.js';
import { imports } from './import.js';
import { links } from './link.js';

export const KINDS: (ReferenceKind | SearchingKind)[] = [imports, links, exportedNames, columns];
