import { REQUIREMENTS } from '../../code/packages/formats.js';
import type { Lock } from './documents.js';

export interface LockFormat {
  pattern: RegExp;
  /** The names of the manifests beside it; a workspace's members use the first. */
  manifests(name: string): string[];
  /** What brings it up to date. */
  command: string;
  load(): Promise<{ readLock(text: string): Lock }>;
}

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
    manifests: () => ['package.json', '.yarnrc.yml'],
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

export function lockFormatOf(path: string): LockFormat | undefined {
  return LOCKFILES.find(({ pattern }) => pattern.test(path));
}
