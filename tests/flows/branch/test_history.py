import os

import pytest

from tests.driving import commit, write
from tests.environments.repositories import git
from v2r.environments.git.branches import branch_tip, push
from v2r.environments.git.repository import open_repository
from v2r.flows.branch.history import History, require_free_folder
from v2r.flows.branch.merging import GENERATED
from v2r.specs.errors import V2RError
from v2r.specs.repairs import REPAIR_TRAILER

BRANCH = "v2r/app"
LINES = "one\ntwo\nthree\nfour\nfive\n"


@pytest.fixture
def app(tmp_path):
    app = commit(tmp_path / "app", {"src/A.vue": "first"})
    generate(app, {"A.jsx": LINES, "B.jsx": "b"})
    return app


def generate(app, files):
    """One run, whose coder writes `files`. Returns the conflicts and the publication."""
    history = History(open_repository(app), app.parent / f"{app.name}-worktree", resume=True)
    contents = {path: text and text.encode() for path, text in files.items()}
    history.commit(contents, "Migrate", "Source: x")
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


def test_edits_survive_after_the_branch_was_rebased_and_deleted(app):
    edit_by_hand(app, {"react/B.jsx": "mine"})
    git(app, "merge", BRANCH)
    generate(app, {"C.jsx": "later"})
    git(app, "cherry-pick", f"refs/{BRANCH}/generated")
    git(app, "branch", "-D", BRANCH)
    conflicts, _ = generate(app, {"A.jsx": "new", "B.jsx": "b", "C.jsx": "later"})
    assert conflicts == []
    assert [on_branch(app, f"react/{name}.jsx") for name in "ABC"] == ["new", "mine", "later"]


@pytest.mark.parametrize("quoted", ["* Migrate\n\n{0}\n\n* Edit", "* Edit\n\n* Migrate\n\n{0}"])
def test_a_squashed_merge_is_not_taken_for_generated_code(app, quoted):
    edit_by_hand(app, {"react/B.jsx": "mine"})
    git(app, "merge", "--squash", BRANCH)
    git(app, "commit", "--message", f"React\n\n{quoted.format(GENERATED)}")
    git(app, "branch", "--move", BRANCH, "gone")
    with pytest.raises(V2RError, match="did not write it"):
        require_free_folder(open_repository(app))
    git(app, "branch", "--move", "gone", BRANCH)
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


def joined(app):
    history = History(open_repository(app), app.parent / "reading")
    history.join_branch()
    return history


def test_a_conflict_stays_open_until_a_person_changes_the_file(app):
    edit_by_hand(app, {"react/A.jsx": LINES.replace("one", "mine")})
    generate(app, {"A.jsx": LINES.replace("one", "theirs")})
    generate(app, {"A.jsx": LINES.replace("one", "theirs").replace("five", "later")})
    edit_by_hand(app, {"react/B.jsx": "another file"})
    [(conflict, path)] = joined(app).open_conflicts().items()
    assert path == "react/A.jsx"
    assert "+theirs" in git(app, *conflict.command[1:])
    edit_by_hand(app, {"react/A.jsx": "both"})
    assert joined(app).open_conflicts() == {}


def test_neither_a_repair_nor_a_rename_settles_a_conflict(app):
    edit_by_hand(app, {"react/A.jsx": LINES.replace("one", "mine")})
    theirs = LINES.replace("one", "theirs")
    generate(app, {"A.jsx": theirs})
    history = joined(app)
    history.commit_repair({"A.jsx": f"mine\n{LINES[4:]}six\n".encode()}, "Repair", REPAIR_TRAILER)
    history.publish()
    assert generate(app, {"A.jsx": None, "C.jsx": theirs})[0] == []
    assert list(joined(app).open_conflicts().values()) == ["react/C.jsx"]
    edit_by_hand(app, {"react/C.jsx": "both"})
    assert joined(app).open_conflicts() == {}


@pytest.mark.parametrize(("upstream", "conflicts"), [("one", []), ("theirs", ["react/名 C.jsx"])])
def test_an_edit_by_hand_follows_a_renamed_file(app, upstream, conflicts):
    edit_by_hand(app, {"react/A.jsx": LINES.replace("one", "mine")})
    found, _ = generate(app, {"A.jsx": None, "名 C.jsx": LINES.replace("one", upstream)})
    assert (found, list(joined(app).open_conflicts().values())) == (conflicts, conflicts)
    assert on_branch(app, "react/名 C.jsx").startswith("mine")
    assert "A.jsx" not in git(app, "ls-tree", f"{BRANCH}:react")


def test_a_deleted_file_goes_unless_a_person_has_worked_on_it(app):
    edit_by_hand(app, {"react/B.jsx": "mine"})
    conflicts, _ = generate(app, {"A.jsx": None, "B.jsx": None})
    assert conflicts == ["react/B.jsx"]
    assert git(app, "ls-tree", "--name-only", f"{BRANCH}:react") == "B.jsx"


def vue_files_differ(app):
    return git(app, "diff", "--name-only", "main", BRANCH, "--", "src")


def test_the_branch_follows_each_kind_of_force_push(app):
    edit_by_hand(app, {"react/B.jsx": "mine"})
    rewrites = {
        "the first commit is amended": lambda: amend(app, {"src/A.vue": "amended"}),
        "an ordinary commit": lambda: commit(app, {"src/A.vue": "next", "src/Gone.vue": "x"}),
        "it is dropped": lambda: git(app, "reset", "--hard", "HEAD^"),
        "another": lambda: commit(app, {"src/A.vue": "other"}),
        "it is replaced": lambda: amend(app, {"src/A.vue": "replaced"}),
    }
    for name, rewrite in rewrites.items():
        before = git(app, "rev-parse", BRANCH)
        rewrite()
        assert generate(app, {"A.jsx": name})[0] == [], name
        assert not vue_files_differ(app), name
        assert (on_branch(app, "react/A.jsx"), on_branch(app, "react/B.jsx")) == (name, "mine")
        assert before in git(app, "rev-list", BRANCH), "the branch itself is never rewritten"
        assert joined(app).head == git(app, "rev-parse", BRANCH)


def amend(app, files):
    git(write(app, files), "commit", "--all", "--amend", "--no-edit")


def test_the_react_app_stays_when_a_force_push_drops_its_merge(app):
    start = git(app, "rev-parse", "main")
    git(app, "merge", BRANCH)
    edit_by_hand(app, {"react/B.jsx": "mine"})
    commit(app, {"src/A.vue": "second"})
    generate(app, {})
    git(app, "reset", "--hard", start)
    assert generate(app, {})[0] == []
    assert not vue_files_differ(app)
    assert (on_branch(app, "react/A.jsx"), on_branch(app, "react/B.jsx")) == (LINES.strip(), "mine")


def test_edits_stay_when_a_force_push_drops_the_second_merge_of_the_branch(app):
    git(app, "merge", BRANCH)
    start = git(app, "rev-parse", "main")
    generate(app, {"C.jsx": "c", "A.jsx": None})
    edit_by_hand(app, {"react/B.jsx": "mine"})
    git(app, "merge", BRANCH)
    edit_by_hand(app, {"react/C.jsx": "mine too"})
    commit(app, {"src/A.vue": "second"})
    generate(app, {})
    git(app, "reset", "--hard", start)
    commit(app, {"react/D.jsx": "upstream"})
    assert generate(app, {})[0] == []
    assert not vue_files_differ(app)
    names = git(app, "ls-tree", "--name-only", f"{BRANCH}:react").split()
    texts = {name: on_branch(app, f"react/{name}") for name in names}
    assert texts == {"B.jsx": "mine", "C.jsx": "mine too", "D.jsx": "upstream"}


def test_a_run_goes_on_from_the_commits_of_one_that_was_killed(app, tmp_path):
    killed = History(open_repository(app), tmp_path / "killed")
    killed.commit({"A.jsx": b"new"}, "Migrate A", "")
    assert joined(app).head == git(app, "rev-parse", BRANCH), "`verify` takes no half translation"
    generate(app, {"A.jsx": "new", "B.jsx": "new"})
    assert git(app, "rev-parse", f"{BRANCH}^") == killed.head
    assert "unfinished" not in git(app, "for-each-ref")


def test_edits_pushed_to_a_url_are_taken_in_and_the_push_goes_on_working(app, monkeypatch):
    def migrate(files, home):
        monkeypatch.setenv("V2R_HOME", str(app.with_name(home)))
        repository = open_repository(app.as_uri())
        history = History(repository, app.with_name(home) / "worktree")
        history.commit({path: text.encode() for path, text in files.items()}, "Migrate", "")
        conflicts = history.join_branch()
        history.publish()
        return repository, conflicts

    git(app, "branch", "topic")
    edit_by_hand(app, {"react/B.jsx": "mine"})
    repository, _ = migrate({"A.jsx": "never pushed"}, "new-home")
    edit_by_hand(app, {"react/B.jsx": "mine again"})
    git(app, "branch", "--move", "topic", "topic/more")
    (repository.git_dir / "refs/remotes/origin/main.lock").touch()
    os.utime(repository.git_dir / "refs/remotes/origin/main.lock", (0, 0))
    commit(app, {"src/A.vue": "second"})
    repository, conflicts = migrate({"A.jsx": "new"}, "new-home")
    push(repository, branch_tip(repository))
    assert (conflicts, vue_files_differ(app)) == ([], "")
    assert (on_branch(app, "react/A.jsx"), on_branch(app, "react/B.jsx")) == ("new", "mine again")
