import { extensionOf } from '../../helpers/paths.js';
import type { ApiEvidence } from '../../model/api.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { type Action, type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { isBreaking, type MigrationAction, type MigrationEvidence, subjectOf } from '../../model/migrations.js';
import type { PatchContext } from '../collector.js';

const UNREAD_CONTRACTS = ['graphql', 'graphqls', 'gql', 'proto', 'thrift', 'avsc', 'avdl', 'wsdl', 'smithy'];
const EFFECT_ACTIONS: Partial<Record<MigrationAction, Action>> = {
  'create-table': 'added',
  'create-view': 'added',
  'create-object': 'added',
  'add-column': 'added',
  'add-index': 'added',
  'add-constraint': 'added',
  'drop-schema': 'removed',
  'drop-table': 'removed',
  'drop-object': 'removed',
  'drop-column': 'removed',
  'rename-table': 'renamed',
  'rename-column': 'renamed',
};

export function fromApi({ changes }: ApiEvidence, files: ClassifiedFile[]): DetailedHighlight[] {
  // A spec among the tests has no clients.
  const samples = new Set(files.flatMap(({ kind, path }) => (kind === 'test' ? path : [])));
  return changes.map(({ operation, breaking, path, action, detail }) =>
    highlightOf('api', action === 'added' || action === 'removed' ? action : 'changed', operation, {
      breaking: breaking && !samples.has(path),
      minor: samples.has(path),
      path,
      reason: detail,
    }),
  );
}

/** In the order that they run. */
export function fromMigrations({ steps }: MigrationEvidence): DetailedHighlight[] {
  return steps.flatMap(({ path, line, effects }, step) =>
    effects.map((effect): DetailedHighlight => {
      const action = EFFECT_ACTIONS[effect.action] ?? 'changed';
      const { table, column, to } = effect;
      const renaming = action === 'renamed' && {
        before: subjectOf(effect),
        subject: column ? `${table}.${to}` : (to ?? table),
      };
      return highlightOf('migration', action, subjectOf(effect), {
        breaking: isBreaking(effect),
        path,
        line,
        effect,
        step,
        ...renaming,
      });
    }),
  );
}

/** Whether a change to these breaks a client is not known, and `skipped` says so. */
export function fromUnreadContracts({ files, skip }: PatchContext): DetailedHighlight[] {
  const contracts = files.filter(
    ({ kind, path }) => kind !== 'test' && kind !== 'generated' && UNREAD_CONTRACTS.includes(extensionOf(path)),
  );
  return contracts.map(({ path, status }) => {
    if (status !== 'added') skip('this kind of contract is not compared', path);
    const action = status === 'added' ? 'added' : status === 'deleted' ? 'removed' : 'changed';
    return highlightOf('contract', action, path, { path });
  });
}
