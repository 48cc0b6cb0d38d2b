import { expect, test } from 'vitest';
import { collectFacts } from '../../src/index.js';
import { factsInMemory } from '../support/memory.js';
import { createRepository } from '../support/repository.js';

const leftovers = ({ warnings }) => warnings.filter(({ code }) => code === 'DEBUG_LEFTOVER');
const find = async (before, after) => leftovers(await factsInMemory(before, after));

const AROUND = {
  js: 'function save(user) {\n§\n}\n',
  tsx: 'function Save(user) {\n§\n}\n',
  py: 'def save(user):\n§\n  return user\n',
  go: 'package store\n\nfunc save(user User) {\n§\n}\n',
  rs: 'fn save(user: User) {\n§\n}\n',
  rb: 'def save(user)\n§\nend\n',
  php: '<?php\nfunction save($user) {\n§\n}\n',
  java: 'class A { void save(User user) {\n§\n} }\n',
  cs: 'class A { void Save(User user) {\n§\n} }\n',
};

/** Adds the lines to a function. `where` is an extension or a path. */
function adding(where, lines) {
  const path = where.includes('.') ? where : `src/store.${where}`;
  const around = AROUND[path.split('.').at(-1)] ?? '§\n';
  return find({ [path]: around.replace('§\n', '') }, { [path]: around.replace('§', () => lines.replace(/^/gm, '  ')) });
}

const CASES = {
  'a breakpoint': [
    ['js', 'debugger; // why?'],
    ['js', 'if (user.id === 3) debugger'],
    ['scripts/a.js', 'debugger'],
    ['a.spec.js', 'await page.pause();'],
    ['py', 'breakpoint()'],
    ['py', 'import pdb; pdb.set_trace()'],
    ['rb', 'binding.pry'],
    ['cs', 'Debugger.Break();'],
    ['erb', '<% binding.irb %>'],
  ],
  'a debugging print': [
    ['js', 'console.log(query, params);'],
    ['js', 'console.log(\n  JSON.stringify(user),\n);'],
    ['js', "console.log('user:', user);"],
    ['js', 'console.log(`${user.id}`);'],
    ['js', 'console.log(e.target.value);'],
    ['py', 'print(f"id: {user.id} name: {user.name}")'],
    ['py', 'print(user)\n@app.route("/")\ndef main(): sys.argv'],
    ['src/main.rs', 'fn main() {\n  dbg!(user);\n}'],
    ['php', 'return dd($user);'],
    ['a.test.js', "it('saves', () => {\n  console.log(user);\n});"],
    ['test_a.py', 'def test_save():\n  print(user)'],
    ['vue', '<script setup>\nconsole.log(props)\n</script>'],
    ['html', '<script>\nconsole.log(data)\n</script>'],
    ['py', 'print(f"{user=}")'],
    ['go', 'fmt.Printf("%+v\\n", user)'],
    ['go', 'spew.Dump(user)'],
    ['rs', 'let a = dbg!(user);'],
    ['rs', 'println!("{user:?}");'],
    ['rb', 'puts user.inspect'],
    ['rb', 'p user'],
    ['php', 'dd($user);'],
    ['java', 'System.out.println("user " + user);'],
    ['cs', 'Console.WriteLine(user);'],
    ['twig', '{{ dump(user) }}'],
    ['src/cli/a.rs', 'println!("{:#?}", user);'],
    ['vite.config.js', 'console.log({ user });'],
    ['src/output.tsx', 'console.log(user);'],
    ['coffee', 'console.log user'],
    ['rb', 'Rails.logger.info user.inspect'],
    ['php', 'error_log(print_r($user, true));'],
    ['a.blade.php', '@dd($user)'],
  ],
  'a throwaway message': [
    ['js', "console.log('here 2');"],
    ['cli/a.py', 'print("DEBUG", user)'],
    ['py', 'print("got here")'],
    ['py', 'print("DEBUG: the user is", user)'],
    ['java', 'log.info("asdf");'],
    ['go', 'panic("asdf")'],
    ['test/server.go', 'panic("asdf")'],
  ],
  'a constant in a condition': [
    ['js', 'if (true || user.isAdmin) run();'],
    ['js', 'if (user.isAdmin && false) {}'],
    ['py', 'if user.is_admin or True:\n  run()'],
    ['js', 'const allowed = true || check(user);'],
    ['go', 'if false && user.Admin {\n}'],
  ],
  'a note not to publish': [
    ['js', 'run(); // DO NOT MERGE: testing'],
    ['py', '# TODO: remove before merge'],
    ['ci.yml', '# do not commit'],
    ['py', 'user.age = 3  # REMOVE ME'],
  ],
  'a placeholder': [
    ['js', '// ... existing code ...'],
    ['py', '# ... existing handlers ...'],
    ['py', '# ... rest of the function remains the same'],
    ['tsx', 'return <p>\n{/* ... existing content ... */}\n</p>;'],
  ],
};

test.each(Object.entries(CASES).flatMap(([what, cases]) => cases.map((each) => [what, ...each])))(
  'finds %s in %s: %s',
  async (what, where, lines) => {
    expect(await adding(where, lines)).toMatchObject([{ level: 'warning', message: expect.stringContaining(what) }]);
  },
);

test.each([
  ['py', 'print(f"Value of user: {user}")'],
  ['js', "console.log('Got a reply from the shop', reply);"],
  ['js', "console.log(users.length + ' users found');"],
  ['js', 'console.debug(user);'],
  ['py', 'print("Checking", user)'],
  ['py', 'print(">>> Saved the user", user)'],
  ['rs', 'println!("Partial result: {:?}", user);'],
  ['a.test.js', 'console.log(`Calling the shop with ${user.id}`);'],
  ['a.test.js', "it('saves', () => {\n  if (failed) {\n    console.log(user);\n  }\n});"],
  ['js', '// console.log(user);'],
  ['py', '# print(user)\n# print(user.id)'],
  ['rb', '# binding.pry'],
  ['go', '// Off until https://example.com/issues/1 is fixed.\nif user.Admin && false {\n}'],
])('gives only a note in %s on %s', async (where, lines) => {
  expect(await adding(where, lines)).toMatchObject([{ level: 'note', message: expect.stringContaining('may have') }]);
});

test('warns in git only of what is seldom meant, and points at that line', async () => {
  const edits = {
    'mixed.js': "console.log('Loaded users', users);\nconsole.log(users);\n",
    'phrase.js': "console.log('Loaded orders', orders);\n",
    'case.test.js': "it('adds', () => {\n  console.log(sum);\n});\n",
    'helper.test.js': "server.on('data', (data) => {\n  console.log(data);\n});\n",
    'comment.js': '// console.log(cart);\n',
    'forced.js': 'if (true || isAdmin) run();\n',
    'orders.js': "logger.info('Saving');\nconsole.log('The order was saved');\n",
    'test_output.py': 'def test_show():\n  sys.stdout = StringIO()\n  pprint(table)\n',
  };
  const repository = createRepository(Object.fromEntries(Object.keys(edits).map((path) => [path, '\n'])));
  repository.stage({
    ...edits,
    'new.js': 'console.log(result);\n',
    'new.tsx': 'console.log(props);\n',
    'new-copy.js': `if (false && frame) run();\nconsole.log(frame);\n${'step();\n'.repeat(120)}`,
    'new-dump.js': 'console.log({ result });\n',
  });
  expect(leftovers(await repository.facts()).map(({ level, path, line }) => `${level} ${path}:${line}`)).toEqual([
    'warning case.test.js:2',
    'warning forced.js:1',
    'warning mixed.js:2',
    'warning new-dump.js:1',
    'warning new.js:1',
    'warning new.tsx:1',
    'note comment.js:1',
    'note helper.test.js:2',
    'note new-copy.js:1',
    'note new-copy.js:2',
    'note phrase.js:1',
  ]);
});

test.each([
  ['js', '// For example:\n// console.log(user);'],
  ['py', '# print the name (if any)'],
  ['py', 'print("Skipping the unknown field", name)'],
  ['js', "console.log('All users were saved');"],
  ['src/cli/a.rs', 'println!("Saved: {}", user);'],
  ['src/cli/a.rs', 'println!("Created {:?}", path);'],
  ['src/cli.tsx', 'console.log(output);'],
  ['a_test.go', 'panic("asdf")'],
  ['js', 'const code = `\ndebugger\nconsole.log(user)\n`;'],
  ['js', 'try {\n  run();\n} catch (problem) {\n  console.log(problem);\n}'],
  ['js', 'run().catch((problem) => console.log(problem));'],
  ['js', 'if (options.verbose) {\n  console.log(user);\n}'],
  ['js', '// eslint-disable-next-line no-console\nconsole.log(user);'],
  ['js', 'console.log(user); // change-facts:allow'],
  ['js', "console.log('Server listening on port', port);"],
  ['js', 'const printUser = () => {\n  console.log(user);\n};'],
  ['js', 'console.log(run(process.argv[2]));'],
  ['js', 'if (user.done === true || user.isAdmin) run();'],
  ['js', 'const allowed = user.done !== false && check(user);'],
  ['js', 'const allowed =\n  user.done ===\n    true || check(user);'],
  ['js', 'if (run(user.force || false)) stop();'],
  ['js', "alert('Your changes were saved');"],
  ['js', '// Do not commit the transaction until both are saved.'],
  ['js', 'merge(user); // do not merge'],
  ['js', '// The existing code handles this.'],
  ['js', 'if (!result.success) console.log(result.error.issues);'],
  ['example.py', 'print(user)'],
  ['scripts/a.js', 'console.log(user);'],
  ['examples/a.js', 'debugger;'],
  ['cmd/tool/a.go', 'fmt.Println(user)'],
  ['app/management/commands/a.py', 'print(user)'],
  ['py', 'print(user, file=out)'],
  ['py', 'self.breakpoint()'],
  ['py', 'if False:\n  yield'],
  ['a_test.go', 'fmt.Println(user)\n// Output: a'],
  ['rb', 'p(class: "note") { user.name }'],
  ['rb', 'p = user.profile'],
  ['php', '$text = print_r($user, true); $yaml->dump($user);'],
  ['html', '<pre>\nconsole.log(data)\n</pre>'],
  ['.env.example', '# DO NOT COMMIT'],
  ['notes.md', 'debugger'],
])('is silent in %s on %s', async (where, lines) => {
  expect(await adding(where, lines)).toEqual([]);
});

test('is silent on a line that was moved or reworded, but not on one that was a comment', async () => {
  expect(
    await find({ 'a.js': 'console.log(a);\nrun();\n' }, { 'a.js': 'run();\n', 'b.js': '  console.log(a)\n' }),
  ).toEqual([]);
  expect(await find({ 'a.js': 'console.log(a);\n' }, { 'a.js': 'console.log(b);\n' })).toEqual([]);
  expect(await find({ 'a.js': 'console.log(a);\n' }, { 'a.js': '// console.log(a);\n' })).toEqual([]);
  expect(await find({ 'a.js': '// console.log(a);\n' }, { 'a.js': 'console.log(a);\n' })).toHaveLength(1);
});

test("is silent where the file or its folder prints by habit, and in a package's command", async () => {
  const printing = "console.log('One step is done');\n";
  const added = { 'src/a.js': "console.log('total:', total);\n" };
  expect(
    await find({ 'src/a.js': printing.repeat(3) }, { 'src/a.js': printing.repeat(3) + added['src/a.js'] }),
  ).toEqual([]);
  expect(await find({ 'src/b.js': printing, 'src/c.js': printing, 'src/d.js': printing }, added)).toEqual([]);
  expect(await find({ 'package.json': '{ "bin": { "a": "./dist/a.js" } }' }, added)).toEqual([]);
  expect(await find({ 'src/b.js': printing, 'package.json': '{}' }, added)).toHaveLength(1);
});

test('gives one finding for a file, from git and from a saved patch', async () => {
  const repository = createRepository({ 'a.js': 'run();\r\n' });
  repository.stage({ 'a.js': 'run();\r\nconsole.log(a);\r\nconsole.log(b);\r\n' });
  const findings = leftovers(await repository.facts());
  expect(findings).toMatchObject([
    { line: 2, message: 'a debugging print was left in: `console.log(a);`, and 1 more', related: [{ line: 3 }] },
  ]);
  expect(leftovers(collectFacts(`${repository.git('diff', '--cached')}\n`))).toEqual(findings);
});
