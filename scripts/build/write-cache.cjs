// Runs the bundle as the launcher does, but leaves V8's flags alone, and saves what V8 compiled.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const folder = join(__dirname, '..', '..', 'dist', 'lib');
const filename = join(folder, 'cli.js');
const script = new Script(readFileSync(filename, 'utf8'), { filename });
const { main } = script.runInThisContext()(require, folder, filename);

main(['hook', 'prepare-commit-msg'])
  .then(() => main(['--staged']))
  .then(() =>
    writeFileSync(
      join(folder, `cli-${process.version}-${process.versions.v8}-${process.platform}-${process.arch}.cache`),
      script.createCachedData(),
    ),
  );
