import { truncate } from '../../helpers/text.js';
import type { Hazard, MigrationAction, MigrationEffect } from '../../model/migrations.js';
import { redactSecrets } from '../secrets/index.js';
import type { Operation } from './operation.js';

const LONGEST_NAME = 200;

/** What others need to know of an operation, with names that are safe to print. */
export function toEffect(operation: Operation, hazard: Hazard | undefined): MigrationEffect {
  const clean = (name: string) => truncate(redactSecrets(name).replace(/\s+/g, ' '), LONGEST_NAME);
  const to = 'to' in operation ? operation.to : operation.action === 'change-type' ? operation.type : undefined;
  return {
    action: actionOf(operation),
    table: clean(operation.table),
    column: 'column' in operation ? clean(operation.column) : undefined,
    to: to && clean(to),
    object: 'object' in operation ? operation.object : 'kind' in operation ? operation.kind : undefined,
    hazard,
  };
}

function actionOf(operation: Operation): MigrationAction {
  const { action } = operation;
  if (action === 'create-table' && operation.view) return 'create-view';
  if ((action === 'update' || action === 'delete') && operation.everyRow) return `${action}-all`;
  if (action === 'set-options') return 'alter-table';
  return action === 'copy' ? 'insert' : action === 'redefine-column' ? 'alter-column' : action;
}
