import { cached } from '../../../helpers/lazy.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';

export function readLock(text: string): Lock {
  const modules = new Map<string, LockedPackage>();
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const [, name, version, goMod, hash] = /^\s*(\S+)\s+([^\s/]+)(\/go\.mod)?\s+(h\d+:\S+)\s*$/.exec(line) ?? [];
    if (!name || !version || !hash) throw new UnreadableError(`is malformed or cut short at line ${index + 1}`);
    const module = cached(modules, `${name} ${version}`, () => ({ name, version, hashes: [], unused: true }));
    module.hashes.push([goMod ?? 'content', hash]);
    // Go fetches only the go.mod of a version that it considers and passes over.
    if (!goMod) module.unused = false;
  }
  return {
    packages: [...modules.values()],
    ledger: true,
    cutShort: /[^=]$/.test(text.trimEnd().slice(-1)),
    resolve({ name, spec }) {
      // The spec of a replaced module names its replacement.
      const locked = modules.get(spec.includes(' ') ? spec : `${name} ${spec}`);
      return locked && (locked.name === name ? { package: locked } : {});
    },
  };
}
