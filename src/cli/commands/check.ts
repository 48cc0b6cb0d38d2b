import { checkText } from '../../check/index.js';
import { isMarkdown } from '../../code/languages/index.js';
import { maskTokens } from '../../facts/secrets/index.js';
import { ChangeFactsError } from '../../model/errors.js';
import { decodeText } from '../../package/decode.js';
import { renderCheck } from '../../report/check.js';
import { FORMAT_OPTIONS, formatOf, parseArguments, usageError } from '../arguments.js';
import { renderGiven } from '../drafts/render.js';
import { print, printJson, wantsColour } from '../output.js';
import { readInput, SOURCE_OPTIONS, withAnalysis } from '../source.js';

/** Room for the diff that `git commit --verbose` puts under the scissors. */
const MOST_MEGABYTES = 64;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { ...SOURCE_OPTIONS, ...FORMAT_OPTIONS }, 1);
  const [file] = positionals;
  const format = formatOf(values, ['text', 'json']);
  if (file === undefined) throw usageError('check needs a file, or - for stdin');
  if (file === '-' && (values.stdin || values.diff === '-'))
    throw usageError('stdin can hold the text or the patch, not both');
  const text = await readText(file);
  const verdict = await withAnalysis(values, async (analysis) =>
    checkText(text, analysis, { isMarkdown: isMarkdown(file), ...(await renderGiven(text, analysis)) }),
  );
  if (format === 'json') printJson(maskTokens(verdict), values.pretty);
  else print('stdout', renderCheck(maskTokens(verdict), file === '-' ? 'stdin' : file, wantsColour('stdout')));
  return verdict.passed ? 0 : 1;
}

async function readText(file: string): Promise<string> {
  const name = file === '-' ? 'stdin' : file;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readInput(file)) {
    size += chunk.length;
    if (size > MOST_MEGABYTES * 2 ** 20)
      throw new ChangeFactsError('FILE_ERROR', `cannot read ${name}: it is larger than ${MOST_MEGABYTES} MB`);
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.trim() === '') throw new ChangeFactsError('FILE_ERROR', `${name} is empty, so there is nothing to check`);
  if (text.includes('\0')) throw new ChangeFactsError('FILE_ERROR', `${name} is not text: save it as UTF-8`);
  return text;
}
