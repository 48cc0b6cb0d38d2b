// Runs a bundle from a code cache, as the installed command runs. Its first run writes the cache.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const [filename, cache] = process.argv.splice(2, 2);
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const code = `(function(require,__dirname,__filename){${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(code, { filename, cachedData });
if (!cachedData) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, dirname(filename), filename);
