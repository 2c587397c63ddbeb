"""`v2r evolve` with a scripted model. evals/evolve does the same over real migrations."""

import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from evals.evolve.apps import one_page_app
from tests.driving import write
from tests.reports.runs import finished_run
from tests.scripted_api import call, says, scripted_api
from v2r.cli import app
from v2r.flows.evaluation import suites
from v2r.flows.evaluation.evolution import experiments
from v2r.migrators.agent.context.guidance import BUILT_IN, load_guidance
from v2r.migrators.agent.trace import Trace
from v2r.records.repairs import RepairRecords
from v2r.records.runs import Records
from v2r.reports.review.decisions import decide, state_of
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Verdict
from v2r.specs.scores import Trial

SUITE = """\
trials: 2
guidance: guidance
tasks:
  - {name: slots, repo: app}
  - {name: secret-task, repo: app, held_out: true}
"""


@pytest.fixture
def team(tmp_path, monkeypatch):
    """`slots` passes if the guidance says "Mend", and the held-out task unless it says "Break"."""
    one_page_app(tmp_path / "app", "<template><p /></template>")
    write(tmp_path, {"v2r-suite.yaml": SUITE})
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    on_record = []

    def run_trial(ready, *_):
        guidance = repr(load_guidance(ready.job.spec.runtime.guidance))
        on_record.append([each.outcome for each in experiments(tmp_path)])
        passes = "Break it" not in guidance if ready.task.held_out else "Mend it" in guidance
        return Trial(failures=[] if passes else ["It differs."])

    monkeypatch.setattr(suites, "run_trial", run_trial)
    return SimpleNamespace(folder=tmp_path, guidance=tmp_path / "guidance", on_record=on_record)


def evolve(*arguments, env=None):
    result = CliRunner().invoke(
        app, ["evolve", *arguments, "--json"], env=env, catch_exceptions=False
    )
    return result.exit_code, json.loads(result.stdout)


def proposal(text, path="lessons/slots.md", mends="slots"):
    return call("propose", why="Slots fail most.", mends=[mends], path=path, text=text)


def test_a_change_that_helps_is_kept_and_others_are_reverted(team):
    texts = ["Mend it. Break it.", "Try harder.", "Mend it."]
    with scripted_api({"other": map(proposal, texts)}) as api:
        harms, idle = (evolve("--propose", env=api.environment) for _ in range(2))
        assert not [*team.guidance.iterdir()]
        helps = evolve("--propose", env=api.environment)
    assert (harms[0], idle[0], helps[0]) == (1, 1, 0)
    assert harms[1]["reasons"] == ["secret-task: passed 2 of 2 trials, and now 0 of 2"]
    assert idle[1]["reasons"] == ["slots: was to be mended, and passed 0 of 2 trials"]
    assert (team.guidance / "lessons/slots.md").read_text() == "Mend it.\n"
    assert [each.outcome for each in experiments(team.folder)] == ["reverted", "reverted", "kept"]
    assert "+Mend it. Break it." in (team.folder / "v2r-evolution/0001/change.diff").read_text()
    assert team.on_record[:8] == [[]] * 4 + [["unfinished"]] * 4, "the prediction comes first"
    assert "secret-task" not in json.dumps(api.requests)
    assert "reverted: lessons/slots.md" in json.dumps(api.requests[-1])
    assert helps[1]["proposal_usd"] > 0


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (proposal("trials: 1", "../v2r-suite.yaml"), "never graders"),
        (proposal("Mend it.", "lessons/../../spec.md"), "never graders"),
        (proposal("Mend it.", "skills/slots/SKILL.md"), "does not begin with a description"),
        (proposal(None, "prompts/coder.md"), "cannot be removed"),
        (proposal("Mend it.", mends="secret-task"), "no failing task"),
        (says("I would rather not."), "proposed no whole change"),
    ],
)
def test_a_proposal_that_is_no_guidance_changes_nothing(team, answer, said):
    with scripted_api({"other": [answer]}) as api, pytest.raises(V2RError, match=said):
        evolve("--propose", "--trials", "1", env=api.environment)
    assert (team.folder / "v2r-suite.yaml").read_text() == SUITE
    assert not [*team.guidance.iterdir()]


def diff(path, text):
    return f"--- /dev/null\n+++ b/{path}\n@@ -0,0 +1 @@\n+{text}\n"


def test_a_person_can_supply_a_change_to_a_built_in_prompt(team):
    prompt = (BUILT_IN / "prompts/coder.md").read_text()
    first, second, *_ = prompt.split("\n")
    text = "--- a/prompts/coder.md\n+++ b/prompts/coder.md\n@@ -1,2 +1,3 @@\n"
    text += f" {first}\n+Mend it.\n {second}\n"
    write(team.folder, {"mine.diff": "\ufeff" + text.replace("\n", "\r\n")})
    status, record = evolve("--change", "mine.diff", "--mends", "secret-task")
    assert record["reasons"] == ["secret-task: passed every trial without the change"]
    status, record = evolve("--change", "mine.diff", "--mends", "slots")
    assert (status, record["outcome"]) == (0, "kept")
    assert (team.guidance / "prompts/coder.md").read_text() == prompt.replace(
        "\n", "\nMend it.\n", 1
    )
    assert (BUILT_IN / "prompts/coder.md").read_text() == prompt


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (diff("../spec.yaml", "acceptance: {}"), "never graders|does not apply"),
        (diff("lessons/a.md", "Mend it.") + diff("lessons/b.md", "More."), "may touch one"),
        ("Please make it better.", "does not apply"),
    ],
)
def test_a_persons_diff_is_checked_before_any_trial(team, text, said):
    write(team.folder, {"mine.diff": text})
    with pytest.raises(V2RError, match=said):
        evolve("--change", "mine.diff", "--mends", "slots")
    assert team.on_record == []


def test_causes_are_ranked_by_pages_and_then_by_cost(team):
    home = team.folder / "home"
    run, records = finished_run(home), Records(home)
    run.pages[1].verdict = Verdict(status="verified", url="/#/help")
    records.save(run)
    decide(run, records, [state_of(run.pages[1])], "rejected", "A reviewer", "The chart is empty")
    top = Trace(RepairRecords(home).spans(run.id), "src/Cart.vue")
    with top.child("repair", "src/Cart.vue", pages=["cart"], merged=False) as repair:
        repair.event("model", "a model", {}, usd=0.25, tokens=9)
        repair.fail("model", "Its retries are used up.")

    causes = evolve()[1]["causes"]
    assert [(e["cause"], e["symptom"], len(e["pages"]), e["usd"]) for e in causes] == [
        ("compiler", "vue-internals", 2, 0),
        ("model", "text", 1, 0.25),
        ("verifier", "rejected by a person", 1, 0),
    ]
    assert causes[2]["decisions"] == ["rejected: The chart is empty"]
