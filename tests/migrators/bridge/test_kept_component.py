"""An app in which one shared component cannot be translated."""

import shutil
from pathlib import Path

import pytest

from tests.driving import User, commit
from v2r.flows.demo import EXAMPLE


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kept")
    app = shutil.copytree(Path(__file__).parent / "fixtures/kept", folder / "app")
    for name in ("package.json", "vite.config.js", "index.html"):
        shutil.copy(EXAMPLE / name, app)
    user = User(folder / "home")
    return user, app, user.json("migrate", commit(app, {}))


def test_the_pages_that_use_it_are_verified_and_named_as_bridged(run):
    *_, document = run
    pages = {page["route"]: page for page in document["pages"]}
    assert {route: (page["status"], page["bridged"]) for route, page in pages.items()} == {
        "/": ("verified", []),
        "/shelf": ("verified", ["vue"]),
        "/desk": ("verified", ["vue"]),
    }
    found = [(each["file"], each["line"], each["severity"]) for each in document["diagnostics"]]
    assert ("src/components/Dial.vue", 33, "warning") in found
    kept = [each.name for each in Path(document["app_dir"], "src").rglob("*.vue")]
    assert kept == ["Dial.vue"]


def test_those_pages_still_work_as_before(run):
    user, app, document = run
    builds = document["vue_dist"], document["react_dist"]
    compared = user.json("compare", *builds, "--scenarios", app / "scenarios.json")
    assert [page["status"] for page in compared["pages"]] == ["verified", "verified"]
