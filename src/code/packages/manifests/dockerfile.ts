import type { Manifest } from '../manifest.js';
import { image } from '../platform.js';
import { expand } from '../properties.js';

const ARGUMENT = /^ *ARG +(\w+)=["']?([^\s"']+)/gim;
const SOURCE = /^ *(?:FROM +(?:--\S+ +)*(\S+)(?: +AS +(\S+))?|COPY +(?:--\S+ +)*?--from=(\S+[:/]\S+))/gim;

export function readManifest(text: string): Manifest {
  const defaults = new Map(Array.from(text.matchAll(ARGUMENT), ([, name = '', value = '']) => [name, value]));
  const stages = new Set<string | undefined>();
  const requirements = [...text.matchAll(SOURCE)].flatMap(([, base, stage, copied = '']) => {
    const reference = expand(base ?? copied, defaults);
    const found = stages.has(reference.toLowerCase()) ? [] : image(reference);
    stages.add(stage?.toLowerCase());
    return found;
  });
  return { requirements };
}
