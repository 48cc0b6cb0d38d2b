import { nearest } from '../../config/nearest.js';
import { collectorsFor, gatherContext, TOPICS, type TopicName } from '../../context/index.js';
import { type Block, DEFAULT_BUDGET, LEAST_BUDGET, renderBlock } from '../../context/render.js';
import { maskTokens } from '../../facts/secrets/index.js';
import { counted, truncate } from '../../helpers/text.js';
import { parseArguments, usageError } from '../arguments.js';
import { print } from '../output.js';
import { SOURCE_OPTIONS, withAnalysis } from '../source.js';

const OPTIONS = {
  ...SOURCE_OPTIONS,
  budget: { type: 'string', default: String(DEFAULT_BUDGET) },
  verbose: { type: 'boolean' },
} as const;
const MOST_LISTED = 50;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS, 3);
  const [word, ...rest] = positionals;
  const topic = topicOf(word);
  // `GET /users` is one name, whether or not it was quoted.
  if (rest.length > 1 && topic !== 'api') throw usageError(`unexpected argument ${rest[1]}`);
  const name = rest.join(' ').trim() || undefined;
  if (name && topic === 'commit') throw usageError('the topic commit takes no name; for one commit use --commit REV');
  const budget = budgetOf(values.budget);

  const gathered = await withAnalysis(values, (analysis) => gatherContext(topic, name, analysis), collectorsFor(topic));
  const block = renderBlock(gathered, budget);
  print('stdout', maskTokens(block.text));
  if (values.verbose) print('stderr', describeBlock(topic, block, budget));
  return 0;
}

function topicOf(word: string | undefined): TopicName {
  const topics = Object.keys(TOPICS) as TopicName[];
  const topic = topics.find((each) => each === word?.toLowerCase());
  if (topic) return topic;
  const cause = word ? `unknown topic ${word} (did you mean ${nearest(word, topics)}?)` : 'context needs a topic';
  throw usageError(`${cause}; the topics are ${topics.join(', ')}`);
}

function budgetOf(value: string): number {
  const budget = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(value) ? Number(value.replace(/\D/g, '')) : 0;
  if (budget >= LEAST_BUDGET) return budget;
  throw usageError(`--budget takes a whole number of characters, ${LEAST_BUDGET} or more; not "${value}"`);
}

function describeBlock(topic: string, { text, gathered, dropped }: Block, budget: number): string {
  const counts = `gathered ${counted(gathered, 'item')}, kept ${gathered - dropped.length}, dropped ${dropped.length}`;
  const lines = [
    `change-facts  context ${topic}: ${counts}; ${text.length} of ${budget} characters`,
    ...dropped.slice(0, MOST_LISTED).map((line) => `dropped  ${truncate(line, 110)}`),
    ...(dropped.length > MOST_LISTED ? [`dropped  and ${dropped.length - MOST_LISTED} more`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
