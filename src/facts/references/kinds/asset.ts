import { posix } from 'node:path';
import { OTHERS } from '../../../code/languages/others.js';
import { isTestData } from '../../../code/paths/classify.js';
import { extensionOf, nameOf } from '../../../helpers/paths.js';
import { mayAppear } from '../absent.js';
import { matchUses, type ReferenceKind } from '../kind.js';

const FILE = String.raw`((?!//)[\w./@-]{1,300}\.(?:png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|css|m?js))(?=["'?#)}])`;
const USES = [
  String.raw`(?<![:\w-])(?:src|href|poster)=["']~?${FILE}`,
  String.raw`\burl\(["']?${FILE}`,
  // Django, Flask, Rails, Laravel and Thymeleaf
  String.raw`(?:\{% ?static |static["'], ?filename ?= ?|\b(?:image|asset)_(?:tag|path|url)[ (]|\basset\()["']${FILE}`,
  String.raw`="@\{${FILE}`,
  String.raw`\{%-? {0,20}(?:from|import|include|extends) ["']([\w./-]+\.\w+)["'](?! ignore)`,
].map((pattern) => new RegExp(pattern, 'g'));
/** Flask, Django and Starlette. */
const RENDER =
  /(?:\b(?:render_template|render_to_string|TemplateResponse|render)\(\s*(?:request,\s*)?|\btemplate_name ?= ?)["']([\w./-]+\.html)["']/g;
const STYLES = OTHERS.styles.extensions;
const PAGES = [...OTHERS.templates.extensions, ...STYLES, 'vue', 'svelte', 'astro', 'jsx', 'tsx', 'php'];
/** These take pages and pictures from a theme or a framework. */
const BORROWS = /override|theme|(?:^|\/)(?:admin|rest_framework|docs?)\//i;

/** A picture, font, script, style sheet or template that a page or a view names. Only the end of its path is known. */
export const assets: ReferenceKind = {
  subject: 'file',
  users: { extensions: [...PAGES, 'py'], except: (path) => isTestData(path) || path.includes('.stories.') },
  hint: /\.(?:png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf)\b|(?:src=|href=|static |filename).*\.(?:css|m?js)\b|\{%-? {0,20}(?:from|import|include|extends)|(?:render|[tT]emplate).*\.html["']/,
  uses: (source) =>
    (extensionOf(source.path) === 'py' ? [RENDER] : USES).flatMap((pattern) => matchUses(source, pattern)),
  async resolve({ name }, codebase) {
    const alike = (await codebase.files()).named(nameOf(name));
    const found = alike.find((path) => `/${path}`.endsWith(endOf(name)));
    // A server may put any prefix before a folder, and a build may copy a file anywhere.
    return found ? { name: found, path: found } : alike.length > 0 ? 'unknown' : 'missing';
  },
  async counts({ name, path, offset }, source, { code }, loss) {
    if ((await source.regions()).kindAt(offset) === 'comment') return false;
    const files = await code.after.files();
    const isCode = /\.(?:css|m?js)$/.test(name);
    // `app.css` may be built from `App.scss`, and `card.png` be drawn by `card.png.ts`.
    const start = (isCode ? nameOf(name).replace(/\..*/, '.') : nameOf(name)).toLowerCase();
    if (
      files.all.some((each) => `/${each}`.toLowerCase().includes(`/${start}`) && nameOf(each).toLowerCase() !== start)
    )
      return false;
    if (loss) return true;
    if (BORROWS.test(path) || BORROWS.test(name)) return false;
    // A page's address may lead to uploads or a library's files, unless the tree keeps their like in that folder.
    const folder = posix.dirname(endOf(name));
    const isAlike = (each: string) =>
      extensionOf(each) === extensionOf(name) &&
      (folder === '/' ? !isCode : `/${posix.dirname(each)}`.endsWith(folder));
    const beside =
      files.all.find(isAlike) ?? (STYLES.includes(extensionOf(path)) && posix.join(posix.dirname(path), name));
    if (!beside || (await mayAppear(posix.join(posix.dirname(beside), nameOf(name)), code.after))) return false;
    // A route or a build step that makes the file has to name it.
    return (await code.after.search([nameOf(name)])).every(
      (each) => each === path || PAGES.includes(extensionOf(each)),
    );
  },
};

/** `/img/a.png` for `../img/a.png` and `@/img/a.png`. */
function endOf(name: string): string {
  return `/${name.replace(/^(?:[.@]{0,2}\/)+/, '')}`;
}
