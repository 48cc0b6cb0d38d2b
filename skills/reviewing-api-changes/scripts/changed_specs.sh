#!/bin/sh
# Prints the OpenAPI specs that this branch changed, one a line. Needs only git and awk.
set -u
export GIT_TERMINAL_PROMPT=0 GIT_NO_LAZY_FETCH=1 LC_ALL=C

usage() {
  cat <<'END'
Usage: changed_specs.sh [BASE]

Prints each Swagger 2.0 or OpenAPI 3 spec that the commits since BASE added,
changed or deleted: one path a line, from the top of the repository. Specs are
known by their content. One counts as changed when a file it refers to has.

BASE is a branch, tag or commit. Without it, the default branch is used.

Exit codes: 0 ran (no output means that no spec changed); 2 could not run.
END
}

fail() {
  printf 'changed_specs.sh: %s\n' "$1" >&2
  exit 2
}

git() {
  command git --no-pager -c core.quotePath=false -c grep.lineNumber=false -c grep.column=false "$@"
}

is_commit() {
  git rev-parse --verify --quiet "$1^{commit}" >/dev/null
}

default_base() {
  configured=$(sed -n 's/.*"base" *: *"\([^"]*\)".*/\1/p' .change-facts.json 2>/dev/null)
  [ -z "$configured" ] || { printf '%s\n' "$configured"; return; }
  for place in refs/remotes/origin refs/remotes/upstream 'refs/remotes/*' refs/heads; do
    for name in HEAD main master trunk develop; do
      git for-each-ref --count=1 --format='%(refname:short)' "$place/$name" | grep . && return
    done
  done
}

# Prints "KIND<tab>path<tab>match" for each match of a pattern in a commit's YAML and JSON files.
matches() {
  git grep --no-color --no-textconv -I -z -o -E -e "$3" "$2" -- \
    ':(icase)*.yaml' ':(icase)*.yml' ':(icase)*.json' '*openapi' '*swagger' '*.oas' |
    tr '\000' '\t' | sed "s/^$2:/$1$tab/"
}

case ${1-} in
  -h | --help) usage; exit 0 ;;
  -*) fail "unknown option $1; see --help" ;;
esac
[ $# -le 1 ] || fail 'takes one BASE at most; see --help'

top=$(git rev-parse --show-toplevel 2>/dev/null) || fail 'not in a git work tree; change to the repository first'
cd "$top" || exit 2
base=${1:-$(default_base)}
[ -n "$base" ] || fail 'found no default branch; pass the branch that this change is meant for: changed_specs.sh BASE'
is_commit "$base" ||
  fail "base '$base' does not exist here; run 'git fetch' and try again, or pass a branch from 'git branch --all'"
start=$(git merge-base "$base" HEAD 2>/dev/null) ||
  fail "base '$base' shares no commit with HEAD; in a shallow clone run 'git fetch --unshallow', or pass another base"
changes=$(git diff-tree -r -M --name-status "$start" HEAD --) || fail 'git could not compare the commits; see its message'

tab=$(printf '\t')
bom=$(printf '\357\273\277')
version="[\"']?[[:space:]]*:[[:space:]]*[\"']?[23](\\.[0-9]|[\"',[:space:]]|\$)"
spec="(^($bom)?[\"']?|\"|[{] *)(openapi|swagger)$version"
reference="[\$]ref[\"']? *: *[\"']?[^#\"'[:space:],}]+"

{
  printf '%s\n' "$changes"
  matches spec HEAD "$spec"
  printf '%s\n' "$changes" | grep -q '^D' && matches was-spec "$start" "$spec"
  matches ref HEAD "$reference"
} | awk -F "$tab" '
  function target(from, reference,    parts, count, kept, depth, i, path) {
    sub(/^[^:]*: *["\047]?/, "", reference)
    gsub(/%20/, " ", reference)
    sub(/[^\/]*$/, "", from)
    count = split(from reference, parts, "/")
    for (i = 1; i <= count; i++) {
      if (parts[i] == "..") depth--
      else if (parts[i] != "." && parts[i] != "") kept[++depth] = parts[i]
    }
    for (i = 1; i <= depth; i++) path = path (i > 1 ? "/" : "") kept[i]
    return path
  }
  function touch(path) {
    if (!(path in touched)) { touched[path]; queue[++queued] = path }
  }
  $1 == "spec" { specs[$2]; next }
  $1 == "was-spec" { if ($2 in deleted) specs[$2]; next }
  $1 == "ref" { path = target($2, $3); referrers[path, ++uses[path]] = $2; next }
  $1 == "D" { deleted[$2] }
  NF > 1 { touch($2); touch($NF) }
  END {
    for (at = 1; at <= queued; at++) for (n = 1; n <= uses[queue[at]]; n++) touch(referrers[queue[at], n])
    for (path in specs) {
      folded = "/" tolower(path)
      if (folded ~ /\/(__)?(fixtures?|test[-_]?data|snapshots|node_modules|vendor)(__)?\//) continue
      if (path in touched && folded !~ /\/(package|package-lock|composer)\.json$/) print path
    }
  }
' | sort
