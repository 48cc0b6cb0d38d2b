import { readFileSync } from 'node:fs';

/**
 * Work that bundled libraries do on import for features that we never use: each entry is a file, a piece of its text,
 * and what takes its place. Together they cost a fifth of a quiet commit.
 */
const TRIMS = [
  // Naming a standard stream creates it. Git is always piped, and colour is decided for each stream.
  ['execa/lib/utils/standard-stream.js', '[process.stdin, process.stdout, process.stderr]', '[]'],
  ['kleur/index.mjs', 'process.stdout && process.stdout.isTTY', 'false'],
  // The symbols and colours of `verbose`.
  ['execa/lib/verbose/log.js', "import {defaultVerboseFunction} from './default.js';", 'let defaultVerboseFunction;'],
  // A table that describes every signal.
  ['execa/lib/terminate/signal.js', "import {signalsByName} from 'human-signals';", ''],
  ['execa/lib/terminate/signal.js', 'signalsByName[signal].description', 'signal'],
];

/** An esbuild plugin. The build fails when a new version of a library lacks the text. */
export const trimStart = {
  name: 'trim-start',
  setup(build) {
    build.onLoad({ filter: /node_modules.(execa|kleur)\b/ }, ({ path }) => {
      let contents = readFileSync(path, 'utf8');
      for (const [file, text, replacement] of TRIMS) {
        if (!path.replaceAll('\\', '/').endsWith(file)) continue;
        if (!contents.includes(text)) throw new Error(`${file} no longer holds: ${text}`);
        contents = contents.replace(text, replacement);
      }
      return { contents };
    });
  },
};
