# shellcheck shell=bash
# Ways to install a tool, each with a time limit. Written for bash 3.

source scripts/env

CACHE=$LAUKUMS_CACHE
DOWNLOAD_SECONDS=${LAUKUMS_DOWNLOAD_SECONDS:-600}
COMPILE_SECONDS=3600

export PATH=$PATH:/usr/games
# Otherwise merely asking rustup for a version can start a download.
export RUSTUP_AUTO_INSTALL=0

say() { echo "laukums: $*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }
on_mac() { [ "$(uname -s)" = Darwin ]; }
at_terminal() { [ -t 2 ] && [ -z "${CI:-}" ]; }

# Fails, and notes a command for the user to type if no other route works either.
advise() {
  ADVICE+=$'\n'"  $*"
  return 1
}

# attempt SECONDS COMMAND...
# Runs an installer with no input, and its output in the log. macOS has no timeout(1).
attempt() (
  deadline=$((SECONDS + $1))
  shift
  mkdir -p "$CACHE"
  echo "\$ $*" >>"$CACHE/install.log"
  # Job control gives the installer a process group, so that its children end with it.
  set -m
  "$@" </dev/null >>"$CACHE/install.log" 2>&1 &
  installer=$!
  set +m
  trap 'kill -- "-$installer" 2>/dev/null' EXIT
  trap 'exit 130' INT TERM
  while kill -0 "$installer" 2>/dev/null; do
    if [ "$SECONDS" -ge "$deadline" ]; then die "out of time"; fi
    sleep 0.1
  done
  trap - EXIT
  wait "$installer"
)

run() {
  say "running: $*"
  attempt "$DOWNLOAD_SECONDS" "$@"
}

from_conda() {
  have micromamba || return 1
  local verb=create
  if [ -d "$CACHE/env/conda-meta" ]; then verb=install; fi
  run micromamba "$verb" --yes --prefix "$CACHE/env" --channel conda-forge "$@"
}

from_cargo() {
  say "compiling $1 takes some minutes, once"
  attempt "$COMPILE_SECONDS" cargo install --force --root "$CACHE/cargo" "$@" || advise cargo install "$@"
}

from_brew() {
  on_mac || return 1
  { have brew && run brew install "$@"; } || advise "brew install $*  # Homebrew is at https://brew.sh"
}

# Asks for the password only at a terminal, and not again after a refusal.
may_sudo() {
  have sudo && [ -z "${SUDO_REFUSED:-}" ] || return 1
  sudo -n true 2>/dev/null && return
  at_terminal && say "sudo is needed for: $*" && sudo -v && return
  SUDO_REFUSED=yes
  return 1
}

# apt_get VERB ARGUMENT...
apt_get() {
  have apt-get || return 1
  local by_hand
  by_hand="sudo apt-get update && sudo apt-get$(printf ' %q' "$@")"
  # A time limit of its own, because a user cannot end root's processes.
  local apt=(timeout "$DOWNLOAD_SECONDS" env DEBIAN_FRONTEND=noninteractive apt-get --yes)
  if [ "$(id -u)" != 0 ]; then
    may_sudo apt-get "$@" || advise "$by_hand" || return
    apt=(sudo -n "${apt[@]}")
  fi
  # One unreachable source fails the update, yet the others may have the package.
  run "${apt[@]}" update || true
  run "${apt[@]}" --no-install-recommends "$@" || advise "$by_hand"
}

from_apt() { apt_get install "$@"; }

# for_machine LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM
# Prints the one that fits: every project has its own names for these.
for_machine() {
  case $(uname -sm) in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
    *) return 1 ;;
  esac
}

# fetch HOST/PATH FILE
fetch() {
  local url=${LAUKUMS_MIRROR:-https:/}/$1
  have curl || have wget || from_apt curl ca-certificates || return
  say "downloading $url"
  mkdir -p "${2%/*}"
  # A host that cannot be reached, or falls silent, soon gives way to the next route.
  if have curl; then
    attempt "$DOWNLOAD_SECONDS" curl --fail --silent --show-error --location --proto-redir =https \
      --connect-timeout 10 --speed-time 30 --output "$2" "$url"
  else
    attempt "$DOWNLOAD_SECONDS" wget --no-verbose --tries 1 --timeout 20 --output-document "$2" "$url"
  fi || { say "the download failed" && false; }
}

sha256_of() { if have sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -c1-64; }

# download HOST/FOLDER FILE CHECKSUMS
# Leaves FILE in $CACHE/downloads, if its SHA-256 stands in the file CHECKSUMS beside it.
download() {
  local file=$CACHE/downloads/$2 sum
  fetch "$1/$3" "$file.sums" && fetch "$1/$2" "$file" || return
  sum=$(sha256_of "$file")
  [ -n "$sum" ] && grep -qi "$sum" "$file.sums" && return
  rm "$file"
  say "$2 does not match its published checksum, and is deleted"
  return 1
}

# from_archive HOST/FOLDER FILE CHECKSUMS PROGRAM...
# The programs are linked where `cargo install` puts its own, so that neither route hides the other.
from_archive() {
  local archive=$CACHE/downloads/$2 folder=$CACHE/unpacked/${2%.tar.gz} program
  download "$1" "$2" "$3" || return
  shift 3
  mkdir -p "$folder" "$CACHE/cargo/bin"
  attempt "$DOWNLOAD_SECONDS" tar -xzf "$archive" -C "$folder" && rm "$archive" || return
  # It may be built for a newer system than this one.
  attempt 60 "$folder/$1" --version || return
  for program; do ln -sf "$folder/$program" "$CACHE/cargo/bin/"; done
}

# obtain TOOL DESCRIPTION
# Runs install_TOOL unless has_TOOL already holds, and says what to type if it still does not.
obtain() {
  "has_$1" && return
  say "installing $2"
  ADVICE=""
  "install_$1" || true
  hash -r
  "has_$1" && return
  say "could not install $2."
  if [ -f "$CACHE/install.log" ]; then say "the installers' output is in $CACHE/install.log"; fi
  say "put it on PATH${ADVICE:+, or type one of these}, and run this again.$ADVICE"
  return 1
}

need() { obtain "$@" || exit 1; }
