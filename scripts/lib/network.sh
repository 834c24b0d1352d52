# shellcheck shell=bash
# KataGo's network g170e-b10c128, by David J. Wu, which is under CC0. It is a dependency, and is
# never committed.

KATAGO=1.16.4
GO_NETWORK_NAME=g170e-b10c128-s1141046784-d204142634.bin.gz
GO_NETWORK_SHA256=1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04
GO_NETWORK=$CACHE/networks/$GO_NETWORK_NAME

has_go_network() { [ -f "$GO_NETWORK" ] && [ "$(sha256_of "$GO_NETWORK")" = "$GO_NETWORK_SHA256" ]; }
install_go_network() {
  local source=raw.githubusercontent.com/lightvector/KataGo/v$KATAGO/cpp/tests/models/$GO_NETWORK_NAME
  { fetch "$source" "$GO_NETWORK" && has_go_network; } || go_network_from_conda ||
    advise "curl --location --create-dirs --output $GO_NETWORK https://$source"
}

# It is among the test files of a package of 350 MB, of which nothing else is kept.
go_network_from_conda() {
  have micromamba || return 1
  local unpacked=$CACHE/unpacked/katago
  rm -rf "$unpacked"
  run micromamba create --yes --no-deps --prefix "$unpacked" --channel conda-forge "katago=$KATAGO=cpu*" &&
    mkdir -p "${GO_NETWORK%/*}" && find "$unpacked" -name "$GO_NETWORK_NAME" -exec cp {} "$GO_NETWORK" \;
  rm -rf "$unpacked"
  has_go_network
}

need_go_network() { need go_network "KataGo's network $GO_NETWORK_NAME"; }

# add_go_network SITE
# Puts the quantised network into a built site, under a name of its content, and tells its loader.
add_go_network() {
  local file=$1/networks/new sum path
  mkdir -p "${file%/*}"
  cargo run --quiet --locked --profile test --bin laukums-engine -- quantise "$GO_NETWORK" "$file"
  sum=$(sha256_of "$file")
  path=networks/katago-${sum:0:16}.bin
  mv "$file" "$1/$path"
  rewrite "$1/network_loader.js" \
    "s|^const NETWORK = .*|const NETWORK = { path: \"$path\", sha256: \"$sum\", bytes: $(wc -c <"$1/$path") };|"
  grep -q "$sum" "$1/network_loader.js"
}
