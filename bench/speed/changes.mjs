import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from './timing.mjs';

const isDocs = (path) => /\.(?:mdx?|rst)$/.test(path);
const isCode = (path) => /\.(?:[cm]?[jt]sx?|py|go|rs|rb)$/.test(path);
const isSource = (path) => isCode(path) && !/test|spec|playground|config|bench|scripts/.test(path);
const isLockfile = (path) => /(?:-lock\.(?:json|yaml)|\.lock|go\.sum)$/.test(path);

export const isDocsCommit = (paths) => paths.every(isDocs);
/** An ordinary one: one or two files of code, at least one of them no test. */
export const isSourceCommit = (paths) => paths.length <= 2 && paths.every(isCode) && paths.some(isSource);

/** The latest commits that have one parent and change something, newest first. */
export function listCommits(clone, count) {
  return git(clone, 'log', '--no-merges', '--min-parents=1', `-${count}`, '--format=%x00%H', '--name-only')
    .split('\0')
    .map((record) => record.split('\n').filter(Boolean))
    .flatMap(([id, ...paths]) => (paths.length > 0 ? { id, paths } : []));
}

/** For each kind of change, functions that stage one in the clone. They repeat its latest commits of that kind. */
export function findChanges(clone, count) {
  const commits = listCommits(clone, 300);
  const latest = (fits) => commits.flatMap(({ id, paths }) => (fits(paths) ? id : [])).slice(0, count);
  const source = commits.flatMap(({ paths }) => paths).find(isSource);
  return {
    'Docs only': latest(isDocsCommit).map((id) => () => restage(clone, id)),
    Source: latest((paths) => paths.length === 2 && isSourceCommit(paths)).map((id) => () => restage(clone, id)),
    Mixed: latest((paths) => paths.length <= 6 && paths.some(isLockfile)).map(
      (id) => () => stageMixed(clone, id, source),
    ),
  };
}

function restage(clone, id) {
  git(clone, 'read-tree', '--reset', '-u', id);
  git(clone, 'update-ref', 'HEAD', `${id}^`);
}

/** A real lockfile commit, with an edit to a source file, a Postgres migration and a breaking change to a spec. */
function stageMixed(clone, id, source) {
  git(clone, 'reset', '--quiet', '--hard', `${id}^`);
  writeFileSync(join(clone, 'openapi.yaml'), specWith('string'));
  git(clone, 'add', '--all');
  git(clone, '-c', 'core.hooksPath=none', 'commit', '--quiet', '--message', 'Describe the API');
  git(clone, 'cherry-pick', '--no-commit', id);
  writeFileSync(join(clone, 'openapi.yaml'), specWith('integer'));
  appendFileSync(join(clone, source), '\nbenchmarked(1)\n');
  mkdirSync(join(clone, 'db', 'migrations'), { recursive: true });
  writeFileSync(
    join(clone, 'db', 'migrations', '0002_invoices.sql'),
    'ALTER TABLE invoices DROP COLUMN legacy_total;\nALTER TABLE invoices ADD COLUMN lines jsonb;\n',
  );
  git(clone, 'add', '--all');
}

function specWith(type) {
  const operation = (index) => `  /things${index}:
    get:
      responses:
        '200':
          description: A thing
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Thing' }
`;
  return `openapi: 3.0.3
info: { title: Things, version: '1' }
paths:
${Array.from({ length: 40 }, (_, index) => operation(index)).join('')}components:
  schemas:
    Thing: { type: object, properties: { id: { type: ${type} } } }
`;
}
