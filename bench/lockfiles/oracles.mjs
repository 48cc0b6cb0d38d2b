// Each oracle gives "name version hash" for every package, or the name alone for one from git or a URL.
import { execFileSync } from 'node:child_process';
import classic from '@yarnpkg/lockfile';
import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { parse as parseJsonc } from 'jsonc-parser';

const FOLDER = /^(?:file|link|workspace|portal|root):/;

export function oracleFor(name, text) {
  if (name === 'pnpm-lock.yaml')
    return { format: `pnpm ${/lockfileVersion: ['"]?(\d)/.exec(text)?.[1]}`, read: readPnpm };
  if (name === 'yarn.lock' && text.includes('__metadata')) return { format: 'Yarn Berry', read: readBerry };
  if (name === 'yarn.lock') return { format: 'Yarn classic', read: readClassic };
  if (name === 'bun.lock') return { format: 'Bun', read: readBun };
  if (name === 'go.sum') return { format: 'Go', read: readGo };
  if (name === 'composer.lock') return { format: 'Composer', read: readComposer };
  if (name.endsWith('.json')) return { format: `npm ${/"lockfileVersion": (\d)/.exec(text)?.[1] ?? 1}`, read: readNpm };
  if (name.endsWith('.txt')) return { format: 'requirements', read: runWith('python3', '-c', PIP) };
  if (/^(?:Cargo|uv|poetry)\./.test(name)) return { format: name.slice(0, -5), read: runWith('python3', '-c', TOML) };
  return { format: 'Bundler', read: runWith('ruby', '-rbundler', '-e', BUNDLER) };
}

const line = (name, version, hash, remote) => (remote ? name : `${name} ${version} ${hash?.split(' ')[0] ?? ''}`);
const split = (descriptor) => /^(@?[^@]+)@(.*)/.exec(descriptor).slice(1);
const isRemote = (url = '') => /^(?:git|http|ssh)/.test(url) && !/\/(?:-|download)\//.test(url);
const readYaml = (text) => loadAll(text, { schema: FAILSAFE_SCHEMA }).at(-1);

function readPnpm(text) {
  const { lockfileVersion, packages = {} } = readYaml(text);
  const pattern = lockfileVersion < 6 ? /^\/((?:@[^/]+\/)?[^/]+)\/([^_]+)/ : /^\/?(@?[^@]+)@([^(]+)/;
  return Object.entries(packages).flatMap(([key, { name, version, resolution }]) => {
    if (/(?:^|@)file:/.test(key)) return [];
    const [, keyName, keyVersion] = pattern.exec(key) ?? [];
    return line(
      name ?? keyName,
      version ?? keyVersion,
      resolution.integrity,
      resolution.repo || isRemote(resolution.tarball),
    );
  });
}

function readBerry(text) {
  const { __metadata, ...entries } = readYaml(text);
  return Object.values(entries).flatMap(({ resolution, version, checksum }) => {
    const [name, reference] = split(resolution);
    if (FOLDER.test(reference) || reference.startsWith('patch:')) return [];
    return line(name, version, checksum?.split('/').at(-1), isRemote(reference));
  });
}

function readClassic(text) {
  return Object.entries(classic.parse(text).object).flatMap(([descriptor, { version, resolved, integrity }]) => {
    const [name, range] = split(descriptor);
    if (FOLDER.test(range)) return [];
    const sha1 = resolved?.split('#')[1];
    const realName = /((?:@[^/]+\/)?[^/]+)\/-\//.exec(resolved)?.[1] ?? name;
    return line(realName, version, integrity ?? (sha1 && `address:${sha1}`), isRemote(resolved));
  });
}

function readBun(text) {
  return Object.values(parseJsonc(text, [], { allowTrailingComma: true }).packages).flatMap((entry) => {
    const [name, version] = split(entry[0]);
    return FOLDER.test(version) ? [] : line(name, version, entry[3], isRemote(version));
  });
}

function readNpm(text) {
  const walk = ({ dependencies = {} }) => Object.entries(dependencies).flatMap((entry) => [entry, ...walk(entry[1])]);
  const lock = parseJsonc(text);
  const entries = lock.packages
    ? Object.entries(lock.packages).filter(([path]) => path.includes('node_modules/'))
    : walk(lock);
  return entries.flatMap(([path, { name, version, resolved, integrity, link }]) => {
    if (link || FOLDER.test(version)) return [];
    const named = version.startsWith('npm:')
      ? split(version.slice(4))
      : [name ?? path.split('node_modules/').at(-1), version];
    return line(...named, integrity, isRemote(resolved) || isRemote(version));
  });
}

function readGo(text) {
  const modules = new Map();
  for (const [name, version, hash] of text
    .trim()
    .split('\n')
    .map((row) => row.split(' '))
    .reverse()) {
    modules.set(`${name} ${version.replace('/go.mod', '')}`, hash);
  }
  return [...modules].map((entry) => entry.join(' '));
}

function readComposer(text) {
  const lock = parseJsonc(text);
  return [...lock.packages, ...(lock['packages-dev'] ?? [])].map(({ name, version, source, dist, ...rest }) =>
    line(name.toLowerCase(), version, (source ?? dist).reference, source && !rest['notification-url']),
  );
}

function runWith(program, ...args) {
  return (input) => execFileSync(program, args, { input, encoding: 'utf8', stdio: 'pipe' }).split('\n').filter(Boolean);
}

const TOML = `
import re, sys, tomllib
lock = tomllib.loads(sys.stdin.read())
meta = lock.get('metadata', {})
for p in lock['package']:
    source, name = p.get('source', {}), p['name']
    if 'python-versions' in p: name = re.sub(r'[-_.]+', '-', name).lower()
    elif not source or isinstance(source, dict) and not {'registry', 'git', 'url'} & set(source): continue
    if re.match(r"git|{'git'|{'url'|{'type': '(git|url)'", str(source)):
        print(name)
        continue
    files = [p['sdist']] if 'sdist' in p else p.get('wheels') or p.get('files') or meta.get('files', {}).get(p['name'])
    checksum = p.get('checksum') or meta.get(f"checksum {name} {p['version']} ({source})")
    print(name, p['version'], checksum or (files[0].get('hash', '') if files else ''))
`;

const PIP = `
import sys
from pip._internal.req.req_file import preprocess, get_line_parser
from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.utils import canonicalize_name
for _, line in preprocess(sys.stdin.read()):
    text, options = get_line_parser(None)(line)
    if not text or text[0] == '.' or '://' in text: continue
    r = Requirement(text)
    pins = [s.version for s in r.specifier if s.operator in ('==', '===') and '*' not in s.version]
    hashes = [f'{kind}:{h}' for kind, values in (options.hashes or {}).items() for h in values]
    if pins and len(r.specifier) == 1: print(canonicalize_name(r.name), pins[0], hashes[0] if hashes else '')
`;

// Older versions of Bundler know no CHECKSUMS section, so the hashes are looked up in the text.
const BUNDLER = `
text = STDIN.read
ENV['BUNDLE_GEMFILE'] = 'Gemfile'
Bundler::LockfileParser.new(text).specs.each do |s|
  next puts(s.name) if s.source.is_a?(Bundler::Source::Git)
  next if s.source.is_a?(Bundler::Source::Path)
  puts "#{s.name} #{s.version} #{text[/^  #{Regexp.escape("#{s.name} (#{s.version}")}(?:-\\S+)?\\) (\\S+)/, 1]}"
end
`;
