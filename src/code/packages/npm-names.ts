/** `@scope/name@rest` as name and rest. */
export function splitDescriptor(descriptor: string): [name: string, rest: string] {
  const at = descriptor.indexOf('@', 1);
  return at < 0 ? [descriptor, ''] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}

/** The package that an override such as `a@1>b@2` or `a/@scope/b` applies to. */
export function overriddenName(selector: string): string {
  const [last = ''] = selector.split(/(?<=[^ |@])>(?=[@a-z])/i).slice(-1);
  const segments = last.split('/');
  const scoped = segments.at(-2)?.startsWith('@') ?? false;
  return splitDescriptor(segments.slice(scoped ? -2 : -1).join('/'))[0];
}

export function isFolderSpec(spec: string): boolean {
  return /^(?:file:|link:|workspace:|portal:|\.{0,2}\/|~\/)/.test(spec);
}

export const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** The package's name, and the rest as `.` or `./path`. */
export function splitPackageName(specifier: string): [string, string] {
  const parts = specifier.split('/');
  const length = specifier.startsWith('@') ? 2 : 1;
  return [parts.slice(0, length).join('/'), ['.', ...parts.slice(length)].join('/')];
}
