import { UnreadableError } from '../../../model/errors.js';
import type { Manifest, Requirement } from '../manifest.js';
import { runtime } from '../platform.js';

interface Directive {
  verb: string;
  words: string[];
  indirect: boolean;
}

export function readManifest(text: string): Manifest {
  const directives = readDirectives(text);
  const replacements = new Map<string, string[]>();
  for (const { verb, words } of directives) {
    const arrow = words.indexOf('=>');
    if (verb === 'replace' && arrow > 0) replacements.set(words.slice(0, arrow).join(' '), words.slice(arrow + 1));
  }
  const requirements = directives.filter(({ verb }) => verb === 'require');
  const name = directives.find(({ verb }) => verb === 'module')?.words[0];
  // Others can fetch a module only if its name starts with a host.
  const published = /^[\w-]+\.[\w.-]+\//.test(name ?? '');
  return {
    name,
    published,
    requirements: [
      ...requirements.map((directive) => toRequirement(directive, replacements)),
      ...runtime('go', directives.find(({ verb }) => verb === 'go')?.words[0]),
    ],
  };
}

function toRequirement({ words, indirect }: Directive, replacements: Map<string, string[]>): Requirement {
  const [name, version] = words;
  if (!name || !version) throw new UnreadableError('has a requirement without a version');
  const common = { name, identity: name.replace(/[/.]v\d+$/, ''), role: indirect ? ('indirect' as const) : undefined };
  const [target, targetVersion] = replacements.get(`${name} ${version}`) ?? replacements.get(name) ?? [];
  // A placeholder version stands for a module that go.work supplies.
  if (!target) return { ...common, spec: version, unchecked: /^v0\.0\.0(?:-00010101000000-0+)?$/.test(version) };
  if (!targetVersion) return { ...common, spec: `path:${target}`, unchecked: true };
  if (target === name) return { ...common, spec: targetVersion };
  return { ...common, spec: `${target} ${targetVersion}`, origin: `module ${target}` };
}

function readDirectives(text: string): Directive[] {
  const directives: Directive[] = [];
  let block: string | undefined;
  for (const line of text.split('\n')) {
    const [code = '', comment = ''] = line.split('//', 2);
    const words: string[] = code.match(/[()]|[^\s()"`]+/g) ?? [];
    if (words.length === 0) continue;
    if (words.at(-1) === '(') block = words[0];
    else if (words.at(-1) === ')') block = undefined;
    else directives.push({ verb: block ?? words.shift() ?? '', words, indirect: /^\s*indirect\b/.test(comment) });
  }
  if (block) throw new UnreadableError('is cut short');
  return directives;
}
