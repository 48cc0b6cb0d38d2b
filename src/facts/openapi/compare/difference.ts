import type { ApiArea, ApiEdit } from '../../../model/api.js';
import type { Usage } from '../schema/pair.js';
import type { Part } from '../schema/part.js';
import type { Spec } from '../spec/load.js';
import type { Node, Site } from '../spec/node.js';

export interface Difference extends Omit<ApiEdit, 'action'> {
  /** `changed` if absent. */
  action?: ApiEdit['action'];
  /** In the new version. */
  site: Site;
  area: ApiArea;
  breaking: boolean;
  /** Differences that agree in this and in their site come from one edit. By default it is the detail. */
  cause?: string;
  /** What was removed, where that tells one edit from another better than the site does. */
  origin?: Node;
}

/** What the comparison of one operation works with. */
export interface Comparison {
  specs: { before: Spec; after: Spec };
  /** False for a webhook or callback, whose request the client reads. */
  clientRequests: boolean;
  report(difference: Difference): void;
  compareSchemas(before: Part, after: Part, usage: Usage): void;
}
