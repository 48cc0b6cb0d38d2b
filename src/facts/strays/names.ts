import type { Stray } from '../../model/strays.js';

/** As in `.gitignore`: `*` stands for any part of a name, and a folder ends in a slash. Letter case does not count. */
export const STRAY_NAMES: Partial<Record<Stray['sort'], string>> = {
  installed: 'node_modules/ bower_components/ .venv/ venv/ lib/python*/site-packages/ .pnpm-store/ .terraform/',
  cache: `__pycache__/ .pytest_cache/ .mypy_cache/ .ruff_cache/ .tox/ .hypothesis/ .ipynb_checkpoints/ *.egg-info/ htmlcov/
    .next/ .nuxt/ .svelte-kit/ .turbo/ .parcel-cache/ .sass-cache/ .nyc_output/ lcov-report/ playwright-report/
    .angular/cache/ .nx/cache/ .vite/deps/ .vitepress/cache/ .docusaurus/ .jekyll-cache/ .gradle/ .vs/ .phpunit.cache/
    bin/Debug/ bin/Release/ obj/Debug/ obj/Release/ target/debug/ target/release/ target/classes/ tmp/cache/
    *.pyc *.tsbuildinfo .eslintcache .stylelintcache .coverage coverage.out coverage/lcov.info
    coverage-final.json .last-run.json .phpunit.result.cache
    .php-cs-fixer.cache .idea/workspace.xml __debug_bin* *.config.*.timestamp-* celerybeat-schedule
    cypress/videos/ cypress/screenshots/ *.compiled.css`,
  built: '*.class *.o a.out *.gem *.whl *.zip composer.phar',
  desktop: '__MACOSX/ .DS_Store Thumbs.db desktop.ini *:Zone.Identifier .fuse_hidden* ._*',
  backup: `*.orig *.rej *.bak *.backup *.*.old *.*.save *.*.tmp *~ .*.swp .*.swo .*.swn *.kate-swp .#* #*# ~$* .~lock.*
    *.sync-conflict-*`,
  log: '*.log nohup.out *.stackdump *.pid *.hprof *.heapsnapshot *.cpuprofile dump.rdb .byebug_history .bash_history dev.db db.sqlite3 development.sqlite3 *.db-journal *.sqlite*-journal *.sqlite*-wal *.db-wal',
};

/** `git mergetool` leaves `cart_BACKUP_4242.ts`, and `sed -i -e` on macOS `cart.ts-e`. */
export const TOOL_BACKUP = /_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+(?:\.\w+)?$|\.\w{1,4}-[eE]$/;

/** `cart copy.ts`, `Cart - Copy (2).cs`, `cart (1).py`. */
export const COPY = /(?: (?:- )?copy(?: \(?\d+\)?)?| \((?:\d|copy|.*conflicted copy.*)\))\.[\w.]+$/i;

/** At the top of a repository: `t.py`, `tmp2.json`, `out.txt`, and what `git format-patch` writes. */
export const SCRATCH =
  /^(?:(?:te?mp|scratch|foo|asdf|untitled)[-_]?\d*(?:\.\w+)?|[tx]\d*(?:\.(?:py|[cm]?[jt]s|rb|sh|json|txt))?|(?:out|output|log|test|diff|(?:test|build|debug|lint)[-_](?:output|log|results?))\d*\.(?:txt|diff|patch)|000\d-[^/]*\.patch)$/i;

/** What a slip at the prompt leaves, each with the command that makes it. */
export const MISTYPED = [
  // scp file admin@web1, but not lib/api@v2 or a systemd unit
  /^[a-z][\w.-]*@(?!v?\d+$)(?:[a-z][\w-]*|[\d.]{7,15}|[\w.-]+\.(?:com|net|org|io|dev|local|lan|internal))$/,
  // pip install flask>=2.0
  /^=+\d/,
  // curl -o --silent, and :w:wq in vim
  /^--?[a-z][\w-]*$|^[:;]w?q?!?$|^wq?$|^q$/i,
  // > nul in Git Bash, and quotes that were not closed
  /^(?:nul|\$null|[^\p{L}\p{N}_]+)$/iu,
  // A command typed into the pager, where `s` saves to a file: "git status" leaves `tatus`
  /^(?:git|npm|npx|yarn|pnpm|docker|sudo|cd|ls|pip3?) [^.]*$|^(?:tatus|tash)\b[^.]*$|^(?:et|h|how|e) (?:-|origin\b|HEAD\b)/,
];
