"""What `kill -9` leaves behind, and that the next run gets past it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.driving import User, eventually, example
from tests.environments.repositories import git
from v2r.environments.git.branches import publish
from v2r.environments.git.leftovers import clear_leftovers
from v2r.environments.git.repository import open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.flows.runs import sole_access

KILLED = """
import sys
from pathlib import Path
from v2r.environments.process import guard
from v2r.environments.process import children as processes

folder = Path(sys.argv[1])
with guard.scratch_folder() as scratch:
    command = ["sh", "-c", "sleep 600 > pipe & wait"]
    child = processes.start(command, cwd=folder, log=folder / "log")
    print(scratch, flush=True)
    child.wait()
"""


@pytest.fixture
def app(tmp_path):
    return example(tmp_path / "app")


def test_no_child_and_no_scratch_folder_outlives_a_kill(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    command = [sys.executable, "-c", KILLED, tmp_path]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as parent,
        (tmp_path / "pipe").open() as pipe,
    ):
        scratch = Path(parent.stdout.readline().strip())
        assert scratch.is_dir()
        parent.kill()
        assert pipe.read() == ""  # A pipe ends only when its last writer is gone.
    eventually(lambda: not scratch.parent.exists())


@pytest.mark.parametrize("damage", ["index.lock", "HEAD.lock", "HEAD", "commondir", "index"])
def test_a_worktree_that_git_cannot_use_is_made_anew(app, tmp_path, damage):
    repository = open_repository(app)
    Worktree(repository, tmp_path / "worktree")
    (app / ".git/worktrees/worktree" / damage).write_text("")
    assert Worktree(repository, tmp_path / "worktree").commit({"a.txt": b"a"}, "Add a file")
    assert len(git(app, "worktree", "list").splitlines()) == 2


def test_only_the_locks_and_lost_worktrees_of_v2r_are_cleared(app, tmp_path):
    repository = open_repository(app)
    publish(repository, repository.commit, None)
    newer = Worktree(repository, tmp_path / "runs/old/worktree").commit({"a": b""}, "Add a file")
    git(app, "worktree", "add", "--detach", tmp_path / "on-another-drive")
    for folder in ("runs/old", "on-another-drive"):
        shutil.rmtree(tmp_path / folder)
    for ref in ("heads/v2r/app", "v2r/app/latest", "heads/main"):
        (app / f".git/refs/{ref}.lock").touch()
        os.utime(app / f".git/refs/{ref}.lock", (0, 0))
    clear_leftovers(repository, tmp_path / "runs")
    assert publish(repository, newer, repository.commit).moved
    assert [lock.name for lock in app.glob(".git/**/*.lock")] == ["main.lock"]
    assert [entry.name for entry in app.glob(".git/worktrees/*")] == ["on-another-drive"]


def test_a_second_run_is_told_who_holds_the_repository(app, tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    with sole_access(open_repository(app)):
        message = User(tmp_path / "home").refusal("migrate", app)
    assert f"Another v2r is working on {app}: process {os.getpid()} on " in message
