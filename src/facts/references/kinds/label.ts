import { isHistory, isScaffold, takesFromOthers } from '../absent.js';
import { removesLine } from '../concerns.js';
import { matchUses, type ReferenceKind } from '../kind.js';
import { links } from './link.js';

/** `[text][label]` and `[label][]`, but not `rows[0][1]` or `[a-z][0-9]`. */
const USES = [
  /(?<![\w\]\\)])\[(?![\w^]-\w|.\])(?:[^[\]]|\[[^[\]]*\]){1,200}\]\[([^[\]^\n][^[\]\n]{0,200})\](?![[(])/g,
  /(?<![\w\]\\)])\[([^[\]\n]{1,200})\]\[\]/g,
];
const DEFINITION = /^[ \t>*-]*\[([^\]\n]{1,200})\]:/gm;
/** These tools give a label its meaning when the site is built. */
const SUPPLIES_LABELS = /mkdocstrings|autorefs|auto_append/;

/** The `[label]: address` line that a Markdown link of the form `[text][label]` needs in its own page. */
export const labels: ReferenceKind = {
  subject: 'label',
  definitions: {
    mayLose: (file) => file.kind === 'docs' && !isHistory(file.path) && removesLine(file, /^\[[^\]]+\]:/),
    of: (source) => matchUses(source, DEFINITION).map(({ name, path }) => ({ name, path })),
    searchWords: ({ name }) => name.match(/[\p{L}\p{N}]+/u) ?? [],
  },
  users: links.users,
  hint: /\]\[/,
  uses: (source) => USES.flatMap((pattern) => matchUses(source, pattern)),
  async resolve({ name, path }, codebase) {
    const page = await codebase.open(path);
    const plain = (label: string) => label.toLowerCase().replace(/\s+/g, ' ').trim();
    const found = page && matchUses(page, DEFINITION).find((each) => plain(each.name) === plain(name));
    return found ?? (page && !takesFromOthers(page) ? 'missing' : 'unknown');
  },
  async counts({ path, offset, name }, source, { code }) {
    // A label in backquotes starts with code. Its bracket tells where the link stands.
    if (isScaffold(path) || (await source.regions()).kindAt(offset - 1) !== 'code' || name.includes('::')) return false;
    // `[Bug][UI]` may be meant as it is, in a page that has no labels.
    const isLinkLike =
      /[#/]/.test(name) ||
      source.text.startsWith('][]', offset + name.length) ||
      /\[[^[]* [^[]*\]\[$/.test(source.text.slice(Math.max(0, offset - 200), offset));
    if (!isLinkLike && matchUses(source, DEFINITION).length === 0) return false;
    const settings = (await code.after.files()).all.filter((each) =>
      /(?:mkdocs|zensical)[\w.-]*\.(?:ya?|to)ml$/.test(each),
    );
    return !(await Promise.all(settings.map(code.after.read))).some((text) => SUPPLIES_LABELS.test(text ?? ''));
  },
};
