import type { Requirement } from './manifest.js';

const DEEPEST = 5;

/** Fills `${name}`, `$(name)` and `$name` from the properties. One that is set elsewhere stays as written. */
export function expand(text: string, properties: Map<string, string>, depth = 0): string {
  if (depth > DEEPEST || text.length > 300) return text;
  return text.replace(/\$(?:\{([\w.-]+)\}|\(([\w.-]+)\)|(\w+))/g, (written, braced, bracketed, bare) => {
    const value = properties.get(braced ?? bracketed ?? bare);
    return value === undefined ? written : expand(value, properties, depth + 1);
  });
}

/** Versions that a file sets for its parent or its modules to use, such as `<jackson.version>`. */
export function offeredVersions(properties: Map<string, string>, text: string, pattern: RegExp): Requirement[] {
  return [...properties]
    .filter(([name, value]) => pattern.test(name) && /^\d/.test(value))
    .filter(([name]) => !['${', '$(', '$'].some((opening) => text.includes(opening + name)))
    .map(([name, spec]) => ({ name, spec }));
}
