import type { Node } from '../../../code/data/values.js';
import type { Spec } from '../../../code/openapi/load.js';
import type { Site } from '../../../code/openapi/node.js';
import type { Part } from '../../../code/openapi/part.js';
import type { ApiArea, ApiEdit } from '../../../model/api.js';
import type { Usage } from '../schema/pair.js';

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
