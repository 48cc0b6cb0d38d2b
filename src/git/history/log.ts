import { StringDecoder } from 'node:string_decoder';
import { detached } from '../../helpers/text.js';
import type { PastCommit, Redact } from '../../model/history.js';
import type { Git } from '../run.js';
import { pairByName, type Rename } from './renames.js';

export interface LoggedCommit extends PastCommit {
  id: string;
  /** Only where there is exactly one. */
  parent?: string;
  renames?: Rename[];
}

export interface Log {
  /** The newest commits from `tip` back, without merges. */
  list(tip: string, most: number): Promise<string[]>;
  describe(ids: string[]): Promise<LoggedCommit[]>;
}

/** A commit with more files is a reformatting, an import or a move, and shows nobody's habits. */
const BULK_FILES = 50;
const MOST_RENAMES = 5000;
const SUBJECT_KEPT = 200;

// Plumbing, so that no `log.*` or `diff.*` setting applies. Only exact renames can be found without blobs.
const DESCRIBE = [
  ...['diff-tree', '--stdin', '--always', '-r', '-z', '--name-status', '--find-renames=100%'],
  ...['--ignore-submodules=none', '--encoding=UTF-8', '--format=%H %P%n%s'],
];

/** `absent` is a path where no file is. */
export function openLog(git: Git, absent: string, redact: Redact): Log {
  // Grafts would give one id different parents over time. The index would only cost time.
  const env = { GIT_GRAFT_FILE: absent, GIT_INDEX_FILE: absent };
  return {
    async list(tip, most) {
      const text = await git.text(['rev-list', '--no-merges', `--max-count=${most}`, tip, '--'], { env });
      return text.split('\n').filter(Boolean);
    },
    describe: async (ids) =>
      ids.length === 0 ? [] : parseCommits(git.stream(DESCRIBE, { env, input: `${ids.join('\n')}\n` }), redact),
  };
}

async function parseCommits(output: AsyncIterable<Buffer>, redact: Redact): Promise<LoggedCommit[]> {
  const commits: LoggedCommit[] = [];
  const decoder = new StringDecoder();
  let open: Required<Omit<LoggedCommit, 'parent'>> | undefined;
  let entry: string[] = [];
  let rest = '';
  for await (const chunk of output) {
    const fields = (rest + decoder.write(chunk)).split('\0');
    rest = fields.pop() ?? '';
    for (const field of fields) {
      if (entry.length === 0 && /^[0-9a-f]{40}/.test(field)) {
        if (open) commits.push(closeCommit(open));
        open = openCommit(field, redact);
        continue;
      }
      entry.push(entry.length === 0 ? field.trim().charAt(0) : redact(field));
      const [status, path = '', newPath = ''] = entry;
      if (entry.length < (status === 'R' ? 3 : 2)) continue;
      if (status === 'R') open?.renames.push([path, newPath]);
      else open?.[status === 'A' ? 'added' : status === 'D' ? 'deleted' : 'edited'].push(path);
      entry = [];
    }
  }
  if (open) commits.push(closeCommit(open));
  return commits;
}

function openCommit(header: string, redact: Redact) {
  const [ids = '', subject = ''] = detached(header).split('\n');
  const [id = '', ...parents] = ids.trim().split(' ');
  const parent = parents.length === 1 ? { parent: parents[0] } : {};
  return {
    id,
    ...parent,
    subject: redact(subject).slice(0, SUBJECT_KEPT),
    added: [],
    edited: [],
    deleted: [],
    renames: [],
  };
}

function closeCommit({ renames: exact = [], ...commit }: LoggedCommit): LoggedCommit {
  const inexact = pairByName(commit.deleted, commit.added);
  const moved = new Set(inexact.flat());
  const isBulk = commit.added.length + commit.edited.length + commit.deleted.length + exact.length > BULK_FILES;
  const keep = (paths: string[]) => (isBulk ? [] : paths.map(detached));
  const renames = [...exact, ...inexact].slice(0, MOST_RENAMES);
  return {
    ...commit,
    added: keep(commit.added.filter((path) => !moved.has(path))),
    edited: keep([...commit.edited, ...inexact.map(([, path]) => path)]),
    deleted: keep(commit.deleted.filter((path) => !moved.has(path))),
    ...(renames.length > 0 && { renames: renames.map(([from, to]): Rename => [detached(from), detached(to)]) }),
  };
}
