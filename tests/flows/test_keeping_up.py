"""Weeks in the life of one app, which an earlier v2r first migrated."""

import json
import shutil
from pathlib import Path

import pytest

from tests.driving import commit, write
from tests.environments.repositories import git
from tests.records.stored import unpack

BRANCH = "v2r/tiny"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("weeks"))


def statuses(document):
    return {page["route"]: page["status"] for page in document["pages"]}


def migrate(stored, status):
    """The run, and what was said on the way."""
    result = stored.user.run("migrate", stored.app, "--json")
    assert result.returncode == status, result.stdout + result.stderr
    return json.loads(result.stdout), result.stderr


def change(stored, path, old, new):
    text = (stored.app / path).read_text()
    assert old in text
    return commit(stored.app, {path: text.replace(old, new)})


def on_branch(stored, path):
    return git(stored.app, "show", f"{BRANCH}:react/{path}")


def an_upgrade_keeps_edits_and_decisions_beside_a_repository_that_fails(stored):
    absent = stored.app.with_name("absent")
    summary = stored.user.json("migrate", absent, stored.app, status=2)
    [failure], [run] = summary["failures"], summary["runs"]
    assert (failure["source"], failure["error"]) == (str(absent), f"{absent} is not a folder.")
    assert run["run"] == stored.status["run"]
    lapsed = {"/": "needs_review", "/fares": "needs_review", "/tickets/:id": "unverified"}
    assert statuses(run) == lapsed, "the rejection stands, and the acceptances were for other code"
    assert "The shorter name is fine" in stored.user.run("review", "show", "/fares").stdout
    assert 'aria-label="Book"' in on_branch(stored, "src/pages/Fares.jsx")
    assert stored.status["commit"] in git(stored.app, "rev-list", BRANCH)
    upgraded = git(stored.app, "diff", "--name-only", stored.status["commit"], BRANCH)
    assert "react/v2r/router/Router.ts" in upgraded
    migrate(stored, status=1)
    left = git(stored.app, "ls-tree", "-r", "--name-only", BRANCH)
    assert "react/v2r/index.ts" not in left, "once merged, the edit needs no runtime"
    stored.user.json("review", "accept", "/fares", "/tickets/:id", "--reason", "Again", status=1)


def a_run_with_nothing_new_ends_at_once(stored):
    before = stored.user.json("status", status=1)
    write(stored.app, {"notes.txt": "Mine"})
    run, said = migrate(stored, status=1)
    assert "Nothing is new" in said and "Planning" not in said
    assert (run["commit"], run["pages"]) == (before["commit"], before["pages"])
    assert run["notes"] == ["Uncommitted changes are left out: notes.txt."]
    (stored.app / "notes.txt").unlink()
    overview = stored.user.run("migrate", stored.app, "absent").stdout.splitlines()[-2:]
    assert overview[0].endswith("0 of 3 pages verified, 2 accepted, 1 needs review")
    assert "could not run" in overview[1]


def a_change_beside_an_edit_by_hand_is_merged_and_only_its_page_is_checked(stored):
    change(stored, "src/pages/Fares.vue", "<h1>Fares", "<h1>Winter fares")
    run, said = migrate(stored, status=1)
    page = on_branch(stored, "src/pages/Fares.jsx")
    assert "Winter fares" in page and 'aria-label="Book"' in page
    assert statuses(run) == statuses(stored.status) | {"/fares": "needs_review"}
    assert "Exploring /fares" in said
    evidence = Path(run["report"]).parents[1].glob("evidence/*.json")
    assert {json.loads(file.read_bytes()).get("url") for file in evidence} == {None, "/fares"}


def clean_removes_the_older_run_and_loses_nothing(stored, tmp_path):
    before = stored.user.json("status", status=1), git(stored.app, "for-each-ref")
    cleaned = stored.user.run("clean", "--json", V2R_CACHE=str(tmp_path))
    assert [Path(each["path"]).name for each in json.loads(cleaned.stdout)["removed"]] == [
        stored.status["run"]
    ]
    assert (stored.user.json("status", status=1), git(stored.app, "for-each-ref")) == before
    images = Path(before[0]["report"]).with_name("images")
    pictures = sorted(images.iterdir())
    shutil.rmtree(images)
    stored.user.run("report")
    assert sorted(images.iterdir()) == pictures, "the verdict that was kept has its own pictures"


def a_force_push_that_deletes_a_route_and_conflicts_with_the_edit(stored):
    git(stored.app, "reset", "--hard", "HEAD^")
    git(stored.app, "rm", "src/pages/Ticket.vue")
    router = Path(__file__).parents[1] / "apps/tiny/src/router.js"
    write(stored.app, {"src/router.js": router.read_text()})
    change(stored, "src/pages/Fares.vue", '<a href="/"', '<a href="/" class="next"')
    run, _ = migrate(stored, status=1)
    assert list(statuses(run)) == ["/", "/fares"]
    files = git(stored.app, "ls-tree", "-r", "--name-only", BRANCH)
    assert "Ticket" not in files and "tickets" not in files
    assert not git(stored.app, "diff", "main", BRANCH, "--", "src")
    assert 'aria-label="Book"' in on_branch(stored, "src/pages/Fares.jsx")
    conflict = stored.user.json("review", "list", status=1)["items"][0]
    assert conflict["name"] == "src/pages/Fares.vue"
    assert "react/src/pages/Fares.jsx changed both" in conflict["cause"]


def test_the_weeks_after_an_upgrade(stored, tmp_path):
    """Each step starts from what the one before has left."""
    an_upgrade_keeps_edits_and_decisions_beside_a_repository_that_fails(stored)
    a_run_with_nothing_new_ends_at_once(stored)
    a_change_beside_an_edit_by_hand_is_merged_and_only_its_page_is_checked(stored)
    clean_removes_the_older_run_and_loses_nothing(stored, tmp_path)
    a_force_push_that_deletes_a_route_and_conflicts_with_the_edit(stored)
