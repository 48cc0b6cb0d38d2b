import type { Hazard, MigrationEffect } from '../../model/migrations.js';
import { truncate } from '../../model/text.js';
import { redactSecrets } from '../secrets/index.js';
import type { Operation } from './operation.js';

export function toEffect(operation: Operation, hazard: Hazard | undefined): MigrationEffect {
  const [verb, noun, subject, tail] = wordsFor(operation, hazard);
  return { verb, noun, subject: truncate(redactSecrets(subject).replace(/\s+/g, ' '), 200), tail, hazard };
}

function wordsFor(
  operation: Operation,
  hazard: Hazard | undefined,
): [verb: string, noun: string | undefined, subject: string, tail?: string] {
  const { table } = operation;
  const column = 'column' in operation ? `${table}.${operation.column}` : '';
  switch (operation.action) {
    case 'create-table':
      return ['creates', operation.view ? 'view' : 'table', table];
    case 'drop-table':
      return ['drops', 'table', table];
    case 'drop-schema':
      return ['drops', 'schema', table];
    case 'truncate':
      return ['truncates', 'table', table];
    case 'rebuild':
      return ['rebuilds', 'table', table];
    case 'rename-table':
      return ['renames', 'table', `${table} to ${operation.to}`];
    case 'add-column':
      return hazard ? ['adds', 'NOT NULL column', column, 'without a default'] : ['adds', 'column', column];
    case 'drop-column':
      return ['drops', 'column', column];
    case 'rename-column':
      return ['renames', 'column', `${column} to ${operation.to}`];
    case 'change-type':
      return ['changes the type of', undefined, operation.type ? `${column} to ${operation.type}` : column];
    case 'set-not-null':
      return ['sets NOT NULL on', undefined, column];
    case 'drop-not-null':
      return ['allows NULL in', undefined, column];
    case 'alter-column':
    case 'redefine-column':
      return ['alters', 'column', column];
    case 'add-index':
      return [hazard ? 'builds a blocking index on' : 'adds index on', undefined, table];
    case 'add-constraint':
      return [`adds ${hazard ? 'a blocking ' : ''}${operation.kind} on`, undefined, table];
    case 'validate':
      return ['validates constraint on', undefined, table];
    case 'update':
      return [operation.everyRow ? 'updates every row of' : 'updates rows of', undefined, table];
    case 'delete':
      return [operation.everyRow ? 'deletes every row of' : 'deletes rows of', undefined, table];
    case 'copy':
      return ['inserts into', undefined, table];
    case 'other':
      return [operation.verb, undefined, table];
  }
}
