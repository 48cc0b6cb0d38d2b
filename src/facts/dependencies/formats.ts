import type { Lock, Manifest } from './documents.js';

export interface ManifestFormat {
  pattern: RegExp;
  /** The names of the lockfiles that can serve it, in order of precedence. */
  lockfiles(name: string): string[];
  /** Its lockfile may lie in a folder above. */
  workspaces?: boolean;
  load(): Promise<{ readManifest(text: string, name: string): Manifest }>;
}

export interface LockFormat {
  pattern: RegExp;
  /** The names of the manifests beside it; a workspace's members use the first. */
  manifests(name: string): string[];
  /** What brings it up to date. */
  command: string;
  load(): Promise<{ readLock(text: string): Lock }>;
}

const NODE_LOCKFILES = ['pnpm-lock.yaml', 'bun.lock', 'yarn.lock', 'npm-shrinkwrap.json', 'package-lock.json'];
const REQUIREMENTS =
  /(?:^|\/)(?:(?:[\w.-]{1,60}[-_.])?requirements(?:[-_.][\w.-]{1,60})?|requirements\/[\w.-]+)\.(?:txt|in)$/;

const MANIFESTS: ManifestFormat[] = [
  {
    pattern: /(?:^|\/)package\.json$/,
    lockfiles: () => NODE_LOCKFILES,
    workspaces: true,
    load: () => import('./manifests/package-json.js'),
  },
  {
    pattern: /(?:^|\/)pnpm-workspace\.yaml$/,
    lockfiles: () => ['pnpm-lock.yaml'],
    load: () => import('./manifests/pnpm-workspace.js'),
  },
  {
    pattern: /(?:^|\/)Cargo\.toml$/,
    lockfiles: () => ['Cargo.lock'],
    workspaces: true,
    load: () => import('./manifests/cargo.js'),
  },
  { pattern: /(?:^|\/)go\.mod$/, lockfiles: () => ['go.sum'], load: () => import('./manifests/go.js') },
  {
    pattern: /(?:^|\/)pyproject\.toml$/,
    lockfiles: () => ['uv.lock', 'poetry.lock'],
    workspaces: true,
    load: () => import('./manifests/pyproject.js'),
  },
  {
    pattern: REQUIREMENTS,
    lockfiles: (name) => [name.replace(/\.in$/, '.txt')],
    load: () => import('./manifests/requirements.js'),
  },
  {
    pattern: /(?:^|\/)(?:Gemfile|gems\.rb|[^/]+\.gemfile)$/,
    lockfiles: (name) => [name === 'gems.rb' ? 'gems.locked' : `${name}.lock`],
    load: () => import('./manifests/gemfile.js'),
  },
  { pattern: /\.gemspec$/, lockfiles: () => ['Gemfile.lock'], load: () => import('./manifests/gemfile.js') },
  {
    pattern: /(?:^|\/)composer\.json$/,
    lockfiles: () => ['composer.lock'],
    load: () => import('./manifests/composer.js'),
  },
];

const LOCKFILES: LockFormat[] = [
  {
    pattern: /(?:^|\/)(?:package-lock|npm-shrinkwrap)\.json$/,
    manifests: () => ['package.json'],
    command: 'npm install',
    load: () => import('./lockfiles/npm.js'),
  },
  {
    pattern: /(?:^|\/)pnpm-lock\.yaml$/,
    manifests: () => ['package.json', 'pnpm-workspace.yaml'],
    command: 'pnpm install',
    load: () => import('./lockfiles/pnpm.js'),
  },
  {
    pattern: /(?:^|\/)yarn\.lock$/,
    manifests: () => ['package.json'],
    command: 'yarn install',
    load: () => import('./lockfiles/yarn.js'),
  },
  {
    pattern: /(?:^|\/)bun\.lock$/,
    manifests: () => ['package.json'],
    command: 'bun install',
    load: () => import('./lockfiles/bun.js'),
  },
  {
    pattern: /(?:^|\/)Cargo\.lock$/,
    manifests: () => ['Cargo.toml'],
    command: 'cargo update --workspace',
    load: () => import('./lockfiles/cargo.js'),
  },
  {
    pattern: /(?:^|\/)go\.sum$/,
    manifests: () => ['go.mod'],
    command: 'go mod tidy',
    load: () => import('./lockfiles/go.js'),
  },
  {
    pattern: /(?:^|\/)uv\.lock$/,
    manifests: () => ['pyproject.toml'],
    command: 'uv lock',
    load: () => import('./lockfiles/uv.js'),
  },
  {
    pattern: /(?:^|\/)poetry\.lock$/,
    manifests: () => ['pyproject.toml'],
    command: 'poetry lock',
    load: () => import('./lockfiles/poetry.js'),
  },
  {
    pattern: new RegExp(`${REQUIREMENTS.source}(?<=\\.txt)`),
    manifests: (name) => [name.replace(/\.txt$/, '.in'), name],
    command: 'pip-compile',
    load: () => import('./lockfiles/requirements.js'),
  },
  {
    pattern: /(?:^|\/)(?:Gemfile\.lock|gems\.locked|[^/]+\.gemfile\.lock)$/,
    manifests: (name) => [name === 'gems.locked' ? 'gems.rb' : name.replace(/\.lock$/, '')],
    command: 'bundle install',
    load: () => import('./lockfiles/bundler.js'),
  },
  {
    pattern: /(?:^|\/)composer\.lock$/,
    manifests: () => ['composer.json'],
    command: 'composer update',
    load: () => import('./lockfiles/composer.js'),
  },
];

export function manifestFormatOf(path: string): ManifestFormat | undefined {
  return MANIFESTS.find(({ pattern }) => pattern.test(path));
}

export function lockFormatOf(path: string): LockFormat | undefined {
  return LOCKFILES.find(({ pattern }) => pattern.test(path));
}
