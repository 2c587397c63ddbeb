import pytest

from tests.driving import receiver
from tests.reports.runs import finished_run, page
from v2r.flows.webhook import announce
from v2r.records.repairs import RepairRecords


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_only_what_is_new_in_the_queue_is_announced(tmp_path):
    old, changed = page("a", "needs_review"), page("b", "needs_review")
    earlier = finished_run(tmp_path, [old, changed.model_copy(update={"fingerprint": "before"})])
    with receiver() as (url, events):
        run = finished_run(tmp_path, [old, changed])
        assert announce(url, run, earlier, RepairRecords(tmp_path)) is None
    assert [item["name"] for item in events[0]["new_items"]] == ["/b"]
    assert "0 of 2 pages verified" in events[0]["text"]


def test_a_failure_is_a_note_that_keeps_the_url_to_itself(tmp_path):
    given = finished_run(tmp_path), None, RepairRecords(tmp_path)
    with receiver(status=500) as (url, _):
        assert announce(f"{url}/secret", *given) == "The webhook answered with status 500."
    note = announce(f"{url}/secret", *given)
    assert "could not be reached" in note
    assert "secret" not in note
