"""The options of `v2r rollout`, on a stored run with one rejected and two accepted pages."""

import pytest

from tests.driving import write
from tests.records.stored import unpack


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rollout")
    stored = unpack(folder)
    for app in ("vue", "react"):
        page = f'<!doctype html><script type="module" src="/{app}.js"></script>'
        write(folder / app, {"index.html": page, f"{app}.js": f"// Our {app}", "robots.txt": app})
    stored.builds = ("--vue", folder / "vue", "--react", folder / "react")
    return stored


def test_the_teams_own_builds_make_the_site(stored, tmp_path):
    result = stored.user.json("rollout", "--out", tmp_path, *stored.builds)
    assert result["react"] == []
    [copy] = (each.name for each in tmp_path.glob("robots.react-*.txt"))
    assert result["notes"] == [
        f"The builds differ in robots.txt. React's pages get {copy} in its place."
    ]
    texts = [(tmp_path / name).read_text() for name in ("vue.js", "react.js", "robots.txt", copy)]
    assert texts == ["// Our vue", "// Our react", "vue", "react"]


def test_accepted_pages_go_to_react_on_request_and_a_rejected_one_never(stored, tmp_path):
    result = stored.user.json("rollout", "--out", tmp_path, "--accepted", *stored.builds)
    assert (result["react"], result["vue"]) == (["/fares", "/tickets/:id"], ["/"])
    [switch] = tmp_path.glob("rollout.*.js")
    assert switch.read_text().count('"app": "react"') == 2


def test_writing_again_keeps_the_routes_that_were_switched_back(stored, tmp_path):
    command = ("rollout", "--out", tmp_path, "--accepted", *stored.builds)
    write(tmp_path, {"back-to-vue.js": "window.backToVue = ['/fares']", "old.js": ""})
    stored.user.json(*command)
    assert (tmp_path / "back-to-vue.js").read_text() == "window.backToVue = ['/fares']"
    assert (tmp_path / "old.js").exists() and (tmp_path / "react.js").exists()


def test_a_wrong_folder_is_refused(stored, tmp_path):
    def refusal(out, *more):
        return stored.user.refusal("rollout", "--out", out, *stored.builds, *more)

    assert "holds no index.html" in refusal(tmp_path / "site", "--react", tmp_path / "dist")
    assert "lies in a build" in refusal(stored.builds[1] / "site")
    assert "is a file" in refusal(write(tmp_path, {"site.zip": ""}) / "site.zip")


def test_a_page_that_laxer_checks_verified_is_not_shipped(tmp_path):
    user = unpack(tmp_path).user
    user.json("review", "accept", "/", "--reason", "The rejection is withdrawn")
    assert "laxer checks" in user.refusal("rollout", "--out", tmp_path / "site")
