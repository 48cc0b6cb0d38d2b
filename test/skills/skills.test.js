import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { RULE_CODES } from '../../src/model/finding.js';
import { PROJECT } from '../support/repository.js';

const SKILLS = join(PROJECT, 'skills');
const FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
/** Only scripts and the engine read these. */
const FOR_SCRIPTS = ['find-engine', 'brief', 'stage-specs', 'review-checklist', 'sample.diff', 'summary-template'];
const read = (...segments) => readFileSync(join(SKILLS, ...segments), 'utf8');

describe.each(readdirSync(SKILLS))('%s', (skill) => {
  const folder = join(SKILLS, skill);
  const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll('\\', '/'));

  test('has the frontmatter of the Agent Skills specification', () => {
    const [, yaml, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(read(skill, 'SKILL.md'));
    const fields = load(yaml);
    expect(FIELDS).toEqual(expect.arrayContaining(Object.keys(fields)));
    expect(fields.name).toBe(skill);
    expect(fields.name).toMatch(/^(?=.{1,64}$)[a-z\d]+(-[a-z\d]+)*$/);
    expect(fields.description).toMatch(/^[^<>]{1,1024}$/);
    expect(fields.compatibility ?? 'any').toMatch(/^.{1,500}$/s);
    expect(Object.values(fields.metadata ?? {}).filter((value) => typeof value !== 'string')).toEqual([]);
    expect(fields['allowed-tools'] ?? '').not.toMatch(/\bBash\b(?!\()/);
    expect(body.split('\n').length).toBeLessThan(500);
  });

  test('pre-approves its own scripts, and never one that could write', () => {
    const rules = /^allowed-tools: (.*)/m.exec(read(skill, 'SKILL.md'))[1].split(/(?<=\)) /);
    for (const rule of rules) {
      const [, script] = /^Bash\((?:node|sh) \$\{CLAUDE_SKILL_DIR\}\/(\S+) .*\)$/.exec(rule);
      expect(files).toContain(script);
      expect(script).not.toContain('draft');
    }
  });

  test('links only to files that it carries', () => {
    const targets = files
      .filter((file) => file.endsWith('.md'))
      .flatMap((file) =>
        [...read(skill, file).matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, link]) => join(folder, dirname(file), link)),
      );
    expect(targets.filter((path) => !existsSync(path) || relative(folder, path).startsWith('..'))).toEqual([]);
  });

  test('names each of its scripts, references and assets, and no others', () => {
    const named = new Set(read(skill, 'SKILL.md').match(/\b(scripts|references|assets)\/[\w.-]*\w/g));
    const carried = files.filter(
      (file) => /^(scripts|references|assets)\/(?!\.)/.test(file) && !FOR_SCRIPTS.some((name) => file.includes(name)),
    );
    expect([...named].sort()).toEqual(carried.sort());
  });

  test('has evals whose files exist', () => {
    const { skill_name, evals } = JSON.parse(read(skill, 'evals', 'evals.json'));
    expect(skill_name).toBe(skill);
    expect(evals.length).toBeGreaterThan(1);
    expect(new Set(evals.map(({ id }) => id)).size).toBe(evals.length);
    for (const entry of evals) {
      expect(entry).toMatchObject({
        id: expect.any(Number),
        prompt: expect.any(String),
        expected_output: expect.any(String),
      });
      expect(files).toEqual(expect.arrayContaining(entry.files ?? []));
    }
  });

  test('finds the engine as the other skills do', () => {
    expect(read(skill, 'scripts', 'find-engine.mjs')).toBe(read('change-summary', 'scripts', 'find-engine.mjs'));
  });
});

test('the review checklist has a section for each warning code', () => {
  const sections = read('change-summary', 'references', 'review-checklist.md').match(/(?<=^## ).+/gm);
  expect(sections.sort()).toEqual([...RULE_CODES].sort());
});
