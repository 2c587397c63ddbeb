"""Finding and starting Chromium."""

import os
import shutil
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
)
_INSTALL = (
    "Install Chromium (`apt install chromium-headless-shell` or `playwright install chromium`), "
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


def find_browser() -> Path:
    """`V2R_BROWSER`, else a Chromium on the PATH, else the one that Playwright downloaded."""
    if named := os.environ.get("V2R_BROWSER"):
        if found := shutil.which(named):
            return Path(found)
        raise V2RError(f"No browser: V2R_BROWSER names {named}, which cannot be run.", _INSTALL)
    for name in _NAMES:
        if found := shutil.which(name):
            return Path(found)
    with sync_playwright() as playwright:
        downloaded = Path(playwright.chromium.executable_path)
    if downloaded.is_file():
        return downloaded
    raise V2RError("No browser: Chromium is not installed.", _INSTALL)


async def launch(playwright: Playwright, executable: Path) -> Browser:
    try:
        return await playwright.chromium.launch(executable_path=executable, args=_FLAGS)
    except Error as error:
        cause = f"The browser {executable} does not start: {error.message.splitlines()[0]}"
        raise V2RError(cause, _INSTALL) from error
