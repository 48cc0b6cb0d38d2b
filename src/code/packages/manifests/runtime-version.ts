import type { Manifest } from '../manifest.js';
import { runtime } from '../platform.js';

/** The files in which version managers pin a runtime. */
export function readManifest(text: string, name: string): Manifest {
  const lines = text.split('\n').flatMap((line) => line.replace(/#.*/, '').trim() || []);
  if (name === '.tool-versions') {
    return {
      requirements: lines.map((line) => line.split(/\s+/)).flatMap(([tool = '', version]) => runtime(tool, version)),
    };
  }
  if (name === 'global.json') return { requirements: runtime('dotnet', /"version"\s*:\s*"([^"]+)/.exec(text)?.[1]) };
  if (name.startsWith('rust-toolchain')) {
    return {
      requirements: runtime('rust', text.includes('[') ? /\bchannel *= *["']([^"']+)/.exec(text)?.[1] : lines[0]),
    };
  }
  return { requirements: runtime(/^\.(\w+)-version$/.exec(name)?.[1] ?? 'node', lines[0]) };
}
