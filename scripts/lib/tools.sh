# shellcheck shell=bash
# The tools that the scripts need: how to recognise each, and where to get it.
# Source this from the project's root.

source scripts/lib/install.sh

RUST=1.96.0
TRUNK=0.21.14
WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The command must be exactly as old as the library.
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)

export TRUNK_SKIP_VERSION_CHECK=true
export WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true
# Trunk refuses to start on the customary NO_COLOR=1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

version_of() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p
}

# at_least COMMAND VERSION
at_least() {
  local found
  found=$(version_of "$1") && [ -n "$found" ] &&
    printf '%s\n' "$2" "$found" | sort -c -s -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

# Prints the path of the first of these programs that exists.
first_of() {
  local program
  for program; do command -v "$program" && return; done
}

has_linker() { have cc; }
install_linker() { from_apt build-essential; }

has_rust() {
  have cargo && at_least rustc "$OLDEST_RUST" &&
    [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}
install_rust() {
  from_conda "rust=$RUST" "rust-std-$WASM_TARGET=$RUST" && return
  if have rustup && at_least rustc "$OLDEST_RUST"; then
    attempt "$DOWNLOAD_SECONDS" rustup target add "$WASM_TARGET"
  else
    from_rustup "$RUST" "$WASM_TARGET"
  fi
}

has_trunk() { [[ $(version_of trunk) == "${TRUNK%.*}".* ]]; }
install_trunk() { from_conda "trunk=$TRUNK" || from_cargo trunk --version "$TRUNK" --locked; }

has_wasm_opt() { at_least wasm-opt 116; }
install_wasm_opt() { from_conda binaryen=121 || from_cargo wasm-opt --locked; }

has_wasm_bindgen() { [ "$(version_of wasm-bindgen)" = "$WASM_BINDGEN" ] && have wasm-bindgen-test-runner; }
# Light optimisation: the tool compiles much sooner, and runs for only a second or two a build.
install_wasm_bindgen() {
  from_cargo wasm-bindgen-cli --version "$WASM_BINDGEN" --config profile.release.opt-level=1
}

has_node() { at_least node 22.19 && have npm; }
install_node() { from_conda "nodejs>=22.19,<23"; }

# Node looks for packages only upwards, so one link at the root serves every folder.
has_packages() { [ -L node_modules ] && cmp -s scripts/package-lock.json node_modules/.installed-lock.json; }
install_packages() {
  attempt "$DOWNLOAD_SECONDS" npm ci --prefix scripts &&
    cp scripts/package-lock.json scripts/node_modules/.installed-lock.json &&
    rm -rf node_modules && ln -s scripts/node_modules node_modules
}

has_chromium() {
  local found
  found=$(first_of "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") && export CHROMIUM=$found
}
install_chromium() { from_apt chromium chromium-driver fonts-dejavu-core fonts-noto-color-emoji; }

has_chromedriver() {
  local found
  found=$(first_of "${CHROMEDRIVER:-chromedriver}") && export CHROMEDRIVER=$found
}
install_chromedriver() { from_apt chromium-driver; }

has_firefox() {
  local found
  found=$(first_of "${FIREFOX:-firefox-esr}" firefox "/Applications/Firefox.app/Contents/MacOS/firefox") &&
    export FIREFOX=$found
}
install_firefox() { from_apt firefox-esr; }

has_gnugo() { have gnugo; }
install_gnugo() { from_apt gnugo; }

has_rust_linters() { cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; }
install_rust_linters() { have rustup && attempt "$DOWNLOAD_SECONDS" rustup component add clippy rustfmt; }

has_shellcheck() { have shellcheck; }
install_shellcheck() { from_conda shellcheck || from_apt shellcheck; }

has_actionlint() { have actionlint; }
install_actionlint() { from_conda actionlint; }

# An environment of their own, so that its Python does not hide the user's.
has_python_linters() { [ -x "$CACHE/python/bin/mypy" ] && [ -x "$CACHE/python/bin/ruff" ]; }
install_python_linters() {
  attempt "$DOWNLOAD_SECONDS" python3 -m venv "$CACHE/python" &&
    attempt "$DOWNLOAD_SECONDS" "$CACHE/python/bin/pip" install --requirement tools/network/linters.txt
}

need_rust() {
  need linker "a C compiler (cc), which Rust links with"
  need rust "Rust $OLDEST_RUST or newer with the $WASM_TARGET target"
}

need_build_tools() {
  need_rust
  need trunk "Trunk ${TRUNK%.*}"
  need wasm_opt "wasm-opt 116 or newer, from Binaryen"
  need wasm_bindgen "wasm-bindgen-cli $WASM_BINDGEN"
}

need_node_tools() {
  need node "Node.js 22.19 or newer"
  need packages "the npm packages in scripts/package-lock.json"
}

need_chromium() {
  need chromium "Chromium or Chrome"
  need chromedriver "the chromedriver that matches the browser"
}

# want TOOL DESCRIPTION
# Like `need` in CI. Elsewhere the few tests that use the tool are skipped without it.
want() {
  if [ -n "${CI:-}" ]; then
    need "$@"
  else
    "has_$1" || { "install_$1" && "has_$1"; } || say "$2 is not installed, so its tests will be skipped"
  fi
}
