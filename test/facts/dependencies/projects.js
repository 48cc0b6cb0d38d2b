// One small project in each format. `declared` maps names to exact versions, and `locked` is what the lockfile knows:
// the same, unless it is stale. Every project also has the transitive dependency `zed`.
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const each = (packages, write) =>
  Object.entries(packages)
    .map(([name, version]) => write(name, version))
    .join('');
const mapValues = (packages, convert) =>
  Object.fromEntries(Object.entries(packages).map(([name, version]) => [name, convert(version, name)]));
const carets = (packages) => mapValues(packages, (version) => `^${version}`);
const tarball = (name, version) => `https://registry.npmjs.org/${name}/-/${name}-${version}.tgz`;
const packageJson = (declared) => json({ name: 'app', dependencies: carets(declared) });
const npmEntries = (all, hash) =>
  mapValues(all, (version, name) => ({ version, resolved: tarball(name, version), integrity: `sha512-${hash}` }));
const pyproject = (declared) =>
  `[project]\nname = "app"\ndependencies = [\n${each(declared, (name, version) => `  "${name}>=${version}",\n`)}]\n`;
const node = (lockfile, lock) => ({ manifest: 'package.json', declare: packageJson, lockfile, lock });

export const FORMATS = {
  'npm 1': node('npm-shrinkwrap.json', (_, all, hash) =>
    json({ lockfileVersion: 1, dependencies: npmEntries(all, hash) }),
  ),
  'npm 3': node('package-lock.json', (direct, all, hash) =>
    json({
      lockfileVersion: 3,
      packages: {
        '': { dependencies: carets(direct) },
        ...Object.fromEntries(
          Object.entries(npmEntries(all, hash)).map(([name, entry]) => [`node_modules/${name}`, entry]),
        ),
      },
    }),
  ),
  'pnpm 5': node(
    'pnpm-lock.yaml',
    (direct, all, hash) =>
      `lockfileVersion: 5.4\n\nspecifiers:\n${each(direct, (name, version) => `  ${name}: ^${version}\n`)}` +
      `\ndependencies:\n${each(direct, (name, version) => `  ${name}: ${version}_zed@1.0.0\n`)}\npackages:\n` +
      each(
        all,
        (name, version) =>
          `\n  /${name}/${version}_zed@1.0.0:\n    resolution: {integrity: sha512-${hash}}\n    dependencies:\n      zed: ${all.zed}\n`,
      ),
  ),
  'pnpm 6': node(
    'pnpm-lock.yaml',
    (direct, all, hash) =>
      `lockfileVersion: '6.0'\n\ndependencies:\n${each(direct, (name, version) => `  ${name}:\n    specifier: ^${version}\n    version: ${version}(zed@1.0.0)\n`)}\npackages:\n` +
      each(
        all,
        (name, version) =>
          `\n  /${name}@${version}(zed@1.0.0):\n    resolution: {integrity: sha512-${hash}}\n    dependencies:\n      zed: ${all.zed}\n`,
      ),
  ),
  'pnpm 9': node(
    'pnpm-lock.yaml',
    (direct, all, hash) =>
      `lockfileVersion: '9.0'\n\nimporters:\n\n  .:\n    dependencies:\n${each(direct, (name, version) => `      ${name}:\n        specifier: ^${version}\n        version: ${version}\n`)}` +
      `\npackages:\n${each(all, (name, version) => `\n  ${name}@${version}:\n    resolution: {integrity: sha512-${hash}}\n`)}` +
      `\nsnapshots:\n${each(all, (name, version) => `\n  ${name}@${version}: {}\n`)}`,
  ),
  'Yarn classic': node(
    'yarn.lock',
    (_, all, hash) =>
      `# yarn lockfile v1\n\n${each(all, (name, version) => `\n${name}@^${version}:\n  version "${version}"\n  resolved "${tarball(name, version)}"\n  integrity sha512-${hash}\n  dependencies:\n    zed "^${all.zed}"\n`)}`,
  ),
  'Yarn Berry': node(
    'yarn.lock',
    (direct, all, hash) =>
      `__metadata:\n  version: 8\n  cacheKey: 10c0\n\n"app@workspace:.":\n  version: 0.0.0-use.local\n  resolution: "app@workspace:."\n  dependencies:\n${each(direct, (name, version) => `    ${name}: "npm:^${version}"\n`)}` +
      each(
        all,
        (name, version) =>
          `\n"${name}@npm:^${version}":\n  version: ${version}\n  resolution: "${name}@npm:${version}"\n  dependencies:\n    zed: "npm:^${all.zed}"\n  checksum: 10c0/${hash}\n`,
      ),
  ),
  Bun: node(
    'bun.lock',
    (direct, all, hash) =>
      `{\n  "lockfileVersion": 1,\n  "workspaces": { "": { "name": "app", "dependencies": ${JSON.stringify(carets(direct))}, }, },\n  "packages": {\n` +
      `${each(all, (name, version) => `    "${name}": ["${name}@${version}", "", {}, "sha512-${hash}"],\n`)}  }\n}\n`,
  ),
  Cargo: {
    manifest: 'Cargo.toml',
    declare: (declared) =>
      `[package]\nname = "app"\n\n[dependencies]\n${each(declared, (name, version) => `${name} = "${version}"\n`)}`,
    lockfile: 'Cargo.lock',
    lock: (direct, all, hash) =>
      `version = 4\n\n[[package]]\nname = "app"\nversion = "0.1.0"\ndependencies = ${JSON.stringify(Object.keys(direct))}\n` +
      each(
        all,
        (name, version) =>
          `\n[[package]]\nname = "${name}"\nversion = "${version}"\nsource = "registry+https://github.com/rust-lang/crates.io-index"\nchecksum = "${hash}"\ndependencies = ["zed"]\n`,
      ),
  },
  Go: {
    manifest: 'go.mod',
    declare: (declared) => `module app\n\nrequire (\n${each(declared, (name, version) => `\t${name} ${version}\n`)})\n`,
    lockfile: 'go.sum',
    lock: (_, all, hash) =>
      each(all, (name, version) => `${name} ${version} h1:${hash}=\n${name} ${version}/go.mod h1:mod=\n`),
  },
  uv: {
    manifest: 'pyproject.toml',
    declare: pyproject,
    lockfile: 'uv.lock',
    lock: (direct, all, hash) =>
      `version = 1\n\n[[package]]\nname = "app"\nsource = { virtual = "." }\ndependencies = [${each(direct, (name) => `{ name = "${name}" },`)}]\n` +
      each(
        all,
        (name, version) =>
          `\n[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "https://pypi.org/simple" }\ndependencies = [{ name = "zed" }]\nsdist = { url = "https://example.com/${name}-${version}.tar.gz", hash = "sha256:${hash}" }\n`,
      ),
  },
  Poetry: {
    manifest: 'pyproject.toml',
    declare: (declared) =>
      `[tool.poetry.dependencies]\npython = "^3.11"\n${each(declared, (name, version) => `${name.toUpperCase()} = "^${version}"\n`)}`,
    lockfile: 'poetry.lock',
    lock: (_, all, hash) =>
      `${each(all, (name, version) => `[[package]]\nname = "${name}"\nversion = "${version}"\nfiles = [{file = "${name}-${version}.tar.gz", hash = "sha256:${hash}"}]\n\n`)}[metadata]\nlock-version = "2.1"\n`,
  },
  'pip-compile': {
    manifest: 'requirements.in',
    declare: (declared) => each(declared, (name, version) => `${name}>=${version}\n`),
    lockfile: 'requirements.txt',
    lock: (_, all, hash) =>
      each(all, (name, version) => `${name}==${version} \\\n    --hash=sha256:${hash}\n    # via something\n`),
  },
  Bundler: {
    manifest: 'Gemfile',
    declare: (declared) =>
      `source "https://rubygems.org"\n${each(declared, (name, version) => `gem "${name}", "~> ${version}"\n`)}`,
    lockfile: 'Gemfile.lock',
    lock: (direct, all, hash) =>
      `GEM\n  remote: https://rubygems.org/\n  specs:\n${each(all, (name, version) => `    ${name} (${version})\n      zed (>= 1)\n`)}\nDEPENDENCIES\n${each(direct, (name, version) => `  ${name} (~> ${version})\n`)}` +
      `\nCHECKSUMS\n${each(all, (name, version) => `  ${name} (${version}) sha256=${hash}\n`)}\nBUNDLED WITH\n   2.6.2\n`,
  },
  Composer: {
    vendor: 'acme/',
    manifest: 'composer.json',
    declare: (declared) => json({ require: { php: '^8.2', ...carets(declared) } }),
    lockfile: 'composer.lock',
    lock: (_, all, hash) =>
      json({ packages: Object.entries(all).map(([name, version]) => ({ name, version, dist: { reference: hash } })) }),
  },
};

export function projectIn(formatName, declared, { locked = declared, zed = '1.0.0', hash = 'aaaa' } = {}) {
  const { manifest, declare, lockfile, lock, vendor = '' } = FORMATS[formatName];
  const named = (packages) =>
    Object.fromEntries(Object.entries(packages).map(([name, version]) => [vendor + name, version]));
  return { [manifest]: declare(named(declared)), [lockfile]: lock(named(locked), named({ ...locked, zed }), hash) };
}

/** package.json and package-lock.json, with further fields for some of the locked packages. */
export function npmProject(declared, entries = {}) {
  const files = projectIn('npm 3', declared);
  const lock = JSON.parse(files['package-lock.json']);
  for (const [name, fields] of Object.entries(entries)) {
    lock.packages[`node_modules/${name}`] = { version: '1.0.0', ...lock.packages[`node_modules/${name}`], ...fields };
  }
  return { ...files, 'package-lock.json': json(lock) };
}

export const PNPM_WORKSPACE = {
  'package.json': json({ name: 'root' }),
  'pnpm-workspace.yaml':
    "packages:\n  - 'packages/*'\n  - '!packages/template'\ncatalog:\n  left: ^1.0.0\noverrides:\n  right: 1.0.0\n",
  'packages/a/package.json': json({ name: 'a', dependencies: { left: 'catalog:', right: '^1.0.0' } }),
  'pnpm-lock.yaml': `lockfileVersion: '9.0'

catalogs:
  default:
    left:
      specifier: ^1.0.0
      version: 1.0.3

overrides:
  right: 1.0.0

importers:

  .: {}

  packages/a:
    dependencies:
      left:
        specifier: 'catalog:'
        version: 1.0.3
      right:
        specifier: 1.0.0
        version: 1.0.0

packages:

  left@1.0.3:
    resolution: {integrity: sha512-aaaa}

  right@1.0.0:
    resolution: {integrity: sha512-bbbb}

snapshots:

  left@1.0.3: {}

  right@1.0.0: {}
`,
};

export const CARGO_WORKSPACE = {
  'Cargo.toml':
    '[workspace]\nmembers = ["crates/*"]\n\n[workspace.dependencies]\nshort = { package = "left", version = "1" }\n',
  'crates/app/Cargo.toml': '[package]\nname = "app"\n\n[dependencies]\nshort.workspace = true\n',
  'Cargo.lock': projectIn('Cargo', { left: '1.0.3' })['Cargo.lock'],
};

/** The files with a text replaced everywhere in the named ones. */
export function edited(files, paths, from, to) {
  return Object.fromEntries(paths.map((path) => [path, files[path].replaceAll(from, to)]));
}

export const UV_PROJECT = {
  'pyproject.toml': `[project]
name = "app"
version = "0.1.0"
requires-python = ">= 3.11, <4"
dependencies = ["idna >= 3.0, <4", "Requests[socks]>=2.0; sys_platform != 'win32'", "six", "packaging~=24.0"]
[project.optional-dependencies]
Fast_X = ["certifi==2024.*"]
none = []
[dependency-groups]
dev = ["iniconfig>=1.0.0", {include-group="lint"}]
lint = ["mccabe"]
[tool.uv]
constraint-dependencies = ["urllib3<3"]
override-dependencies = ["charset-normalizer>=3"]
`,
  'uv.lock': `version = 1
revision = 3
requires-python = ">=3.11, <4"

[manifest]
constraints = [{ name = "urllib3", specifier = "<3" }]
overrides = [{ name = "charset-normalizer", specifier = ">=3" }]

[[package]]
name = "app"
version = "0.1.0"
source = { virtual = "." }
dependencies = [
    { name = "idna" },
    { name = "packaging" },
    { name = "requests", marker = "sys_platform != 'win32'" },
    { name = "six" },
]

[package.optional-dependencies]
fast-x = [
    { name = "certifi" },
]

[package.dev-dependencies]
dev = [
    { name = "iniconfig" },
    { name = "mccabe" },
]
lint = [
    { name = "mccabe" },
]

[package.metadata]
requires-dist = [
    { name = "certifi", marker = "extra == 'fast-x'", specifier = "==2024.*" },
    { name = "idna", specifier = ">=3.0,<4" },
    { name = "packaging", specifier = "~=24.0" },
    { name = "requests", extras = ["socks"], marker = "sys_platform != 'win32'", specifier = ">=2.0" },
    { name = "six" },
]
provides-extras = ["fast-x", "none"]

[package.metadata.requires-dev]
dev = [
    { name = "iniconfig", specifier = ">=1.0.0" },
    { name = "mccabe" },
]
lint = [{ name = "mccabe" }]

[[package]]
name = "certifi"
version = "2024.8.30"
source = { registry = "https://pypi.org/simple" }

[[package]]
name = "idna"
version = "3.10"
source = { registry = "https://pypi.org/simple" }

[[package]]
name = "iniconfig"
version = "2.0.0"
source = { registry = "https://pypi.org/simple" }

[[package]]
name = "mccabe"
version = "0.7.0"
source = { registry = "https://pypi.org/simple" }

[[package]]
name = "packaging"
version = "24.2"
source = { registry = "https://pypi.org/simple" }

[[package]]
name = "requests"
version = "2.32.0"
source = { registry = "https://pypi.org/simple" }

[[package]]
name = "six"
version = "1.17.0"
source = { registry = "https://pypi.org/simple" }
`,
};
