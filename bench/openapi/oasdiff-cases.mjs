// Reads the Go tests of a clone of oasdiff for the pairs of spec files that they compare, and what they expect of each.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const OPENED = /(\w+)(?:, \w+)? :?= (?:(?:open|\w+\.LoadFromFile|load\.NewSpecInfo)\((.*)|l\(t, (\d+))/g;
const COMPARED =
  /GetWithOperationsSourcesMap\(\s*diff\.NewConfig\(\),\s*(?:&load\.SpecInfo\{Spec: )?(\w+)\}?,\s*(?:&load\.SpecInfo\{Spec: )?(\w+)|\bd\(t, diff\.NewConfig\(\), (\d+), (\d+)/g;
/** The test edits a spec in memory or sets an option, so its expectation is not about the files as they are. */
const ALTERED =
  /\.Spec\.|\(t, s[12]\b|WithDeprecation|StabilityLevel\b|WithOptionalCheck|WithSeverityLevels|Process\w*Ignored|WithFlatten/;
const DENIAL = /requireNoChange|require\.(False|NotEqual|NotContains|Nil)\(/;
const EXPECTS_NOTHING = /require\.Empty\(t, (errs|changes)\b[,)]|require\.Len\(t, (errs|changes), 0/;

/** Gives [{ before, after, breaking, decisive, test }], with paths from the clone's root. ERR and WARN count as breaking.
 * Many tests run one check alone: finding no break then says nothing of the rest of the pair, and is not `decisive`. */
export function readCases(clone) {
  const folder = join(clone, 'checker');
  const sources = readdirSync(folder).filter((name) => name.endsWith('.go'));
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const levels = new Map(captures(read('rules.go'), /newBackwardCompatibilityRule\((\w+), (\w+)/g));
  const folders = new Map(captures(read('helpers_test.go'), /(\w+) += dataFileFn\("(.+)"\)/g));

  const cases = new Map();
  for (const name of sources.filter((source) => source.endsWith('_test.go')).sort()) {
    for (const [test, body] of captures(read(name), /^func (Test\w+)\(.*\n([\s\S]*?)^\}/gm)) {
      if (ALTERED.test(body)) continue;
      for (const { before, after, assertions } of comparisonsIn(body, folders)) {
        const breaking = expectationOf(assertions, levels);
        if (!before || !after || before === after || breaking === undefined) continue;
        const decisive = breaking || /allChecksConfig|\bd\(t,/.test(assertions);
        const key = `${before} ${after}`;
        if (!cases.get(key)?.decisive) cases.set(key, { before, after, breaking, decisive, test });
      }
    }
  }
  return [...cases.values()];
}

function comparisonsIn(body, folders) {
  const numbered = (number) => `data/openapi-test${number}.yaml`;
  const opened = [...body.matchAll(OPENED)].map(({ 1: variable, 2: call, 3: number, index }) => {
    const [, helper, file] = /(?:(\w+)\()?"([^"]+)"/.exec(call ?? '') ?? [];
    const path = folders.has(helper) ? `data/${folders.get(helper)}/${file}` : file?.replace('../', '');
    return { variable, index, path: number ? numbered(number) : path };
  });
  const calls = [...body.matchAll(COMPARED)];
  return calls.map((call, position) => {
    const pathOf = (name) => opened.findLast(({ variable, index }) => variable === name && index < call.index)?.path;
    const [before, after] = call[3] ? call.slice(3, 5).map(numbered) : call.slice(1, 3).map(pathOf);
    return { before, after, assertions: body.slice(call.index, calls[position + 1]?.index) };
  });
}

function expectationOf(assertions, levels) {
  const lines = assertions.split('\n').filter((line) => !DENIAL.test(line) && !/^\s*(\/\/|if )|\|\|/.test(line));
  const expected = captures(lines.join('\n'), /checker\.(\w+Id)\b/g).flatMap(([id]) => levels.get(id) ?? []);
  if (expected.length > 0) return expected.some((level) => level !== 'INFO');
  return EXPECTS_NOTHING.test(assertions) ? false : undefined;
}

function captures(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match.slice(1));
}
