import { loadBuiltin } from '../../package/v8-flags.js';
import { languageOf } from '../languages/index.js';
import { splitPackageName } from './npm-names.js';
import { isStandardModule } from './python-modules.js';

const JAVASCRIPT =
  /(?<![\w.$])(?:from|import|(?:import|require(?:\.resolve)?) ?\()\s{0,80}['"]([@a-z\d][^'"\s:!]{0,200})['"]/g;
const PYTHON = /^[ \t]*(?:from +(\w+)[\w.]* +import\b|import +([\w., ]{1,300}))/gm;
const NPM_NAME = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][a-z\d._-]*$/;

export interface ImportedPackage {
  /** An npm package, or a top-level Python module. */
  name: string;
  specifier: string;
  offset: number;
}

/** The imports of what is neither relative nor built in. By the text alone, so a few lines of a file will do. */
export function importedPackages(path: string, text: string): ImportedPackage[] {
  const language = languageOf(path);
  if (language === 'javascript') {
    return [...text.matchAll(JAVASCRIPT)].flatMap(({ 1: specifier = '', index: offset }) => {
      const [name] = splitPackageName(specifier.replace(/\?.*/, ''));
      return NPM_NAME.test(name) && !loadBuiltin('node:module').isBuiltin(name) ? { name, specifier, offset } : [];
    });
  }
  if (language !== 'python') return [];
  return [...text.matchAll(PYTHON)].flatMap(({ 0: whole, 1: from, 2: list = '', index }) =>
    (from ?? list).split(',').flatMap((part) => {
      const name = /^ *(\w+)/.exec(part)?.[1];
      return name && !isStandardModule(name) ? { name, specifier: name, offset: index + whole.search(/\S/) } : [];
    }),
  );
}
