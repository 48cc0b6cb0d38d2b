/** Other names of the public registries. */
const SAME_HOST = new Map([
  ['registry.yarnpkg.com', 'registry.npmjs.org'],
  ['registry.npmjs.com', 'registry.npmjs.org'],
  ['index.crates.io', 'crates.io'],
  ['pypi.python.org', 'pypi.org'],
  ['repo.packagist.org', 'packagist.org'],
]);

const FORGES = new Map([
  ['github', 'github.com'],
  ['gitlab', 'gitlab.com'],
  ['bitbucket', 'bitbucket.org'],
]);

export function isPublicRegistry(origin: string): boolean {
  return origin === 'rubygems.org' || [...SAME_HOST.values()].includes(origin);
}

export function registryOrigin(url: string): string {
  const [host] = splitAddress(url);
  return SAME_HOST.get(host) ?? host;
}

/** The same for every spelling of one repository, whatever the protocol, user or ref. */
export function gitOrigin(url: string): string {
  const [host, path] = splitAddress(url);
  const repository = path.split('/', 2).join('/');
  if (host.endsWith('github.com')) return `git github.com/${repository.replace(/\.git$/, '')}`;
  return `git ${host}/${path.replace(/(?:\.git)?\/?$/, '')}`;
}

/** Where a URL in a manifest or lockfile leads; undefined for a range or a folder. */
export function urlOrigin(url: string): string | undefined {
  if (/^(?:git[+@:]|ssh:|github:|gitlab:|bitbucket:)|^https?:\/\/codeload\.github\.com\//.test(url))
    return gitOrigin(url);
  if (!/^https?:\/\//.test(url)) return undefined;
  if (/\.git(?:#|$)|^https?:\/\/github\.com\/[^/]+\/[^/]+$/.test(url)) return gitOrigin(url);
  return /\/(?:-|download)\/(?:@[^/]+\/)?[^/]+(?:\.tgz|\/\w{40})(?:[#?]|$)/.test(url) && !url.includes('//github.com/')
    ? registryOrigin(url)
    : `archive ${splitAddress(url)[0]}`;
}

/** What the address in a JavaScript lockfile says about a package. */
export function locate(url: string | undefined): { origin?: string | undefined; revision?: string | undefined } {
  const origin = url === undefined ? undefined : urlOrigin(url);
  if (!origin?.startsWith('git ')) return { origin };
  return { origin, revision: /[#/=]([\da-f]{7,40})(?:[#&]|$)/.exec(url ?? '')?.[1] };
}

/** `sha512-… sha1-…`, or `sha256:…`. */
export function readHashes(integrity: string | undefined): [subject: string, hash: string][] {
  if (!integrity) return [];
  return integrity.split(' ').map((hash) => [hash.slice(0, Math.max(0, hash.search(/[-:=]/))), hash]);
}

/** Host and path, without credentials, port or ref. */
function splitAddress(url: string): [string, string] {
  const address = url
    .toLowerCase()
    .replace(/^[a-z+]+:\/\//, '')
    .replace(/^[^/]*@/, '');
  const [, host = '', path = ''] = /^([^/:#?]*)(?::\d+(?=\/))?[/:]?([^#?@]*)/.exec(address) ?? [];
  return [FORGES.get(host) ?? host, path];
}

/** A dependency on a repository, at a commit, tag or branch if one is named. */
export function fromGit(url: string, ref: string | undefined): { spec: string; origin: string } {
  return { spec: ref ? `${url}#${ref}` : url, origin: gitOrigin(url) };
}
