#!/bin/sh
# Installs a browser and the sandbox where they are missing. Run by `make setup`.
set -eu

apt_install() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" = 0 ]; then sudo=""; else sudo="sudo"; fi
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

has_browser() {
    python -c 'from v2r.environments.browser import find_browser; find_browser()' 2>/dev/null
}

if ! has_browser; then
    # Debian's headless shell is the cheapest to run. Playwright's own download comes second,
    # because it is often out of reach behind a proxy.
    fonts="fonts-liberation fonts-noto-cjk"
    timeout=""
    if command -v timeout >/dev/null; then timeout="timeout 300"; fi
    apt_install chromium-headless-shell $fonts ||
        $timeout playwright install --with-deps chromium ||
        apt_install chromium $fonts || true
    has_browser || { echo "Install Chromium or Chrome, then run make again." >&2; exit 2; }
fi

# The test of `v2r record` works a visible browser on a virtual display. Others use git's filters.
if [ "$(uname)" = Linux ]; then
    missing=""
    command -v Xvfb >/dev/null || missing="xvfb"
    command -v xdotool >/dev/null || missing="$missing xdotool"
    command -v git-crypt >/dev/null || missing="$missing git-crypt"
    command -v git-lfs >/dev/null || missing="$missing git-lfs"
    DISPLAY=:0 python -c 'from v2r.environments.browser import find_visible_browser as f; f()' \
        2>/dev/null || missing="$missing chromium"
    [ -z "$missing" ] || apt_install $missing || echo "Install these for the tests: $missing" >&2
fi

if [ "$(uname)" = Linux ] && ! command -v bwrap >/dev/null; then
    apt_install bubblewrap || echo "Without bubblewrap, v2r needs your consent to build an app." >&2
fi
