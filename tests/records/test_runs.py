import sqlite3
from contextlib import closing

import pytest

from v2r.flows.runs import find_run
from v2r.records.runs import Records
from v2r.specs.errors import V2RError
from v2r.specs.run import Run
from v2r.specs.spec import Spec


def run(name, source):
    place = {"folder": source, "app_dir": source, "checkout": source}
    return Run(id=name, source=str(source), commit="0", branch="v2r/a", spec=Spec(), **place)


def test_the_default_run_is_that_of_the_current_repository(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path))
    (tmp_path / "a/src").mkdir(parents=True)
    for name, folder in [("a1", "a"), ("b1", "b"), ("a2", "a"), ("b1", "b")]:
        Records(tmp_path).save(run(name, tmp_path / folder))
    monkeypatch.chdir(tmp_path)
    assert find_run(None).id == "b1"
    monkeypatch.chdir(tmp_path / "a/src")
    assert find_run(None).id == "a2"
    assert find_run("a1") == run("a1", tmp_path / "a")
    with pytest.raises(V2RError, match="b1, a2, a1"):
        find_run("c1")


def test_the_last_result_outlives_a_second_pass_that_never_ends(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path))
    started = run("a", tmp_path)
    Records(tmp_path).save(started)
    with pytest.raises(V2RError, match="has not finished"):
        find_run("a", finished=True)
    for head in ("first", None):
        Records(tmp_path).save(started.model_copy(update={"head": head}))
    assert (find_run("a").head, find_run("a", finished=True).head) == (None, "first")
    Records(tmp_path).save(started.model_copy(update={"head": "second"}))
    assert find_run("a").head == find_run("a", finished=True).head == "second"


def test_state_of_another_format_is_refused_and_kept(tmp_path):
    Records(tmp_path).save(run("a", tmp_path))
    with closing(sqlite3.connect(tmp_path / "state.db")) as database:
        database.execute("PRAGMA user_version = 99")
    before = (tmp_path / "state.db").read_bytes()
    with pytest.raises(V2RError, match="has format 99"):
        Records(tmp_path).save(run("b", tmp_path))
    assert (tmp_path / "state.db").read_bytes() == before


def test_damaged_state_is_named(tmp_path):
    (tmp_path / "state.db").write_text("not a database" * 100)
    with pytest.raises(V2RError, match=r"state\.db"):
        Records(tmp_path).entries()
