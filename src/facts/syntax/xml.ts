import { XMLValidator } from 'fast-xml-parser';
import type { SyntaxFault } from '../../model/syntax.js';

export function findXmlFault(before: string | undefined, after: string): Omit<SyntaxFault, 'path'> | undefined {
  const verdict = XMLValidator.validate(after);
  if (verdict === true || (before !== undefined && XMLValidator.validate(before) !== true)) return undefined;
  // A project template, which is filled in before a build reads it.
  if (/\{\{|\{%|<%/.test(after)) return undefined;
  const { code, msg, line } = verdict.err;
  const [, tag, opened] = /^Expected closing tag '(.+?)' \(opened in line (\d+)/.exec(msg) ?? [];
  if (tag) return { line: Number(opened), cause: { type: 'unclosed', token: `<${tag}>` } };
  // The library prints the list of open tags as JSON.
  const reason = /^Invalid '\[/.test(msg) && code === 'InvalidXml' ? 'tags are never closed' : msg.replace(/\.$/, '');
  return { line, cause: { type: 'data', format: 'xml', reason } };
}
