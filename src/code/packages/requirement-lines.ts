import { UnreadableError } from '../../model/errors.js';
import type { Requirement } from './manifest.js';
import { urlOrigin } from './origin.js';
import { parseRequirement, pythonName } from './python.js';

export interface RequirementLine {
  requirement: Requirement;
  pinned: string | undefined;
  hashes: string[];
  /** The comments on it and indented below it, where pip-compile and uv say who asked for it. */
  comment: string;
}

export function readRequirementLines(text: string): RequirementLine[] {
  const entries: RequirementLine[] = [];
  let current: RequirementLine | undefined;
  for (const line of text.replace(/(?<!^\s{0,20}#.{0,200})\\\n/gm, ' ').split('\n')) {
    const start = line.search(/(?:^|\s)#/);
    const code = (start < 0 ? line : line.slice(0, start)).trim();
    const comment = start < 0 ? '' : line.slice(start);
    if (code === '') {
      if (current && /^\s/.test(line)) current.comment += comment;
      continue;
    }
    const requirement = readLine(code);
    current = requirement && {
      requirement,
      pinned: /^===?([^,*]+)$/.exec(requirement.spec)?.[1],
      hashes: code.match(/(?<=--hash[= ])\S+/g) ?? [],
      comment,
    };
    if (current) entries.push(current);
  }
  return entries;
}

function readLine(code: string): Requirement | undefined {
  const [target = ''] = code.replace(/^(?:-e|--editable)[ =]\s*/, '').split(/\s--/, 1);
  const egg = /[#&]egg=([\w.-]+)/.exec(target)?.[1];
  if (egg) return { name: pythonName(egg), spec: target.replace(/#.*/, ''), origin: urlOrigin(target) };
  // An option, a folder, a variable or an archive without a name.
  if (/^(?:[-./$]|[\w+.-]+[:/])|^[\w.+-]+\.(?:whl|zip|gz)$/.test(target)) return undefined;
  const requirement = parseRequirement(target);
  if (!requirement) throw new UnreadableError('has a line that is no requirement');
  return requirement;
}
