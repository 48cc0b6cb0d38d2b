import { lex } from '../../lexer.js';
import type { Manifest, Requirement } from '../manifest.js';
import { runtime } from '../platform.js';
import { expand, offeredVersions } from '../properties.js';

/** `ext.v = '1'`, `val v = "1"` and `set('v', "1")`. */
const PROPERTY = /(?:\b(\w{1,80}) *=|\bset\(["']([\w.-]+)["'],|\bextra\["([\w.-]+)"\] *=) *["']([^"'\n]+)["']/g;
/** `implementation("group:name:1.0")`, with or without a `platform(…)` around it. */
const COORDINATES = /^[ \t]*\w+[ (]+(?:\w+\()?["']([\w-]+(?:\.[\w-]+)*:[\w.-]+)(?::([^"':@\n]+))?[^"'\n]*["']/gm;
const NAMED = /\bgroup *[:=] *["']([\w.-]+)["'], *name *[:=] *["']([\w.-]+)["'](?:, *version *[:=] *["']([^"'\n]+))?/g;
const PLUGIN = /\b(id|kotlin)[ (]+["']([\w.-]+)["']\)? +version[ (]+(?:["']([^"'\n]+)|(\w+))/g;
const JAVA =
  /\b(?:JavaLanguageVersion\.of\(|jvmToolchain\(|sourceCompatibility *= *(?:JavaVersion\.VERSION_|["'])?)(\d[\d._]*)/;

/** Reads what is written out, since it is a program and must not be run. */
export function readManifest(text: string): Manifest {
  const code = lex('build.gradle', text).without('comment');
  const properties = new Map(
    Array.from(code.matchAll(PROPERTY), ([, plain, set, extra, value = '']) => [plain ?? set ?? extra ?? '', value]),
  );
  const requirement = (name: string, version = '*'): Requirement => ({ name, spec: expand(version, properties) });
  return {
    published: /\bmaven[-.]publish\b/.test(code),
    requirements: [
      ...[...code.matchAll(COORDINATES)]
        // `dependsOn "app:build"` names a task.
        .filter(([, name = '', version]) => version || /\..*:/.test(name))
        .map(([, name = '', version]) => requirement(name, version)),
      ...Array.from(code.matchAll(NAMED), ([, group, name, version]) => requirement(`${group}:${name}`, version)),
      ...Array.from(code.matchAll(PLUGIN), ([, call, id = '', version, variable]) =>
        requirement(call === 'id' ? id : `org.jetbrains.kotlin.${id}`, version ?? `$${variable}`),
      ),
      ...offeredVersions(properties, code, /.version$/i),
      ...runtime('java', JAVA.exec(code)?.[1]?.replace('_', '.')),
    ],
  };
}
