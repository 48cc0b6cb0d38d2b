import { engine } from './engine.mjs';
import { hadTests, readHeader, stripTests } from './labels.mjs';

/** Did the authors change a test? Undefined where the rule would not ask the model. */
export async function readTestRow(commit) {
  const files = stripTests(commit.files);
  const context = commit.contextFor(files);
  const edits = engine
    .findLargestEdits(files, commit.symbols.cosmetic)
    .filter((file) => engine.isTestable(file) && engine.needsTest(file, commit.symbols));
  const commits = engine.findSourceCommits(await engine.readPast(context));
  if (edits.length === 0 || commits.length < engine.FEWEST_COMMITS) return undefined;
  const change = await engine.describeUntested(files, edits, context.repository.before);
  const { signals } = engine.readTestSignals(change, commits);
  const weighed = Object.keys(engine.TEST_WEIGHTS).map((name) => [name, signals[name]]);
  return { choices: [{}, Object.fromEntries(weighed)], chosen: Number(hadTests(commit)) };
}

/** Which type did the author write? Undefined where that is none that we could suggest. */
export async function readTypeRow(commit) {
  const { files, symbols } = commit;
  const context = commit.contextFor();
  const past = await engine.readPast(context);
  const convention = engine.findConvention(past.commits, await engine.readCommitlint(context.repository.after));
  if (convention.prefix !== 'type' || files.length === 0) return undefined;
  const neighbours = engine.findNeighbours(files, convention.examples, past.kindOf);
  const types = engine.readVotes({ files, convention, neighbours });
  const traits = engine.readTraits(files, symbols);
  const choices = types.map(({ type, votes }) => ({
    ...votes,
    ...Object.fromEntries(
      engine.WEIGHED_TYPES.includes(type) ? traits.map(([name, value]) => [`${name} ${type}`, value]) : [],
    ),
  }));
  const chosen = types.findIndex(({ type }) => type === readHeader(commit.subject)?.type);
  return chosen < 0 ? undefined : { choices, chosen };
}
