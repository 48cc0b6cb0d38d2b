import { isTestData } from '../../../code/paths/classify.js';
import { nameOf } from '../../../helpers/paths.js';
import { matchUses, type ReferenceKind } from '../kind.js';

const VIEW = /(?:\breturn |\bModelAndView\(|\bVIEWS?_\w+ = )"(\w[\w/-]{2,200})"/g;
const ENDINGS = ['html', 'jsp', 'ftlh', 'mustache'];

/** A template that a Spring controller names without its folder and extension. */
export const views: ReferenceKind = {
  subject: 'file',
  users: { extensions: ['java', 'kt'], except: isTestData },
  hint: undefined,
  uses: (source) => (source.text.includes('@Controller') ? matchUses(source, VIEW, true) : []),
  async resolve({ name }, codebase) {
    const files = await codebase.files();
    const isView = (path: string) => /\/(?:templates|jsp|views)\/(.*)\.\w+$/.exec(path)?.[1] === name;
    const found = ENDINGS.flatMap((ending) => files.named(`${nameOf(name)}.${ending}`)).find(isView);
    return found ? { name: found, path: found } : 'missing';
  },
};
