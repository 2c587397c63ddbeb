"""All that the release 129eeb1 stored opens whole, and a migration goes on from it."""

import pytest

from tests.environments.repositories import git
from tests.records.stored import RELEASED, as_far_as, unpack

BRANCH = "v2r/members"


@pytest.fixture
def stored(tmp_path):
    return unpack(tmp_path, RELEASED)


def test_the_run_the_decision_the_lesson_and_the_trace_read_as_they_did(stored):
    asked = {"status": ["status"], "lessons": ["lessons", "list"], "trace": ["trace"]}
    for name, command in asked.items():
        printed = getattr(stored, name)
        assert as_far_as(printed, stored.user.json(*command)) == printed
    assert stored.lessons["lessons"] and stored.status["pages"][3]["decision"]


def test_a_migration_keeps_the_recording_the_repair_and_the_edits_by_hand(stored):
    def on_branch():
        names = ("Shelf.jsx", "pages/Till.jsx", "pages/Total.jsx")
        return [git(stored.app, "show", f"{BRANCH}:react/src/{name}") for name in names]

    before = on_branch()
    run = stored.user.json("migrate", stored.app, status=1)
    assert on_branch() == before
    assert stored.status["commit"] in git(stored.app, "rev-list", BRANCH)
    assert {page["route"]: page["status"] for page in run["pages"]} == {
        "/login": "verified",
        "/": "verified",
        "/shelf": "verified",
        "/till": "verified",
        "/hours": "needs_review",
    }
    assert "The shorter heading is fine" in stored.user.run("review", "show", "/hours").stdout
    assert "Spade" in "".join(each.read_text() for each in stored.home.glob("runs/*/**/*.json"))
