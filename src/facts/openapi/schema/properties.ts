import { type Property, propertiesOf, requiredOf, typesOf } from '../../../code/openapi/keywords.js';
import type { Spec } from '../../../code/openapi/load.js';
import { labelBelow, type Part, type Place } from '../../../code/openapi/part.js';
import { flatten, keywordOf, placeOf } from '../../../code/openapi/shape.js';
import { type Pair, survivorOf } from './pair.js';

export function compareProperties(pair: Pair): void {
  const [oldTypes, newTypes] = [typesOf(pair.before), typesOf(pair.after)];
  if (oldTypes?.includes('object') === false || newTypes?.includes('object') === false) return;
  const [before, after] = [propertiesOf(pair.before), propertiesOf(pair.after)];
  const [wasRequired, isRequired] = [requiredOf(pair.before), requiredOf(pair.after)];
  const hiddenBy = pair.usage.message === 'request' ? 'readOnly' : 'writeOnly';
  const hiding = (spec: Spec, property: Property | undefined) => {
    const shape = property && flatten(spec, property.schemas);
    return shape && keywordOf(shape, hiddenBy) === true ? placeOf(shape, hiddenBy) : undefined;
  };

  for (const name of new Set([...before.keys(), ...after.keys(), ...wasRequired.keys(), ...isRequired.keys()])) {
    const [old, now] = [before.get(name), after.get(name)];
    const [oldDemand, demand] = [wasRequired.get(name), isRequired.get(name)];
    if (old && now && !oldDemand === !demand && pair.isUnchanged(old.schemas, now.schemas)) continue;
    const [wasHidden, isHidden] = [hiding(pair.specs.before, old), hiding(pair.specs.after, now)];
    if ((wasHidden || (!old && isHidden)) && (isHidden || !now)) continue;

    if (old && !now) {
      const place = survivorOf(pair, { ...old.owner, key: 'properties' });
      pair.report({ ...place, label: old.schemas[0].label }, newTypes ? 'changed' : 'widened', 'was removed');
    } else if (now && isHidden) {
      pair.report(isHidden, 'changed', `became ${hiddenBy}`);
    } else if (now && (wasHidden || !old)) {
      const isNewDemand = demand && (wasHidden || !oldDemand);
      // A value that was kept out of responses, such as a password, is now in every one.
      const effect = wasHidden && hiddenBy === 'writeOnly' ? 'changed' : 'narrowed';
      const text = wasHidden ? `is no longer ${hiddenBy}` : 'was added';
      pair.report(now.schemas[0], isNewDemand ? effect : 'harmless', demand ? `${text} and is required` : text);
    } else {
      if (demand && !oldDemand) pair.report(placeOfDemand(demand, name), 'narrowed', 'became required');
      if (oldDemand && !demand) {
        const { node } = survivorOf(pair, oldDemand);
        pair.report(placeOfDemand({ node, label: oldDemand.label }, name), 'widened', 'became optional');
      }
      // Servers differ in how they read the values inside an object parameter, so their types are taken strictly.
      const encoding = pair.usage.encoding === 'parameter' ? 'json' : pair.usage.encoding;
      if (old && now) pair.descend(old.schemas, now.schemas, { ...pair.usage, encoding });
    }
  }
}

function placeOfDemand({ node, label }: Part, name: string): Place {
  return { node, key: 'required', label: labelBelow(label, name) };
}
