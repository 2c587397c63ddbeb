"""A repair survives a run that ends before it publishes."""

import pytest

from tests.driving import commit
from tests.environments.repositories import git
from tests.flows.branch.test_history import BRANCH, LINES, edit_by_hand, generate, on_branch
from v2r.environments.git.repository import open_repository
from v2r.flows.branch.history import History
from v2r.specs.repairs import REPAIR_TRAILER

MENDED = LINES.replace("one", "mended")


@pytest.fixture
def app(tmp_path):
    return commit(tmp_path / "app", {"src/A.vue": "first"})


def joined(app):
    history = History(open_repository(app), app.parent / "unpublished", resume=True)
    history.commit({"A.jsx": LINES.encode()}, "Migrate", "Source: x")
    history.join_branch()
    return history


def repaired(app):
    history = joined(app)
    history.commit_repair({"A.jsx": MENDED.encode()}, "Repair A", REPAIR_TRAILER)
    history.commit_repair({"A.css": b"p {}"}, "Repair its style", REPAIR_TRAILER)
    return history


@pytest.mark.parametrize("has_branch", [False, True])
def test_the_next_runs_take_them_up_once(app, has_branch):
    if has_branch:
        generate(app, {"A.jsx": LINES})
    repaired(app)
    commit(app, {"src/A.vue": "second"})
    joined(app)  # This one ends early too.
    generate(app, {"A.jsx": LINES.replace("five", "newer")})
    assert on_branch(app, "react/A.jsx").split() == ["mended", "two", "three", "four", "newer"]
    assert on_branch(app, "react/A.css") == "p {}"
    assert git(app, "log", "--format=%b", BRANCH).count(REPAIR_TRAILER) == 2
    assert "/repairs/" not in git(app, "for-each-ref")


def test_they_wait_while_the_branch_cannot_be_moved(app):
    generate(app, {"A.jsx": LINES})
    history = repaired(app)
    edit_by_hand(app, {"react/B.jsx": "mine"})
    assert not history.publish().moved
    generate(app, {"A.jsx": LINES})
    assert on_branch(app, "react/A.jsx") == MENDED.strip()
    assert on_branch(app, "react/B.jsx") == "mine"


def test_one_that_conflicts_with_an_edit_by_hand_is_kept_aside(app):
    generate(app, {"A.jsx": LINES})
    repaired(app)
    edit_by_hand(app, {"react/A.jsx": LINES.replace("one", "mine")})
    history = joined(app)
    history.publish()
    [note] = history.repairs.notes
    assert on_branch(app, "react/A.jsx").startswith("mine")
    assert on_branch(app, "react/A.css") == "p {}"
    assert git(app, "show", f"{note.split()[-1][:-1]}:react/A.jsx") == MENDED.strip()
