# shellcheck shell=bash
# Editing a file in place, about which GNU and BSD sed disagree.

# rewrite FILE SCRIPT
rewrite() {
  sed "$2" "$1" >"$1.new"
  mv "$1.new" "$1"
}
