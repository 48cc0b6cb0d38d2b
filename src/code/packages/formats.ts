import type { Manifest } from './manifest.js';

export type Ecosystem = 'npm' | 'cargo' | 'go' | 'python' | 'ruby' | 'composer' | 'maven' | 'nuget' | 'pub';

export interface ManifestFormat {
  pattern: RegExp;
  /** Set where such a file makes its folder a package. */
  ecosystem?: Ecosystem;
  /** The names of the lockfiles that can serve it, in order of precedence. */
  lockfiles?(name: string): string[];
  /** Its lockfile may lie in a folder above. */
  workspaces?: boolean;
  /** For a file that is mostly about other things: what a changed line holds if it matters. */
  hint?: RegExp;
  load(): Promise<{ readManifest(text: string, name: string): Manifest }>;
}

const NODE_LOCKFILES = ['pnpm-lock.yaml', 'bun.lock', 'yarn.lock', 'npm-shrinkwrap.json', 'package-lock.json'];
export const REQUIREMENTS =
  /(?:^|\/)(?:(?:[\w.-]{1,60}[-_.])?requirements(?:[-_.][\w.-]{1,60})?|requirements\/[\w.-]+)\.(?:txt|in)$/;

const MANIFESTS: ManifestFormat[] = [
  {
    pattern: /(?:^|\/)package\.json$/,
    ecosystem: 'npm',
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
    pattern: /(?:^|\/)\.yarnrc\.yml$/,
    hint: /^ +\S/,
    lockfiles: () => ['yarn.lock'],
    load: () => import('./manifests/pnpm-workspace.js'),
  },
  {
    pattern: /(?:^|\/)Cargo\.toml$/,
    ecosystem: 'cargo',
    lockfiles: () => ['Cargo.lock'],
    workspaces: true,
    load: () => import('./manifests/cargo.js'),
  },
  {
    pattern: /(?:^|\/)go\.mod$/,
    ecosystem: 'go',
    lockfiles: () => ['go.sum'],
    load: () => import('./manifests/go.js'),
  },
  {
    pattern: /(?:^|\/)pyproject\.toml$/,
    ecosystem: 'python',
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
  {
    pattern: /\.gemspec$/,
    ecosystem: 'ruby',
    lockfiles: () => ['Gemfile.lock'],
    load: () => import('./manifests/gemfile.js'),
  },
  {
    pattern: /(?:^|\/)composer\.json$/,
    ecosystem: 'composer',
    lockfiles: () => ['composer.lock'],
    load: () => import('./manifests/composer.js'),
  },
  { pattern: /(?:^|\/)setup\.py$/, ecosystem: 'python', load: () => import('./manifests/setup-py.js') },
  { pattern: /(?:^|\/)pubspec\.yaml$/, ecosystem: 'pub', load: () => import('./manifests/pubspec.js') },
  { pattern: /(?:^|\/)pom\.xml$/, ecosystem: 'maven', load: () => import('./manifests/maven.js') },
  { pattern: /(?:^|\/)build\.gradle(?:\.kts)?$/, ecosystem: 'maven', load: () => import('./manifests/gradle.js') },
  { pattern: /(?:^|\/)settings\.gradle(?:\.kts)?$/, load: () => import('./manifests/gradle.js') },
  { pattern: /\.versions\.toml$/, load: () => import('./manifests/gradle-catalog.js') },
  { pattern: /\.(?:cs|fs|vb)proj$/, ecosystem: 'nuget', load: () => import('./manifests/nuget.js') },
  {
    pattern: /(?:^|\/)(?:Directory\.(?:Packages|Build)\.(?:props|targets)|packages\.config)$/i,
    load: () => import('./manifests/nuget.js'),
  },
  {
    pattern:
      /(?:^|\/)(?:\.nvmrc|\.(?:node|python|ruby|java|go|bun)-version|\.tool-versions|rust-toolchain(?:\.toml)?|global\.json)$/,
    hint: /\d|stable|nightly|lts/,
    load: () => import('./manifests/runtime-version.js'),
  },
  {
    pattern: /(?:^|[/.])(?:docker|container)file(?:[.-](?!md$|dockerignore$)[\w.-]+)?$/i,
    hint: /^ *(?:FROM|ARG) |--from=/i,
    load: () => import('./manifests/dockerfile.js'),
  },
  {
    pattern:
      /(?:(?:^|[/.-])compose(?:[.-][\w.-]+)?|^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/.+|^action|\.gitlab-ci|^\.circleci\/config)\.ya?ml$/,
    hint: /\b(?:uses|image|container|version):/,
    load: () => import('./manifests/pipeline.js'),
  },
];

export function manifestFormatOf(path: string): ManifestFormat | undefined {
  return MANIFESTS.find(({ pattern }) => pattern.test(path));
}

export function isPackageManifest(path: string): boolean {
  return manifestFormatOf(path)?.ecosystem !== undefined;
}

export function isPythonManifest(path: string): boolean {
  return /(?:^|\/)(?:pyproject\.toml|setup\.py)$/.test(path) || REQUIREMENTS.test(path);
}
