# shellcheck shell=bash
# The browsers that the tests drive: how to recognise each, and where to get it.

CHROME=160.0.8195.19

# Prints the path of the first of these programs that exists.
first_of() {
  local program
  for program; do command -v "$program" && return; done
}

# Its apt packages of browsers only install snaps, which are shut out of the tests' temporary files.
on_ubuntu() { grep -qs '^ID=ubuntu' /etc/os-release; }

# A downloaded Chrome comes before the system's, because its driver fits no other.
has_chromium() {
  local browser driver own=$CACHE/chrome
  browser=$(first_of ${CHROMIUM:+"$CHROMIUM"} "$own"/chrome-*/chrome "$own"/chrome-*/*.app/Contents/MacOS/* \
    chromium chromium-browser google-chrome "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") &&
    driver=$(first_of ${CHROMEDRIVER:+"$CHROMEDRIVER"} "$own"/chromedriver-*/chromedriver chromedriver) &&
    export CHROMIUM=$browser CHROMEDRIVER=$driver
}
install_chromium() {
  { ! on_ubuntu && from_apt chromium chromium-driver fonts-dejavu-core fonts-noto-color-emoji; } ||
    chrome_for_testing
}

may_download_chrome() {
  local answer=${LAUKUMS_DOWNLOAD_CHROME:-}
  if [ -z "$answer" ] && at_terminal; then
    read -r -p "laukums: Google publishes no checksum for Chrome for Testing. Download it anyway? [y/N] " answer
  fi
  [[ $answer == [yY]* ]] || advise "export LAUKUMS_DOWNLOAD_CHROME=yes  # Google's download, which has no checksum"
}

chrome_for_testing() {
  local machine part folder=$CACHE/downloads/chrome
  machine=$(for_machine linux64 linux-arm64 mac-x64 mac-arm64) && may_download_chrome || return
  have unzip || from_apt unzip || return
  for part in chrome chromedriver; do
    fetch "storage.googleapis.com/chrome-for-testing-public/$CHROME/$machine/$part-$machine.zip" "$folder.zip" &&
      attempt "$DOWNLOAD_SECONDS" unzip -qo "$folder.zip" -d "$folder" && rm "$folder.zip" || return
  done
  # A Linux without a desktop lacks libraries, which the download lists.
  on_mac || attempt 60 "$folder/chrome-$machine/chrome" --version ||
    apt_get satisfy "$(paste -sd, "$folder/chrome-$machine/deb.deps")" || return
  rm -rf "$CACHE/chrome" && mv "$folder" "$CACHE/chrome"
}

has_firefox() {
  local found
  found=$(first_of "${FIREFOX:-firefox-esr}" firefox "/Applications/Firefox.app/Contents/MacOS/firefox") &&
    export FIREFOX=$found
}
install_firefox() {
  if on_ubuntu; then advise sudo snap install firefox; else from_apt firefox-esr || from_brew --cask firefox; fi
}

has_webkit() { have WebKitWebDriver && have Xvfb; }
install_webkit() { from_apt webkit2gtk-driver xvfb; }
