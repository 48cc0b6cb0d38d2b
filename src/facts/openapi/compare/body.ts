import type { Node } from '../../../code/data/values.js';
import type { Body } from '../../../code/openapi/describe.js';
import type { Site } from '../../../code/openapi/node.js';
import { isUnresolved } from '../../../code/openapi/references.js';
import { compareContent } from './content.js';
import type { Comparison } from './difference.js';

export function compareBodies(
  before: Body | undefined,
  after: Body | undefined,
  operation: Node,
  comparison: Comparison,
) {
  const { clientRequests } = comparison;
  const area = clientRequests ? 'request' : 'response';
  const say = (site: Site, breaking: boolean, detail: string) => comparison.report({ site, area, breaking, detail });

  if (!after) {
    if (before) say({ node: operation }, true, 'request body was removed');
  } else if (!before) {
    const detail = `${after.required ? 'required' : 'optional'} request body was added`;
    say({ node: after.node }, after.required && clientRequests, detail);
  } else if (!isUnresolved(before.node) && !isUnresolved(after.node)) {
    if (before.required !== after.required && !before.isForm && !after.isForm) {
      const detail = `request body became ${after.required ? 'required' : 'optional'}`;
      say({ node: after.node, key: 'required' }, after.required === clientRequests, detail);
    }
    compareContent('request body', [before, after], { message: 'request', clientWrites: clientRequests }, comparison);
  }
}
