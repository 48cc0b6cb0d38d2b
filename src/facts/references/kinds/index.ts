import type { ReferenceKind, SearchingKind } from '../kind.js';
import { addresses } from './address.js';
import { assets } from './asset.js';
import { columns } from './column.js';
import { definedNames, exportedNames } from './export.js';
import { headings } from './heading.js';
import { hostedFiles } from './hosted.js';
import { imports } from './import.js';
import { keys } from './key.js';
import { labels } from './label.js';
import { links } from './link.js';
import { missingNames } from './name.js';
import { packages } from './package.js';
import { mentionedPaths, paths } from './path.js';
import { routes } from './route.js';
import { scripts } from './script.js';
import { sidebarLinks } from './sidebar.js';
import { variables } from './variable.js';
import { views } from './view.js';

export const KINDS: (ReferenceKind | SearchingKind)[] = [
  imports,
  links,
  sidebarLinks,
  hostedFiles,
  paths,
  mentionedPaths,
  assets,
  views,
  headings,
  labels,
  addresses,
  scripts,
  keys,
  routes,
  variables,
  exportedNames,
  definedNames,
  missingNames,
  packages,
  columns,
];
