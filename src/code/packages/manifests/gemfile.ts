import type { Manifest, Requirement } from '../manifest.js';
import { fromGit } from '../origin.js';
import { runtime } from '../platform.js';

const DECLARATION = /^(?:(gem)|\w+\.add_(?:runtime_|development_)?dependency)[ (]+(?:["']|%q<)([\w.-]+)["'>](.*)/;
/** Bundler locks what these blocks hold on every machine. Any other block may be a condition. */
const PLAIN_BLOCK = /^(?:group|platforms?|source|git|github|path|install_if)\b/;

/** Reads a Gemfile or gemspec as text, since it is a program and must not be run. */
export function readManifest(text: string): Manifest {
  const code = text
    .split('\n')
    .map((line) => line.replace(/(?:^|\s)#(?!\{).*/, '').trimEnd())
    .join('\n')
    .replace(/,\n\s*/g, ', ');
  const requirements: Requirement[] = [];
  const enclosing: { indent: number; plain: boolean }[] = [];
  let commentedOut = false;
  for (const line of code.split('\n')) {
    const statement = line.trimStart();
    if (/^=(?:begin|end)\b/.test(line)) commentedOut = line.startsWith('=begin');
    if (statement === '' || commentedOut) continue;
    const indent = line.length - statement.length;
    while (indent <= (enclosing.at(-1)?.indent ?? -1)) enclosing.pop();
    const plain = enclosing.at(-1)?.plain ?? true;
    const [, gem, name, rest = ''] = DECLARATION.exec(statement) ?? [];
    if (name)
      requirements.push({
        name,
        ...readArguments(rest),
        unchecked: !gem || !plain || /\s(?:if|unless)\s|#\{/.test(rest),
      });
    enclosing.push({ indent, plain: plain && PLAIN_BLOCK.test(statement) });
  }
  requirements.push(...runtime('ruby', /(?:^ruby[ (]+|\.required_ruby_version *= *)["']([^"'\n]+)/m.exec(code)?.[1]));
  const name = /^ *\w+\.name *= *["']([^"'\n]+)/m.exec(code)?.[1];
  return {
    name,
    published: name !== undefined,
    requirements,
    partial: /\b(?:gemspec|eval_gemfile|instance_eval|eval|each|Specification)\b/.test(code),
  };
}

function readArguments(rest: string): Pick<Requirement, 'spec' | 'origin'> {
  const option = (keys: string) => new RegExp(`\\b(?:${keys})(?::| *=>) *["']([^"']+)`).exec(rest)?.[1];
  const [github, path, ref] = [option('github'), option('path'), option('ref|tag|branch')];
  const git = option('git') ?? (github && (github.includes(':') ? github : `github:${github}`));
  if (git) return fromGit(git, ref);
  if (path) return { spec: `path:${path}` };
  const [positional = ''] = rest.split(/:|\s(?:if|unless)\s/, 1);
  return { spec: positional.match(/(?<=["'])[<>=!~ ]{0,4}\d[\w.-]*(?=["'])/g)?.join(', ') ?? '*' };
}
