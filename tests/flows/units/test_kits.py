"""A team maps its Vue library onto its own React components."""

from pathlib import Path

import pytest

from tests.driving import User, tiny

APP = Path(__file__).parents[2] / "apps" / "pebbles"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kits")
    files = {e.relative_to(APP).as_posix(): e.read_text() for e in APP.rglob("*") if e.is_file()}
    return User(folder / "home").json("migrate", tiny(folder / "app", files))


def page_at(run, route):
    return next(each for each in run["pages"] if each["route"] == route)


def test_a_page_runs_on_the_teams_components(run):
    assert (page_at(run, "/")["status"], page_at(run, "/")["bridged"]) == ("verified", [])
    code = (Path(run["app_dir"]) / "src/pages/Seats.jsx").read_text()
    assert "import { Stepper } from '@v2r/kits/pebbles';" in code
    assert "<Stepper big count={state.seats} onStep={" in " ".join(code.split())


def test_a_page_that_differs_falls_back_to_the_bridge_and_is_reported(run):
    fares = page_at(run, "/fares")
    assert (fares["status"], fares["bridged"]) == ("verified", ["vue-pebbles"])
    assert "A page differed with the pebbles kit" in Path(run["report"]).read_text()
