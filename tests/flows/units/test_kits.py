"""A team maps its Vue library onto its own React components. What differs goes the next way."""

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
    assert "<Stepper big count={seats} onStep={" in " ".join(code.split())


def test_a_page_that_differs_with_the_kit_gets_the_translated_library(run):
    fares = page_at(run, "/fares")
    assert (fares["status"], fares["bridged"]) == ("verified", [])
    assert "A page differed with the pebbles kit" in Path(run["report"]).read_text()


def test_a_library_whose_translation_differs_goes_to_the_bridge_alone(run):
    tickets = page_at(run, "/tickets")
    assert (tickets["status"], tickets["bridged"]) == ("verified", ["vue-ticket"])
    pebbles, ticket = run["libraries"]
    assert (pebbles["way"], ticket["way"]) == ("kit", "bridge")
    assert "/tickets differed at src/pages/Tickets.vue:" in ticket["why"]
    assert [e.name for e in Path(run["app_dir"]).glob("v2r/libraries/vue-*")] == ["vue-pebbles"]
    assert run["vue_kept_by"] == ["src/pages/Tickets.vue:8 imports vue-ticket"]
    assert "Vue is in the bundle: src/pages/Tickets.vue:8" in Path(run["report"]).read_text()
