import type { Manifest, Requirement } from '../manifest.js';
import { image, runtime } from '../platform.js';

const SETTING = /^[ \t-]*(uses|image|container|(?:node|python|go|java|ruby|php|dotnet|bun|deno)-version): *(\S.*)/gm;

/** Compose files and CI workflows. They are read by line, since the version of a pinned action stands in a comment. */
export function readManifest(text: string): Manifest {
  return {
    requirements: [...text.matchAll(SETTING)].flatMap(([, key = '', written = '']) => {
      const [code = '', comment = ''] = written.split(/\s#/, 2);
      const value = code.replace(/["']/g, '').trim();
      if (value.includes('${{')) return [];
      if (key.endsWith('-version')) return runtime(key.replace('-version', ''), value);
      return key !== 'uses' || value.startsWith('docker://')
        ? image(value.replace('docker://', ''))
        : action(value, comment);
    }),
  };
}

function action(reference: string, comment: string): Requirement[] {
  const [, name, ref] = /^(\w[\w.-]*\/[\w./-]+)@(\S+)$/.exec(reference) ?? [];
  if (!name || !ref) return [];
  const isCommit = /^[\da-f]{40}$/.test(ref);
  const spec = isCommit ? (/\bv?\d+(?:\.\d+)*\b\S*/.exec(comment)?.[0] ?? ref.slice(0, 7)) : ref;
  return [{ name, spec, kind: 'action' }];
}
