"""A long run tells how far it has come, and its report can be opened meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from tests.driving import User
from tests.reports.runs import finished_run, page
from v2r.flows.migration import progress
from v2r.flows.migration.runner import Threads
from v2r.records.progress import read_progress
from v2r.records.runs import Records


def test_pages_done_and_the_time_left_show_in_the_terminal_the_report_and_the_status(
    tmp_path, monkeypatch
):
    clock, said, meanwhile = SimpleNamespace(now=0), [], {}
    monkeypatch.setenv("V2R_HOME", str(tmp_path))
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now))
    run = finished_run(tmp_path / "run", [page(f"p{n}", "pending") for n in range(10)])
    run.head = None
    Records(tmp_path).save(run)
    secrets = SimpleNamespace(take_out_of=lambda _: None)

    def compare_in_a_minute(planned):
        if planned.id == "p4":
            meanwhile.update(report=run.report.read_text(), status=User(tmp_path).run("status"))
        clock.now += 60
        next(each for each in run.pages if each.id == planned.id).status = "verified"

    with ThreadPoolExecutor(1) as pool:
        migration = SimpleNamespace(run=run, secrets=secrets, say=said.append)
        runner = progress.Reporting(Threads(pool), migration)
        runner.each("page", compare_in_a_minute, run.plan.pages)
        runner.end()
    # Six pages are left, and then a sweep that takes half as long as all ten.
    told = "Comparing: 4 of 10 pages, about 11 min left"
    assert said[:2] == ["Comparing: 1 of 10 pages", f"The report so far: {run.report}"]
    assert told in said and told in meanwhile["report"] and told in meanwhile["status"].stdout
    assert "4 of 10 pages verified" in meanwhile["report"]
    assert read_progress(run.folder) is None
