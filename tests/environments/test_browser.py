import pytest

from v2r.baselines.verifier import Verifier
from v2r.environments.browser import find_browser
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
