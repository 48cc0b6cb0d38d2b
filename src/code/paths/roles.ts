/** What a file is there for, by its path alone. A file's kind says what it is; an example's script is still source. */

// Paths are put in lower case, as a pattern that ignores case takes several times as long to compile.
const VENDORED =
  /(?:^|\/)(?:node_modules|bower_components|site-packages|third[_-]?party|__generated__|generated|pods|\.(?:nuxt|next|svelte-kit)|\.yarn\/(?:releases|plugins|sdks|cache))\//;
/** In `src/vendor/` or `app/models/vendor/`, a vendor is what the application is about. */
const VENDOR_OR_DIST =
  /(?:^|\/)(?<!(?:src|app|views|components|pages|controllers|models|features|modules)\/)(?:_?vendor(?:ed)?|dist)\//;
/** Where `install --skills` puts its copies. */
const INSTALLED_SKILL =
  /(?:^|\/)\.(?:agents|claude)\/skills\/(?:(?:change-summary|change-context|reviewing-api-changes)\/|\.change-facts-skills\.json$)/;
const FIXTURE =
  /(?:^|\/)(?:[._]{0,2}(?:fixtures?|mocks?|snapshots)_{0,2}|test[-_]?(?:data|fixtures?|files|resources|certs?)|(?:vcr_)?cassettes)\//;
/** Not below `src`, where `com/example/demo` is an application's own package. */
const EXAMPLE = /^(?:(?!src\/)[^/]+\/)*(?:_?examples?|samples|demos?|playgrounds?)\//;
const BENCHMARK = /(?:^|\/)bench(?:es|marks?)?\//;
/** `assets/scripts/` and `src/scripts/` hold a site's own JavaScript. */
const SCRIPT =
  /(?:^|\/)(?<!(?:assets|static|public|resources|wwwroot|src)\/)_?scripts?\/|^(?:tools?|tooling|hack|contrib|\.\w+)\/|(?:^|\/)x?task\/|\.rake$/;
const COMMAND_LINE =
  /(?:^|[/._-])(?:cli|cmdx?|bin|exe|commands?|console|(?:lib|mix)\/tasks)\/|(?:^|[/._-])(?:cli|__main__|manage|program|cmd)\.\w+$/;
const CHANGELOG =
  /(?:^|\/)\.?(?:change(?:s|log|sets?)|history|news(?:fragments)?|release[-_]?notes|unreleased)(?:\.\w+)?(?:\/|$)/;

/** Someone else's code, or a build's output. */
export function isVendored(path: string): boolean {
  const lower = path.toLowerCase();
  return (
    VENDORED.test(lower) || VENDOR_OR_DIST.test(lower) || (lower.includes('skills/') && INSTALLED_SKILL.test(lower))
  );
}

/** What tests read, which may be broken or odd on purpose. */
export function isFixture(path: string): boolean {
  return FIXTURE.test(path.toLowerCase());
}

/** A sample project, demo or playground. */
export function isExample(path: string): boolean {
  return EXAMPLE.test(path.toLowerCase());
}

export function isBenchmark(path: string): boolean {
  return BENCHMARK.test(path.toLowerCase());
}

/** What the project's own people run by hand or in CI, and no part of the product. */
export function isScript(path: string): boolean {
  return SCRIPT.test(path.toLowerCase());
}

/** Part of a program that people run in a terminal. */
export function isCommandLine(path: string): boolean {
  return COMMAND_LINE.test(path.toLowerCase());
}

/** The list of a project's changes, or one entry for it. */
export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path.toLowerCase());
}

export function isAuthorList(path: string): boolean {
  return /(?:^|\/)(?:\.mailmap|authors|contributors)(?:\.md|\.txt|\.rst)?$/i.test(path);
}

export function isMinified(path: string): boolean {
  return /[.-]min\.(?:[cm]?js|css)$/i.test(path);
}
