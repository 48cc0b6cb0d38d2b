import { lex } from '../../lexer.js';
import type { Manifest } from '../manifest.js';
import { parseRequirement, pythonEntries, pythonName } from '../python.js';

/** Reads what is written out, since it is a program and must not be run. */
export function readManifest(text: string): Manifest {
  const written = /\bsetup\([\s\S]*?\bname *= *["']([\w.-]+)/.exec(text)?.[1];
  const name = written && pythonName(written);
  const list = /\binstall_requires *= *\[((?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*)\]/.exec(
    lex('setup.py', text).without('comment'),
  )?.[1];
  return {
    name,
    published: /\b(?:classifiers|url|project_urls) *=/.test(text),
    entries: name ? pythonEntries(name) : [],
    requirements: (list?.match(/"[^"]*"|'[^']*'/g) ?? []).flatMap((line) => parseRequirement(line.slice(1, -1)) ?? []),
    partial: true,
  };
}
