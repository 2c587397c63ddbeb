"""Finding and starting Chromium."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from playwright.async_api import Browser, Error, Playwright
from playwright.sync_api import sync_playwright

from v2r.specs.errors import V2RError

# The headless shell opens a page for a third of the CPU time that the full browser takes.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# `uv tool install` does not put Playwright's own command on the PATH.
_DOWNLOAD = f"{shlex.quote(sys.executable)} -m playwright install --with-deps chromium"
_INSTALL = (
    f"Install Chromium (`apt install chromium-headless-shell` on Debian, or `{_DOWNLOAD}`), "
    "or set V2R_BROWSER to its executable."
)
_FLAGS = [
    # The same DOM must give the same pixels, whatever was painted before.
    "--disable-gpu",
    "--disable-partial-raster",
    "--disable-lcd-text",
    "--disable-smooth-scrolling",
    "--disable-checker-imaging",
    "--disable-threaded-animation",
    # Painting beyond the window lets a screenshot take in a long page. The browser's own way
    # shrinks the window to one pixel for a moment, which the page can notice.
    "--blink-settings=imageAnimationPolicy=2,mainFrameClipsContent=false",
    # Traffic that no proxy would see.
    "--disable-quic",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# A context's tabs share one process, which keeps the code that it has compiled.
_HEADLESS_FLAGS = [
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    # A visit is too short to repay the middle tier of V8's compilers.
    "--js-flags=--no-flush-bytecode --min-semi-space-size=16 --no-maglev",
    "--in-process-gpu",
]


def find_browser() -> Path:
    """`V2R_BROWSER`, else a Chromium on the PATH, else the one that Playwright downloaded."""
    if named := os.environ.get("V2R_BROWSER"):
        if not (found := shutil.which(named)):
            raise V2RError(f"No browser: V2R_BROWSER names {named}, which cannot be run.", _INSTALL)
        return _first_that_runs([Path(found)])
    return _first_that_runs(_installed(_NAMES))


def find_visible_browser() -> Path:
    """As `find_browser`, but never the headless shell, which cannot open a window."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        raise V2RError(
            "There is no display on which to open a browser.",
            "Run this on a desktop, or give the login in the spec: acceptance.personas.",
        )
    found = _installed((os.environ.get("V2R_BROWSER", ""), *_NAMES))
    visible = (each for each in found if "headless" not in each.name and not _fault_of(each))
    if executable := next(visible, None):
        return executable
    raise V2RError(
        "No browser that can open a window is installed.",
        f"Install Chromium (`apt install chromium` on Debian, or `{_DOWNLOAD}`).",
    )


def _installed(names: Iterable[str]) -> Iterator[Path]:
    yield from (Path(found) for found in map(shutil.which, names) if found)
    if downloaded := _downloaded():
        yield downloaded


def _first_that_runs(executables: Iterable[Path]) -> Path:
    """Ubuntu's `chromium-browser` may only say to install a snap, and a download lack libraries."""
    cause = "No browser: Chromium is not installed."
    for executable in executables:
        if not (fault := _fault_of(executable)):
            return executable
        cause = f"The browser {executable} does not start: {fault}"
    raise V2RError(cause, _INSTALL)


@cache
def _fault_of(executable: Path) -> str | None:
    asked = subprocess.run([executable, "--version"], capture_output=True, check=False)
    said = " ".join(asked.stderr.decode(errors="replace").split())[:300]
    return (said or f"status {asked.returncode}") if asked.returncode else None


@cache
def _downloaded() -> Path | None:
    with sync_playwright() as playwright:
        executable = Path(playwright.chromium.executable_path)
    return executable if executable.is_file() else None


async def launch(playwright: Playwright, executable: Path, *, visible: bool = False) -> Browser:
    """Ctrl-C leaves a visible browser open, so that its state can still be read."""
    start = partial(
        playwright.chromium.launch,
        executable_path=executable,
        args=_FLAGS if visible else _FLAGS + _HEADLESS_FLAGS,
        headless=not visible,
        handle_sigint=not visible,
    )
    # A sound Chromium now and then crashes as it starts.
    with suppress(Error):
        return await start()
    try:
        return await start()
    except Error as error:
        cause = f"The browser {executable} does not start: {error.message.splitlines()[0]}"
        raise V2RError(cause, _INSTALL) from error
