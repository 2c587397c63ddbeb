import os
from pathlib import Path

import pytest

from tests.driving import User, tiny, write
from tests.environments.repositories import git
from v2r.environments.git.repository import open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.flows.runs import records, runs_folder, using_run
from v2r.specs.run import Run
from v2r.specs.spec import Spec


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("V2R_CACHE", str(tmp_path / "cache"))
    return User(tmp_path / "home")


def store_run(app, name, *, finished):
    folder, repository = runs_folder() / name, open_repository(app)
    Worktree(repository, folder / "worktree")
    place = {"source": str(app), "folder": folder, "app_dir": folder, "branch": repository.branch}
    head = repository.commit if finished else None
    records().save(Run(id=name, commit=repository.commit, head=head, spec=Spec(), **place))


def removed(document):
    assert all(each["bytes"] > 0 for each in document["removed"])
    return sorted(Path(each["path"]).name for each in document["removed"])


def test_only_runs_that_nothing_needs_are_removed(user, tmp_path):
    app, other = tiny(tmp_path / "app"), tiny(tmp_path / "other")
    store_run(other, "only", finished=True)
    for name in ("abandoned", "old", "busy", "last", "killed"):
        store_run(app, name, finished=name in ("old", "busy", "last"))
    with using_run("busy"):
        assert removed(user.json("clean", "--dry-run")) == ["abandoned", "old"]
        assert len(list(runs_folder().iterdir())) == 6
        assert removed(user.json("clean")) == ["abandoned", "old"]
    assert {each.name for each in runs_folder().iterdir()} == {"only", "busy", "last", "killed"}
    assert len(git(app, "worktree", "list").splitlines()) == 4
    assert user.json("status", "--run", "old")["run"] == "old"


def test_old_comparisons_and_cached_builds_go_and_the_rest_is_shown(user, tmp_path):
    old = ["home/comparisons/old/index.html", "cache/originals/unused/build.json"]
    stays = ["home/clones/a.git/HEAD", "home/prefect/prefect.db", "home/recordings/a/b"]
    new = ["home/comparisons/new/index.html", "cache/originals/used/build.json"]
    write(tmp_path, dict.fromkeys([*old, *stays, *new], "x"))
    for file in (tmp_path / name for name in (*old, *stays)):
        for path in (file, file.parent):
            os.utime(path, (0, 0))
    assert removed(user.json("clean")) == ["old", "unused"]
    assert all((tmp_path / name).exists() for name in (*stays, *new))
    assert f"kB  {tmp_path / 'home/clones'}" in user.run("clean").stdout


def test_old_trials_go_and_what_v2r_did_not_make_stays(user, tmp_path):
    ended, going = "evals/20250301-030000-a1", "evals/20250302-030000-b2"
    gone = [f"{ended}/shop/1/state.db", "runs/shop-0a1b2c3d/worktree/a"]
    foreign = ["runs/training/loss.csv", "evals/mine/result.json", "evals/mine/cases/a"]
    stays = [f"{ended}/result.json", f"{going}/shop/1/state.db", *foreign]
    home = write(tmp_path / "home", dict.fromkeys([*gone, *stays], "x"))
    assert removed(user.json("clean")) == ["shop-0a1b2c3d"]
    assert removed(user.json("clean", "--days", "0")) == ["shop"]
    assert all((home / name).exists() for name in stays)
