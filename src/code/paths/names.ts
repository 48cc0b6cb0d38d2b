/** What each ecosystem's file names mean. Every pattern is matched against a lower-case name or path. */

export const LOCKFILE =
  /^(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go(?:\.work)?\.sum|packages\.lock\.json|package\.resolved|cartfile\.resolved|gems\.locked|pylock(?:\.[\w-]+)?\.toml|conda-lock\.ya?ml|\.terraform\.lock\.hcl|.+\.lock(?:file)?)$/;

export const MANIFEST =
  /^(?:package\.json|pnpm-workspace\.yaml|deno\.jsonc?|jsr\.json|pyproject\.toml|setup\.(?:py|cfg)|pipfile|environment\.ya?ml|(?:[\w.-]*[-_.])?(?:requirements|constraints)(?:[-_.][\w.-]*)?\.(?:txt|in)|go\.(?:mod|work)|cargo\.toml|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|libs\.versions\.toml|build\.sbt|.+\.(?:csproj|fsproj|vbproj|nuspec|gemspec|podspec|cabal)|packages\.config|directory\.packages\.props|gemfile|gems\.rb|composer\.json|package(?:@swift-[\d.]+)?\.swift|podfile|cartfile|conanfile\.(?:txt|py)|vcpkg\.json|cmakelists\.txt|meson\.build|pubspec\.yaml|mix\.exs)$/;

export const MANIFEST_PATH = /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/;

export const CI_PATH =
  /^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/|^\.(?:circleci|buildkite|woodpecker|semaphore|teamcity|tekton|azure-pipelines|ci|gitlab\/ci|gitlab-ci)\/|(?:^|\/)(?:[\w.-]*\.gitlab-ci|\.travis|\.drone|\.woodpecker|\.cirrus|\.?appveyor|azure-pipelines[\w.-]*|bitbucket-pipelines|cloudbuild|buildspec|codemagic|bitrise)\.ya?ml$|(?:^|\/)jenkinsfile(?:\.[\w-]+)?$/;

/** Scripts here serve a coding agent, and are no part of the product. */
export const AGENT_PATH = /(?:^|\/)\.(?:agents|claude|codex|cursor|gemini|github\/skills)\//;

export const GENERATED_NAME =
  /[.-]min\.(?:[cm]?js|css)$|\.(?:bundle|chunk)\.(?:m?js|css)$|\.(?:js|css|ts)\.map$|\.pb(?:\.gw)?\.(?:go|cc|h|swift|dart)$|_pb2(?:_grpc)?\.pyi?$|_pb\.(?:js|d\.ts|ts|rb)$|[._](?:generated|gen)\.\w+$|^zz_generated|\.(?:g|freezed)\.dart$|\.(?:designer|g)\.cs$|^\.pnp\.|^(?:gradlew|mvnw)(?:\.bat|\.cmd)?$/;

export const GENERATED_PATH =
  /(?:^|\/)db\/(?:\w+_)?(?:schema\.rb|structure\.sql)$|(?:^|\/)(?:(?:public|static|wwwroot)\/(?:build|packs)|_next\/static|_app\/immutable)\/.*\.(?:m?js|css)$/;

/** A bundler's hash, as in `app.8c5a7483.js`. A word or a date is none, so it has both a letter and a digit. */
export const HASHED_NAME = /[.~-](?=[a-f]*\d)(?=\d*[a-f])[a-f\d]{8,64}(?:\.chunk)?\.(?:[cm]?js|css)$/;

/** Matched as written: Rollup's `assets/index-B3xK_9aZ.js`, but not `assets/icons-Outlined.css`. */
export const HASHED_AS_WRITTEN =
  /(?:^|\/)(?:assets|chunks|_nuxt|_astro)\/[^/]*[.-](?=[\w-]{0,7}[A-Z])(?![A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*\d*\.)[\w-]{8}\.(?:m?js|css)$/;

export const TEST_PATH =
  /(?:^|\/)(?:tests?|__tests?[\w-]*__|e2e|cypress|test[-_]?(?:util|helper)s?|(?:unit|integration|e2e)[-_]?tests?|tests[-_]\w+|test[-_](?:unit|integration|e2e)|[\w.-]+\.\w*tests?)\/|^playwright\//;

/** JavaScript's runners go by a file's name, so a folder `tests` deep in the source may be a feature of that name. */
export const FEATURE_NAMED_TESTS =
  /^(?:(?!tests?\/)[^/]+\/)*(?:src\/(?!tests?\/)[^/]+|app|pages|routes)\/(?:[^/]+\/)*tests?\/(?!unit\/|integration\/|functional\/).*\.(?:[cm]?[jt]sx?|vue|svelte)$|(?:^|\/)src\/main\/(?:java|kotlin|scala)\/(?:.*\/)?tests?\//;

export const TEST_SUPPORT =
  /\/tests?\/.*(?:test|spec|helper|util|setup|mock|fixture|factor|stub|fake|support|harness|data)/;

/** `spec/` holds tests in Ruby and JavaScript, and specifications elsewhere. */
export const SPEC_PATH = /(?:^|\/)specs?\/.*\.(?:rb|[cm]?[jt]sx?|lua|php|cr|coffee)$/;

export const TEST_NAME =
  /[.-](?:test|spec)(?:-d)?\.[cm]?[jt]sx?$|\.(?:e2e|cy)\.[cm]?[jt]sx?$|^tests?\.(?:[cm]?[jt]s|py|rs)$|^test_.*\.(?:py|rb|c|cc|cpp|sh)$|_(?:unit)?tests?\.(?:go|py|rb|rs|c|cc|cpp|cxx|dart|exs|ts|js|sh)$|_spec\.(?:rb|lua)$|^conftest\.py$|\.(?:snap|bats|feature|phpt)$/;

/** Matched as written: `UserTest.java` is a test and `Latest.java` is not. */
export const TEST_AS_WRITTEN =
  /(?:[A-Za-z\d](?:Tests?|TestCase)|[a-z\d]IT)\.(?:java|kt|scala|groovy|cs|fs|php|swift|mm?|cpp)$|[a-z\d]Spec\.(?:scala|groovy)$|(?:^|\/)\w+Tests\/|(?:^|\/)src\/\w+Test\//;

export const DOCS_NAME =
  /\.(?:md|mdx|markdown|rst|adoc|asciidoc|rdoc|org|pod|tex|man)$|^(?:readme|licen[sc]e|unlicense|copying|notice|changelog|changes|history|news|authors|contributors|contributing|maintainers|security|todo)(?:[-_][\w.-]+)?(?:\.txt)?$|^[a-z][\w-]*\.[1-8]$/;

export const DOCS_PATH = /(?:^|\/)(?:docs?|documentation)\//;

export const CONFIG_NAME =
  /^\.|\.(?:config|conf)\.[cm]?[jt]s$|^(?:gulpfile|gruntfile|knexfile|noxfile|dangerfile)\.|\.gradle(?:\.kts)?$/;

export const ASSET_EXTENSION =
  /\.(?:a?png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|icns|svg|psd|ai|sketch|woff2?|[ot]tf|eot|mp[34]|m4[av]|wav|ogg|flac|webm|mov|avi|pdf|docx?|xlsx?|pptx?|zip|t?gz|bz2|xz|7z|tar|jar|wasm|exe|dll|so|dylib|bin|dat|csv|tsv|parquet|sqlite3?|db|[pm]o|pot|xlf|strings|txt)$/;
