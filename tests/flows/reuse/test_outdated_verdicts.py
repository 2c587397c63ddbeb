"""What an earlier v2r verified has not passed today's checks."""

from tests.records.stored import unpack
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.reuse.carrying import look_back
from v2r.flows.migration.units.targets import Targets
from v2r.flows.options import Options
from v2r.flows.runs import last_result
from v2r.specs.evidence import CHECKS, Survey


def test_a_rerun_of_one_page_keeps_no_verdict_of_laxer_checks(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    app = str(unpack(tmp_path).app)
    run, repository = last_result(app), read_job(app).repository
    options = Options(print, jobs=1, again=["fares"], only=True)

    def kept():
        return look_back(run, run, repository, Targets(run.plan, Survey(), {}, {}), options).kept

    page = run.pages[0]
    assert page.verdict.status == "verified"
    assert page.id not in kept()
    page.verdict = page.verdict.model_copy(update={"checks": CHECKS})
    assert page.id in kept()
