"""What the commands make of the state that they find."""

import json

import pytest

from tests.records.stored import unpack
from v2r.environments.git.branches import publish
from v2r.environments.git.repository import open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.flows.runs import last_result


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    return unpack(tmp_path)


def test_status_says_what_follows_a_cut_over(stored):
    run, repository = last_result(str(stored.app)), open_repository(stored.app)
    worktree = Worktree(repository, run.app_dir.parent, run.head)
    assert "cut over" not in stored.user.run("status").stdout
    publish(repository, worktree.commit({"v2r/build/index.ts": b""}, "Cut over"), run.head)
    assert f"Next:   {run.branch} is cut over: merge it" in stored.user.run("status").stdout


def test_recordings_of_a_newer_format_are_refused(stored):
    index = stored.home / "recordings" / f"{open_repository(stored.app).key}.json"
    index.parent.mkdir()
    index.write_text(json.dumps({"format": 2}))
    assert "has format 2" in stored.user.refusal("migrate", stored.app)
