import pytest

from v2r.baselines.browser.host import shared_host
from v2r.baselines.verifier import Verifier
from v2r.environments.browser import find_browser, launch
from v2r.specs.errors import V2RError


def test_a_missing_browser_is_named_with_the_cure(monkeypatch, tmp_path):
    monkeypatch.setenv("V2R_BROWSER", str(tmp_path / "absent"))
    with pytest.raises(V2RError, match=r"(?s)No browser.*Install Chromium"):
        find_browser()


def test_a_browser_that_does_not_start_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("V2R_BROWSER", "false")
    (tmp_path / "index.html").write_text("<p>Shed</p>")
    with pytest.raises(V2RError, match="does not start"), Verifier(tmp_path, tmp_path / "store"):
        pass


def crashing_browser(folder, crashes):
    """A Chromium that tells its version, and dies at its first starts."""
    script, starts = folder / "chromium", folder / "starts"
    script.write_text(f"""#!/bin/sh
if [ "$1" != --version ]; then
  echo >> '{starts}'
  [ "$(wc -l < '{starts}')" -gt {crashes} ] || exit 139
fi
exec '{find_browser()}' "$@"
""")
    script.chmod(0o755)
    return script


def text_shown_by(executable):
    async def read(playwright):
        async with await launch(playwright, executable) as browser:
            page = await browser.new_page()
            await page.set_content("<p>Shed</p>")
            return await page.inner_text("p")

    with shared_host.used() as host:
        return host.submit(read(host.playwright)).result()


def test_a_browser_that_crashes_once_as_it_starts_is_started_again(tmp_path):
    assert text_shown_by(crashing_browser(tmp_path, 1)) == "Shed"


def test_a_browser_that_crashes_at_every_start_is_named(tmp_path):
    with pytest.raises(V2RError, match="chromium does not start"):
        text_shown_by(crashing_browser(tmp_path, 100))
