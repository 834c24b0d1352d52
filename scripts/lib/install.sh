# shellcheck shell=bash
# Ways to install a tool into the per-user cache, each with a time limit. Written for bash 3.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/laukums
DOWNLOAD_SECONDS=${LAUKUMS_DOWNLOAD_SECONDS:-600}
COMPILE_SECONDS=3600

export PATH=$CACHE/env/bin:$CACHE/cargo/bin:$PATH:/usr/games
if [ -d "$CACHE/rustup" ]; then export RUSTUP_HOME=$CACHE/rustup; fi
# Otherwise merely asking rustup for a version can start a download.
export RUSTUP_AUTO_INSTALL=0

say() {
  echo "laukums: $*" >&2
}

die() {
  say "$@"
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# attempt SECONDS COMMAND...
# Runs an installer with no input, and its output in the log. macOS has no timeout(1).
attempt() (
  deadline=$((SECONDS + $1))
  shift
  mkdir -p "$CACHE"
  say "running: $*"
  echo "\$ $*" >>"$CACHE/install.log"
  # Job control gives the installer a process group, so that its children end with it.
  set -m
  "$@" </dev/null >>"$CACHE/install.log" 2>&1 &
  installer=$!
  set +m
  trap 'kill -- "-$installer" 2>/dev/null' EXIT
  trap 'exit 130' INT TERM
  while kill -0 "$installer" 2>/dev/null; do
    if [ "$SECONDS" -ge "$deadline" ]; then
      echo "Out of time." >>"$CACHE/install.log"
      exit 1
    fi
    sleep 1
  done
  trap - EXIT
  wait "$installer"
)

from_conda() {
  have micromamba || return 1
  local verb=create
  if [ -d "$CACHE/env/conda-meta" ]; then verb=install; fi
  attempt "$DOWNLOAD_SECONDS" micromamba "$verb" --yes --prefix "$CACHE/env" --channel conda-forge "$@"
}

from_cargo() {
  say "compiling $1 takes some minutes, once"
  attempt "$COMPILE_SECONDS" cargo install --force --root "$CACHE/cargo" "$@"
}

# Only as root, or where sudo asks for no password.
from_apt() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --yes)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    apt=(sudo -n "${apt[@]}")
  fi
  # One unreachable source fails the update, yet the others may have the package.
  attempt "$DOWNLOAD_SECONDS" "${apt[@]}" update || true
  attempt "$DOWNLOAD_SECONDS" "${apt[@]}" install --no-install-recommends "$@"
}

# from_rustup VERSION TARGET
# Installs a toolchain of our own, and leaves the user's default alone.
from_rustup() {
  local options=(--profile minimal --target "$2" --component "clippy,rustfmt")
  export RUSTUP_HOME=$CACHE/rustup
  if have rustup; then
    attempt "$DOWNLOAD_SECONDS" rustup toolchain install "$1" --no-self-update "${options[@]}" &&
      attempt "$DOWNLOAD_SECONDS" rustup default "$1" && return
  else
    attempt "$DOWNLOAD_SECONDS" curl --proto =https --fail --output "$CACHE/rustup-init.sh" https://sh.rustup.rs &&
      attempt "$DOWNLOAD_SECONDS" env CARGO_HOME="$CACHE/cargo" sh "$CACHE/rustup-init.sh" \
        -y --no-modify-path --default-toolchain "$1" "${options[@]}" && return
  fi
  rm -rf "$CACHE/rustup"
  return 1
}

# need TOOL DESCRIPTION
# Runs install_TOOL unless has_TOOL already holds, and stops the script if it still does not.
need() {
  "has_$1" && return
  say "installing $2"
  "install_$1" || true
  hash -r
  "has_$1" && return
  local details=""
  if [ -f "$CACHE/install.log" ]; then details=" Details: $CACHE/install.log"; fi
  die "could not install $2. Put it on PATH and run this again.$details"
}
