import { expect, test } from 'vitest';
import { analysisInMemory } from '../../support/memory.js';

const POM = `<?xml version="1.0"?>
<project>
  <parent><groupId>org.boot</groupId><artifactId>parent</artifactId><version>3.5.6</version></parent>
  <artifactId>app</artifactId><version>0.1.0</version>
  <properties><java.version>17</java.version><json.version>2.10</json.version><tomcat.version>10.1</tomcat.version></properties>
  <dependencies>
    <dependency><groupId>com.json</groupId><artifactId>core</artifactId><version>\${json.version}</version></dependency>
    <dependency><groupId>org.boot</groupId><artifactId>web</artifactId></dependency>
    <!-- <dependency><groupId>a</groupId><artifactId>old</artifactId><version>7.7</version></dependency> -->
  </dependencies>
  <build><plugins><plugin><artifactId>jar</artifactId><version>3.1</version></plugin></plugins></build>
</project>`;
const GRADLE = `plugins {
  id 'org.boot' version '3.5.6'
  kotlin("jvm") version "1.9.0"
}
version = '0.1.0'
ext.jsonVersion = "2.10"
java { toolchain { languageVersion = JavaLanguageVersion.of(17) } }
dependencies {
  implementation "com.json:core:\${jsonVersion}"
  testImplementation(platform("org.junit:bom:5.1"))
  runtimeOnly group: 'com.h2', name: 'h2', version: '2.2'
  // implementation 'a.b:old:7.7'
}`;
const CATALOG = `[versions]
json = "2.10"
[libraries]
core = { module = "com.json:core", version.ref = "json" }
h2 = { group = "com.h2", name = "h2", version = "2.2" }
bom = "org.junit:bom:5.1"
[plugins]
boot = { id = "org.boot", version = "3.5.6" }`;
const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><TargetFramework>net8.0</TargetFramework><Log>5.1</Log><Version>0.1.0</Version></PropertyGroup>
  <ItemGroup>
    <PackageReference Include="Dapper" Version="2.10" />
    <PackageReference Include="NLog"><Version>$(Log)</Version></PackageReference>
  </ItemGroup>
</Project>`;
const DOCKERFILE = `ARG PYTHON=3.12
FROM --platform=linux/amd64 node:20 AS web
FROM docker.io/library/python:\${PYTHON}-slim
COPY --from=web /a /a
COPY --from=ghcr.io/astral-sh/uv:0.5 /uv /bin/
FROM web`;
const COMPOSE = `services:\n  db:\n    image: "postgres:\${TAG:-16}"\n  app:\n    image: \${IMAGE}\n    ports: [80]`;
const WORKFLOW = `steps:
  - uses: actions/checkout@${'a'.repeat(40)} # v4.1.0
  - uses: ./local
  - uses: actions/setup-node@v3
    with:
      node-version: '20'`;

const CASES = [
  ['pom.xml', POM, '3.5.6', '4.0.0', 'org.boot:parent 3.5.6 4.0.0'],
  ['pom.xml', POM, '2.10', '2.20', 'com.json:core 2.10 2.20'],
  ['pom.xml', POM, '10.1', '10.2', 'tomcat.version 10.1 10.2'],
  ['pom.xml', POM, '>3.1', '>3.2', 'org.apache.maven.plugins:jar 3.1 3.2'],
  ['pom.xml', POM, '17', '21', 'runtime java 17 21'],
  ['pom.xml', POM, /<dependency>.*>web<.*/, '', 'org.boot:web * null'],
  ['pom.xml', POM, '0.1.0', '0.2.0'],
  ['pom.xml', POM.replace('>web</artifactId>', '>web</artifactId><version>0.1.0</version>'), /0\.1\.0/g, '0.2.0'],
  ['pom.xml', POM, '7.7', '7.8'],
  ['build.gradle', GRADLE, '3.5.6', '4.0.0', 'org.boot 3.5.6 4.0.0'],
  ['build.gradle.kts', GRADLE, '1.9.0', '2.0.0', 'org.jetbrains.kotlin.jvm 1.9.0 2.0.0'],
  ['build.gradle', GRADLE, '2.10', '2.20', 'com.json:core 2.10 2.20'],
  ['build.gradle', GRADLE, '5.1', '5.2', 'org.junit:bom 5.1 5.2'],
  ['build.gradle', GRADLE, "'2.2'", "'2.3'", 'com.h2:h2 2.2 2.3'],
  ['build.gradle', GRADLE, '17', '21', 'runtime java 17 21'],
  ['build.gradle', GRADLE, '7.7', '7.8'],
  ['build.gradle', GRADLE, '0.1.0', '0.2.0'],
  ['gradle/libs.versions.toml', CATALOG, '2.10', '2.20', 'com.json:core 2.10 2.20'],
  ['gradle/libs.versions.toml', CATALOG, '"2.2"', '"2.3"', 'com.h2:h2 2.2 2.3'],
  ['gradle/libs.versions.toml', CATALOG, '5.1', '5.2', 'org.junit:bom 5.1 5.2'],
  ['gradle/libs.versions.toml', CATALOG, '3.5.6', '3.6.0', 'org.boot 3.5.6 3.6.0'],
  ['a/A.csproj', PROJECT, '2.10', '2.20', 'Dapper 2.10 2.20'],
  ['a/A.csproj', PROJECT, '5.1', '5.2', 'NLog 5.1 5.2'],
  ['a/A.csproj', PROJECT, 'net8', 'net9', 'runtime dotnet net8.0 net9.0'],
  ['a/A.csproj', PROJECT, '0.1.0', '0.2.0'],
  ['Directory.Packages.props', PROJECT.replaceAll('Reference', 'Version'), '2.10', '2.20', 'Dapper 2.10 2.20'],
  ['Dockerfile', DOCKERFILE, '3.12', '3.13', 'image python 3.12-slim 3.13-slim'],
  ['web.dockerfile', DOCKERFILE, 'node:20', 'node:22', 'image node 20 22'],
  ['Dockerfile.dev', DOCKERFILE, '0.5', '0.6', 'image ghcr.io/astral-sh/uv 0.5 0.6'],
  ['Dockerfile', DOCKERFILE, /web/g, 'site'],
  ['docker-compose.prod.yml', COMPOSE, '16', '17', 'image postgres 16 17'],
  ['compose.yaml', COMPOSE, 'IMAGE', 'NAME'],
  [
    '.github/workflows/a.yml',
    WORKFLOW,
    /a+ # v4.1/,
    `${'b'.repeat(40)} # v5.0`,
    'action actions/checkout v4.1.0 v5.0.0',
  ],
  ['.github/workflows/a.yml', WORKFLOW, '@v3', '@v4', 'action actions/setup-node v3 v4'],
  ['.github/workflows/a.yml', WORKFLOW, "'20'", '22', 'runtime node 20 22'],
  ['.github/workflows/a.yml', WORKFLOW, './local', 'actions/setup-node@v3'],
  ['.nvmrc', '20', '20', '22', 'runtime node 20 22'],
  ['.python-version', '3.12', '12', '13', 'runtime python 3.12 3.13'],
  ['.tool-versions', 'ruby 3.3\nnodejs 20.1', '20', '22', 'runtime node 20.1 22.1'],
  ['rust-toolchain.toml', '[toolchain]\nchannel = "1.80"', '80', '81', 'runtime rust 1.80 1.81'],
  ['package.json', '{ "engines": { "node": ">=18" } }', '18', '20', 'runtime node >=18 >=20'],
  ['go.mod', 'module a\ngo 1.22', '22', '23', 'runtime go 1.22 1.23'],
];

test.each(CASES)('%s, case %#', async (path, text, from, to, expected) => {
  for (const ending of ['\n', '\r\n']) {
    const saved = (content) => ({ [path]: `${content}\n`.replaceAll('\n', ending) });
    const { evidence, report } = await analysisInMemory(saved(text), saved(text.replace(from, to)));
    const changes = evidence.dependencies.changes;
    expect(changes.map(({ kind = '', name, from, to }) => `${kind} ${name} ${from} ${to}`.trim())).toEqual(
      expected ? [expected] : [],
    );
    expect(report.facts.dependencies).toEqual(changes.map(({ kind, ...change }) => change));
    if (changes[0]?.kind) expect(report.facts.warnings).toEqual([]);
  }
});

test('a malformed pom.xml is listed as skipped', async () => {
  const { facts } = (await analysisInMemory({ 'pom.xml': POM }, { 'pom.xml': POM.slice(0, 300) })).report;
  expect(facts.dependencies).toEqual([]);
  expect(facts.skipped).toContainEqual({ check: 'dependencies', path: 'pom.xml', reason: 'is not valid XML' });
});
