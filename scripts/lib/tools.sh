# shellcheck shell=bash
# The tools that the scripts need: how to recognise each, and where to get it.
# Source this from the project's root.

source scripts/lib/install.sh
source scripts/lib/browsers.sh
source scripts/lib/network.sh

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
WASM_SPLIT=0.2.4
NODE=22.22.3
ACTIONLINT=1.7.12
WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_TRUNK=$(sed -n 's/^trunk-version = "^\(.*\)"/\1/p' Trunk.toml)
# The command must have exactly the version of the library.
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)

export TRUNK_SKIP_VERSION_CHECK=true
export WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true

version_of() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p
}

# at_least COMMAND VERSION
at_least() {
  local found
  found=$(version_of "$1") && [ -n "$found" ] &&
    printf '%s\n' "$2" "$found" | sort -c -s -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

# macOS has a cc that only offers to install the real one.
has_linker() { cc --version >/dev/null 2>&1; }
install_linker() { if on_mac; then advise xcode-select --install; else from_apt build-essential; fi; }

rust_host() { for_machine {x86_64,aarch64}-unknown-linux-gnu {x86_64,aarch64}-apple-darwin; }

has_rust() {
  have cargo && at_least rustc "$OLDEST_RUST" &&
    [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}
install_rust() {
  from_conda "rust=$RUST" "rust-std-$WASM_TARGET=$RUST" && return
  if have rustup && at_least rustc "$OLDEST_RUST"; then
    run rustup target add "$WASM_TARGET" || advise rustup target add "$WASM_TARGET"
  else
    own_toolchain && return
    rm -rf "$CACHE/rustup"
    advise "curl --proto =https -sSf https://sh.rustup.rs | sh -s -- --target $WASM_TARGET"
  fi
}

# A toolchain in the cache, which leaves the user's default alone.
own_toolchain() {
  local host init=$CACHE/downloads/rustup-init
  export RUSTUP_HOME=$CACHE/rustup
  if ! have rustup; then
    host=$(rust_host) && download "static.rust-lang.org/rustup/dist/$host" rustup-init rustup-init.sha256 &&
      chmod +x "$init" &&
      run env CARGO_HOME="$CACHE/cargo" "$init" -y --no-modify-path --default-toolchain none || return
  fi
  run rustup toolchain install "$RUST" --no-self-update --profile minimal \
    --target "$WASM_TARGET" --component clippy,rustfmt && run rustup default "$RUST"
}

has_trunk() { [[ $(version_of trunk) == "${TRUNK%.*}".* ]] && at_least trunk "$OLDEST_TRUNK"; }
install_trunk() { from_conda "trunk=$TRUNK" || download_trunk || from_cargo trunk --version "$TRUNK" --locked; }
download_trunk() {
  local name
  name=trunk-$(rust_host) &&
    from_archive "github.com/trunk-rs/trunk/releases/download/v$TRUNK" "$name".tar.gz{,.sha256} trunk
}

has_wasm_opt() { at_least wasm-opt 116; }
install_wasm_opt() { from_conda "binaryen=$BINARYEN" || download_wasm_opt || from_cargo wasm-opt --locked; }
download_wasm_opt() {
  local name release=version_$BINARYEN
  name=binaryen-$release-$(for_machine {x86_64,aarch64}-linux {x86_64,arm64}-macos) &&
    from_archive "github.com/WebAssembly/binaryen/releases/download/$release" "$name".tar.gz{,.sha256} \
      "binaryen-$release/bin/wasm-opt"
}

has_wasm_bindgen() { [ "$(version_of wasm-bindgen)" = "$WASM_BINDGEN" ] && have wasm-bindgen-test-runner; }
# Light optimisation: the tool compiles much sooner, and runs for only a second or two a build.
install_wasm_bindgen() {
  download_wasm_bindgen ||
    from_cargo wasm-bindgen-cli --version "$WASM_BINDGEN" --config profile.release.opt-level=1
}
download_wasm_bindgen() {
  local name
  name=wasm-bindgen-$WASM_BINDGEN-$(for_machine {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin) &&
    from_archive "github.com/wasm-bindgen/wasm-bindgen/releases/download/$WASM_BINDGEN" "$name".tar.gz{,.sha256sum} \
      "$name"/wasm-bindgen{,-test-runner}
}

# It has no --version.
has_wasm_split() { have wasm-split-cli; }
install_wasm_split() {
  from_cargo wasm_split_cli_support --version "$WASM_SPLIT" --features build-binary --config profile.release.opt-level=1
}

has_node() { at_least node 22.19 && have npm; }
install_node() {
  from_conda "nodejs>=22.19,<23" || download_node || from_brew node ||
    { have snap && advise sudo snap install node --classic --channel 22; }
}
download_node() {
  local name
  name=node-v$NODE-$(for_machine {linux,darwin}-{x64,arm64}) &&
    from_archive "nodejs.org/dist/v$NODE" "$name.tar.gz" SHASUMS256.txt "$name"/bin/{node,npm,npx}
}

# Node looks for packages only upwards, so one link at the root serves every folder.
has_packages() { [ -L node_modules ] && cmp -s scripts/package-lock.json node_modules/.installed-lock.json; }
install_packages() {
  run npm ci --prefix scripts && cp scripts/package-lock.json scripts/node_modules/.installed-lock.json &&
    rm -rf node_modules && ln -s scripts/node_modules node_modules
}

# The installers' tests run the real ones.
has_downloaders() { have curl && have wget && have unzip; }
install_downloaders() { from_apt curl wget unzip || from_brew wget; }

has_gnugo() { have gnugo; }
install_gnugo() { from_apt gnugo || from_brew gnu-go; }

has_rust_linters() { cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; }
install_rust_linters() {
  { have rustup && run rustup component add clippy rustfmt; } || advise rustup component add clippy rustfmt
}

# Its releases come without checksums.
has_shellcheck() { have shellcheck; }
install_shellcheck() { from_conda shellcheck || from_apt shellcheck || from_brew shellcheck; }

has_actionlint() { have actionlint; }
install_actionlint() { from_conda actionlint || download_actionlint || from_brew actionlint; }
download_actionlint() {
  local machine name=actionlint_$ACTIONLINT
  machine=$(for_machine {linux,darwin}_{amd64,arm64}) &&
    from_archive "github.com/rhysd/actionlint/releases/download/v$ACTIONLINT" \
      "${name}_$machine.tar.gz" "${name}_checksums.txt" actionlint
}

has_python() { at_least python3 3.10 && python3 -c "import ensurepip" 2>/dev/null; }
install_python() { from_apt python3-venv || from_brew python; }

# An environment of their own, so that its Python does not hide the user's.
has_python_linters() { [ -x "$CACHE/python/bin/mypy" ] && [ -x "$CACHE/python/bin/ruff" ]; }
install_python_linters() {
  need python "Python 3.10 or newer, with venv"
  run python3 -m venv "$CACHE/python" && run "$CACHE/python/bin/pip" install --requirement tools/network/linters.txt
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
  need chromium "Chromium or Chrome, and its chromedriver"
}
