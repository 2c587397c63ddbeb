import pytest

from tests.driving import commit
from tests.environments.repositories import git
from v2r.environments.repository import open_repository
from v2r.flows.history import History, require_free_folder

BRANCH = "v2r/app"
LINES = "one\ntwo\nthree\nfour\nfive\n"


@pytest.fixture
def app(tmp_path):
    app = commit(tmp_path / "app", {"src/A.vue": "first"})
    generate(app, {"A.jsx": LINES, "B.jsx": "b"})
    return app


def generate(app, files):
    """One run, whose coder writes `files`. Returns the conflicts and the publication."""
    history = History(open_repository(app), app.parent / f"{app.name}-worktree")
    history.commit({path: text.encode() for path, text in files.items()}, "Migrate", "Source: x")
    return history.join_branch(), history.publish()


def edit_by_hand(app, files):
    git(app, "switch", BRANCH)
    commit(app, files)
    git(app, "switch", "main")


def on_branch(app, path):
    return git(app, "show", f"{BRANCH}:{path}")


def test_the_same_output_makes_no_commit(app):
    before = git(app, "rev-parse", BRANCH)
    generate(app, {"A.jsx": LINES})
    assert git(app, "rev-parse", BRANCH) == before


def test_an_edit_by_hand_survives_a_change_upstream(app):
    edit_by_hand(app, {"react/A.jsx": LINES.replace("one", "mine")})
    edited = git(app, "rev-parse", BRANCH)
    commit(app, {"src/A.vue": "second"})
    conflicts, _ = generate(app, {"A.jsx": LINES.replace("five", "theirs")})
    assert conflicts == []
    assert on_branch(app, "react/A.jsx").split() == ["mine", "two", "three", "four", "theirs"]
    assert on_branch(app, "src/A.vue") == "second"
    assert edited in git(app, "rev-list", BRANCH)


def test_a_conflict_keeps_the_edit_by_hand_and_is_named(app):
    edit_by_hand(app, {"react/A.jsx": "mine"})
    conflicts, _ = generate(app, {"A.jsx": "theirs", "B.jsx": "new"})
    assert conflicts == ["react/A.jsx"]
    assert (on_branch(app, "react/A.jsx"), on_branch(app, "react/B.jsx")) == ("mine", "new")


def test_edits_survive_after_the_branch_was_merged_and_deleted(app):
    edit_by_hand(app, {"react/B.jsx": "mine"})
    git(app, "merge", BRANCH)
    git(app, "branch", "--delete", BRANCH)
    require_free_folder(open_repository(app))
    generate(app, {"A.jsx": "new", "B.jsx": "b"})
    assert (on_branch(app, "react/A.jsx"), on_branch(app, "react/B.jsx")) == ("new", "mine")


def test_edits_survive_in_a_clone(app, tmp_path):
    edit_by_hand(app, {"react/B.jsx": "mine"})
    clone = tmp_path / "elsewhere" / "app"
    git(tmp_path, "clone", app, clone)
    git(clone, "branch", BRANCH, f"origin/{BRANCH}")
    generate(clone, {"A.jsx": "new", "B.jsx": "b"})
    assert (on_branch(clone, "react/A.jsx"), on_branch(clone, "react/B.jsx")) == ("new", "mine")


def test_a_checked_out_branch_is_left_alone(app):
    git(app, "switch", BRANCH)
    before = git(app, "rev-parse", "HEAD")
    _, publication = generate(app, {"B.jsx": "new"})
    assert git(app, "rev-parse", "HEAD") == before
    assert git(app, "status", "--porcelain") == ""
    git(app, "merge", "--ff-only", publication.advice.split()[-1])
    assert (app / "react/B.jsx").read_text() == "new"
