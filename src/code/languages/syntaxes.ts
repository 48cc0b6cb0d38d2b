import type { Syntax } from '../syntax/syntax.js';
import { bash } from './bash/syntax.js';
import { cSharp } from './c-sharp/syntax.js';
import { cpp } from './cpp/syntax.js';
import { go } from './go/syntax.js';
import type { LanguageName } from './index.js';
import { java } from './java/syntax.js';
import { javascript } from './javascript/syntax.js';
import { php } from './php/syntax.js';
import { python } from './python/syntax.js';
import { ruby } from './ruby/syntax.js';
import { rust } from './rust/syntax.js';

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
