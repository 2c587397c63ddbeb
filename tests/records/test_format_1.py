"""What an earlier v2r stored opens whole. `tests/flows/test_keeping_up.py` migrates on from it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.records.stored import as_far_as, unpack
from v2r.baselines.explore.capture import Captured
from v2r.baselines.recording import Recording
from v2r.environments.git.repository import open_repository
from v2r.flows.branch.history import History
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.units.coder import Draft
from v2r.flows.runs import find_run, run_id
from v2r.specs.evidence import Survey, Verdict


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    return unpack(tmp_path)


def test_status_prints_what_it_did_with_every_decision(stored):
    assert as_far_as(stored.status, stored.user.json("status", status=1)) == stored.status


def test_the_run_loses_no_field(stored):
    with closing(sqlite3.connect(stored.home / "state.db")) as database:
        [(text,)] = database.execute("SELECT run FROM runs")
    old = json.loads(text)
    assert as_far_as(old, find_run(None).model_validate(old).model_dump(mode="json")) == old


def test_baselines_verdicts_and_the_draft_lose_no_field(stored):
    models = {"summary": Captured, "scenario": Recording, "routes": Survey}
    models |= {"status": Verdict, "results": Draft}
    opened = set()
    for file in stored.home.rglob("*.json"):
        old = json.loads(file.read_bytes())
        [model] = (models[key] for key in old.keys() & models.keys())
        assert as_far_as(old, model.model_validate(old).model_dump(mode="json")) == old
        opened.add(model)
    assert opened == set(models.values())


def test_the_report_shows_the_evidence_and_the_decision(stored):
    report = Path(stored.user.run("report").stdout.strip())
    assert "The shorter name is fine" in report.with_name("page-fares.html").read_text()
    assert len(list(report.parent.glob("images/*.png"))) == 5


def test_the_same_command_resumes_the_same_run(stored):
    job = read_job(str(stored.app))
    assert run_id(job.repository, job.spec) == stored.status["run"]


def test_the_refs_still_tell_generated_code_from_edits_by_hand(stored, tmp_path):
    history = History(open_repository(stored.app), tmp_path / "worktree")
    history.join_branch()
    assert history.head == stored.status["commit"]
    assert history.edited_by_hand() == ["src/pages/Fares.jsx"]
