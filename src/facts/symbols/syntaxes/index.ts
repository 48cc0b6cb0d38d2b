import type { LanguageName } from '../languages.js';
import type { Syntax } from '../syntax.js';
import { bash } from './bash.js';
import { cSharp } from './c-sharp.js';
import { cpp } from './cpp.js';
import { go } from './go.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';

export const SYNTAXES: Record<LanguageName, Syntax> = {
  bash,
  'c-sharp': cSharp,
  cpp,
  go,
  java,
  javascript,
  php,
  python,
  ruby,
  rust,
};
