import { engine } from './engine.mjs';
import { hadTests, readHeader, stripTests } from './labels.mjs';

/** Did the authors change a test? Undefined where the rule would not ask the model. */
export async function readTestRow(commit) {
  const files = stripTests(commit.files);
  const context = commit.contextFor(files);
  const edits = engine.findTestable(engine.findLargestEdits(files, commit.symbols.cosmetic), []);
  const commits = engine.findSourceCommits(await engine.readPast(context));
  if (edits.length === 0 || commits.length < engine.FEWEST_COMMITS) return undefined;
  const change = await engine.describeUntested(files, edits, context.repository.before);
  const { signals } = engine.readTestSignals(change, commits);
  return { choices: [{}, signals], chosen: Number(hadTests(commit)) };
}

/** Which type did the author write? Undefined where that is none that we could suggest. */
export async function readTypeRow(commit) {
  const { files, symbols } = commit;
  const context = commit.contextFor();
  const past = await engine.readPast(context);
  const convention = engine.findConvention(past.commits, await engine.readCommitlint(context.repository.after));
  if (convention.prefix !== 'type' || files.length === 0) return undefined;
  const neighbours = engine.findNeighbours(files, convention.examples, past.kindOf);
  const types = engine.readTypeSignals({ files, symbols, convention, neighbours });
  const chosen = types.findIndex(({ type }) => type === readHeader(commit.subject)?.type);
  return chosen < 0 ? undefined : { choices: types.map(({ signals }) => signals), chosen };
}
