# shellcheck shell=bash
# The steps of an upload to Cloudflare, for scripts/deploy and scripts/deploy-live. Written for bash 3.
# Source this from the project's root, with STARTED_IN set to the folder that the user was in.

source scripts/lib/tools.sh

# relay/pages/wrangler.jsonc binds the site to these.
PRODUCTION_WORKER=laukums-relay
PREVIEW_WORKER=laukums-relay-preview

# The codes of two errors in Cloudflare's API.
NO_SUCH_PROJECT=8000007
NO_SUCH_WORKER=10007

wrangler() { node_modules/.bin/wrangler "$@"; }

# read_arguments USAGE ARGUMENT...
# Sets `site`, `project`, `branch`, `without_relay`, and the other `options` for `wrangler pages deploy`.
# An unknown option is refused here, since wrangler would see it only after the Worker had been replaced.
# shellcheck disable=SC2034 # The scripts read `without_relay`.
read_arguments() {
  local usage="Usage: $1"
  shift
  site="" project=${CLOUDFLARE_PAGES_PROJECT:-laukums} branch="" without_relay="" options=()
  while [ $# -gt 0 ]; do
    case $1 in
      --branch | --project-name | --commit-hash | --commit-message)
        [[ $# -gt 1 && $2 != -* ]] || die "$1 needs a value. $usage"
        set -- "$1=$2" "${@:3}"
        continue
        ;;
      --branch=*) branch=${1#*=} ;;
      --project-name=*) project=${1#*=} ;;
      --without-relay) without_relay=yes ;;
      --commit-hash=* | --commit-message=* | --commit-dirty | --commit-dirty=*) options+=("$1") ;;
      --skip-caching | --no-bundle | --upload-source-maps) options+=("$1") ;;
      -*) die "there is no option '$1'. $usage" ;;
      *)
        [ -z "$site" ] || die "'$1' is a second folder. $usage"
        site=$(cd "$STARTED_IN" && cd "$1" && pwd) || die "'$1' is not a folder. $usage"
        ;;
    esac
    shift
  done
  # As in wrangler. Outside a repository there is no branch, and the upload goes to production.
  if [ -z "$branch" ]; then branch=$(git rev-parse --abbrev-ref HEAD 2>/dev/null) || branch=""; fi
}

# Builds the site unless one was given, checks it, and makes a `scratch` folder that lasts until the script ends.
prepare() {
  need_node_tools
  if [ -z "$site" ]; then
    scripts/build
    site=$PWD/dist
  fi
  node scripts/sizes.js "$site"
  mkdir -p .wrangler
  scratch=$(mktemp -d "$PWD/.wrangler/deploy.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
}

# cannot_find_out QUESTION WRANGLER_OUTPUT
cannot_find_out() {
  echo "$2" >&2
  say "could not find out $1, so nothing was uploaded."
  say "log in with 'npx wrangler login', or give an API token that may edit both Pages and Workers."
  die "'scripts/deploy --without-relay' uploads the plain site, which switches a deployed relay off."
}

# Sets `worker` to the one that this branch may replace.
choose_worker() {
  local errors production
  # No command prints the production branch, but this one has the project's settings in its debugging output.
  if ! errors=$(WRANGLER_LOG=debug wrangler pages download config "$project" --cwd "$scratch" 2>&1 >"$scratch/project"); then
    [[ $errors == *"[code: $NO_SUCH_PROJECT]"* ]] || cannot_find_out "the production branch of $project" "$errors"
  fi
  production=$(sed -n 's/^  "production_branch": "\(.*\)",\{0,1\}$/\1/p' "$scratch/project")
  production=${production:-${CLOUDFLARE_PRODUCTION_BRANCH:-main}}
  if [[ -z $branch || $branch == "$production" ]]; then worker=$PRODUCTION_WORKER; else worker=$PREVIEW_WORKER; fi
}

worker_exists() {
  local errors
  if errors=$(wrangler deployments list --name "$1" --json 2>&1 >/dev/null); then return 0; fi
  [[ $errors == *"[code: $NO_SUCH_WORKER]"* ]] || cannot_find_out "whether the relay is deployed" "$errors"
  return 1
}

# A preview has a relay whenever production has one.
has_relay() {
  worker_exists "$PRODUCTION_WORKER" || { [ "$worker" = "$PREVIEW_WORKER" ] && worker_exists "$worker"; }
}

# upload_pages FOLDER [OPTION]...
upload_pages() {
  wrangler pages deploy "$@" --project-name="$project" ${branch:+"--branch=$branch"} ${options[@]+"${options[@]}"}
}

upload_without_relay() {
  say "uploading the site without a relay"
  upload_pages "$site"
}

upload_with_relay() {
  say "uploading the Worker $worker, and the site with the relay"
  # Over its daily quota, Pages serves this file in place of the Function.
  cp -RL "$site/." "$scratch/site"
  mkdir -p "$scratch/site/relay"
  echo down >"$scratch/site/relay/status"
  # The Worker goes first: Pages can bind only a Durable Object that exists.
  wrangler deploy --cwd relay --name "$worker"
  upload_pages "$scratch/site" --cwd relay/pages
}
