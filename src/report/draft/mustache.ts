import Mustache from 'mustache';
import { ChangeFactsError, messageOf } from '../../model/errors.js';
import { type Parts, withIssuesInWhy } from './parts.js';

type Token = [type: string, name: string, start: number, end: number, children?: unknown];

/** `name` is the template's file, for messages. */
export function fillMustache(template: string, name: string, parts: Parts): string {
  try {
    const variables = variablesOf(Mustache.parse(template) as Token[]);
    const unknown = variables.find((key) => !Object.hasOwn(parts, key));
    if (unknown) throw new Error(`{{${unknown}}} is not one of ${Object.keys(parts).join(', ')}`);
    const view = variables.includes('issues') ? { ...parts } : withIssuesInWhy(parts);
    if (!variables.includes('deploy')) view.changes = `${parts.changes}\n${parts.deploy}`.trim();
    // The parts are Markdown already, with repository text made inert.
    return Mustache.render(template, view, undefined, { escape: String });
  } catch (error) {
    throw new ChangeFactsError('INVALID_CONFIG', `template ${name}: ${messageOf(error)}`);
  }
}

function variablesOf(tokens: Token[]): string[] {
  return tokens.flatMap(([type, name, , , children]) => [
    ...(['name', '&', '#', '^'].includes(type) && name !== '.' ? [name] : []),
    ...(Array.isArray(children) ? variablesOf(children) : []),
  ]);
}
