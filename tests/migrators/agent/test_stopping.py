"""Retries, steps, budgets, and going on after an interruption."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.migrators.agent.rig import (
    BADGE,
    DONE,
    FIX,
    LOANS,
    NO_OBJECTION,
    HeadingBench,
    heading,
    latest,
    opening,
    task,
)
from tests.scripted_api import Answer, call, says
from v2r.migrators.agent.repair import repair

OPUS, SONNET = "claude-opus-5-6", "claude-sonnet-5-6"


def searching():
    return (call("search_text", text=f"word {number}") for number in itertools.count())


def test_three_retries_each_get_the_new_evidence_and_the_last_the_stronger_model(rig):
    words = ["Our loans", "A", "B", "C", "D"]
    attempts = [says(heading(*pair), DONE) for pair in itertools.pairwise(words)]
    outcome = rig.repair(attempts, {"runtime": {"max_retries": 3}})
    requests = rig.api.of("coder")
    assert [each["model"] for each in requests] == [SONNET, SONNET, SONNET, OPUS]
    for request, word in zip(requests, words, strict=False):
        assert f"React has '{word}'\n</untrusted>" in opening(request)
    assert (outcome.merged, len(outcome.tried), rig.app.react) == (False, 4, rig.react)
    assert "retries are used up" in outcome.ending[0] and "Nothing was kept" in outcome.ending[0]
    assert ">D</h1>" in rig.spans("repair")[0].content["diff"]


def test_a_repair_that_was_given_up_is_paid_for_again_only_on_request(rig):
    spec = {"runtime": {"max_retries": 0}}
    first = rig.repair([DONE], spec)
    assert (rig.repair([], spec), rig.api.requests) == (first, [])
    assert rig.repair([FIX, DONE], spec, again=True).merged


def test_a_page_has_forty_steps(rig):
    outcome = rig.repair(searching())
    assert len(rig.api.requests) == 40 and "max_steps_per_page" in outcome.ending[0]
    assert "Few steps are left" in latest(rig.api.requests[35])


@pytest.mark.parametrize(
    "steps",
    [
        itertools.repeat(call("read_file", path=LOANS)),
        (call("read_file", path=f"absent-{number}") for number in itertools.count()),
        itertools.repeat(says("Let me think.")),
    ],
)
def test_going_nowhere_brings_one_prompt_to_reflect_and_then_a_stop(rig, steps):
    outcome = rig.repair(steps)
    reflections = ["repeating yourself" in latest(each) for each in rig.api.requests]
    assert reflections == [False, False, False, True]
    assert outcome.cause == "model" and "also after a prompt to reflect" in outcome.ending[0]


def test_the_same_call_on_changed_files_is_no_repetition(rig):
    words = ["Our loans", "A", "B", "C", "Your loans"]
    steps = [says(heading(*pair), call("visual_diff")) for pair in itertools.pairwise(words)]
    assert rig.repair([*steps, DONE]).merged and "repeating yourself" not in rig.sent


def test_the_same_failure_twice_brings_one_prompt_to_reflect_and_then_a_stop(rig):
    steps = [says(heading("Our loans", "A"), DONE), DONE, DONE]
    outcome = rig.repair(steps, {"runtime": {"max_retries": 9}})
    attempts = [("repeating yourself" in opening(r), r["model"]) for r in rig.api.of("coder")]
    assert attempts == [(False, SONNET), (False, SONNET), (True, OPUS)]
    assert "failed alike again" in outcome.ending[0]


def test_open_todos_bring_a_reminder(rig):
    todo = call("todo", items=[{"text": "Mend the heading"}])
    assert rig.repair([todo, DONE, FIX, DONE]).merged
    assert "to-do list has open items" in rig.answers()[1]


@pytest.mark.parametrize("budget", [{"tokens": 60_000}, {"usd": 0.2}])
def test_a_budget_holds_across_parallel_pages(rig, budget):
    [(key, limit)] = budget.items()
    spec = {"governance": {"budget": budget}}
    with rig.harness({"coder": searching()}, spec) as harness, ThreadPoolExecutor() as pool:
        tasks = [
            task(pages=[f"page-{number}"], outputs=[f"react/{number}.js"]) for number in range(4)
        ]
        outcomes = list(pool.map(lambda each: repair(harness, each, rig.checks), tasks))
    assert all(f"governance.budget.{key} " in each.ending[0] for each in outcomes)
    assert limit / 2 < sum(getattr(each, key) for each in rig.repairs) <= limit
    assert min(each["max_tokens"] for each in rig.api.requests) < 16_000


def test_a_wait_past_the_budgets_time_is_not_begun(rig):
    outcome = rig.repair([Answer(status=429, headers={"retry-after": "7200"})])
    assert outcome.cause == "spec" and "governance.budget.time" in outcome.ending[0]


def test_no_step_begins_once_the_time_is_up(rig):
    outcome = rig.repair([], {"governance": {"budget": {"time": "0.000001s"}}})
    assert "governance.budget.time" in outcome.ending[0] and rig.api.requests == []


def test_a_model_without_a_known_price_is_counted_dear_or_as_the_spec_says(rig):
    spec = {"runtime": {"max_retries": 0, "roles": {"coder": {"model": "local"}}}}
    priced = {"governance": {"prices": {"local": {"input": 1, "output": 0}}}}
    for each in (spec, spec | priced):
        rig.repair([Answer([DONE], input_tokens=10_000)], each, again=True)
    assert rig.repairs[0].usd > 0.15 and rig.repairs[1].usd == pytest.approx(0.01)


def test_a_shared_file_has_one_writer_at_a_time(rig):
    """The second repair starts while the first is under way, and is shown the first's result."""
    second = task("Fines", outputs=["react/src/Fines.jsx", BADGE])
    fines, waiting = HeadingBench(rig.checks.picture, "src/Fines.jsx"), []

    def first_step(_):
        waiting.append(threading.Thread(target=repair, args=(harness, second, fines)))
        waiting[0].start()
        waiting[0].join(0.5)
        return says(heading("New", "Due", BADGE), FIX, DONE)

    later = says(
        heading("Due", "Late", BADGE), heading("Our loans", "Your loans", second.outputs[0]), DONE
    )
    with rig.harness({"coder": [first_step, later], "validator": [NO_OBJECTION] * 2}) as harness:
        repair(harness, task(outputs=[LOANS, BADGE]), rig.checks)
        waiting[0].join()
    assert "<b>Due</b>" in opening(rig.api.of("coder")[1])
    assert b"Late" in rig.app.react["src/Badge.jsx"] and b"Your" in rig.app.react["src/Loans.jsx"]


def test_a_file_that_another_repair_holds_cannot_be_written(rig):
    spec = {"governance": {"policy": {"files": {"allow": [BADGE]}}}}
    scripts = {"coder": [heading("New", "Due", BADGE), FIX, DONE], "validator": [NO_OBJECTION]}
    with rig.harness(scripts, spec) as harness, harness.claims.holding("other", [BADGE]):
        repair(harness, task(), rig.checks)
    assert "Another repair is changing that file" in rig.answers()[0]


def test_a_repair_that_breaks_another_page_is_not_merged_or_learned(rig):
    rig.checks.objection = "It breaks the page /fines."
    outcome = rig.repair([FIX, DONE, DONE], {"runtime": {"max_retries": 1}})
    assert "It breaks the page /fines." in opening(rig.api.of("coder")[-1])
    assert (outcome.merged, rig.app.react) == (False, rig.react)
    assert rig.records.lessons(rig.source).all() == []


def test_an_interrupted_repair_resumes_from_its_last_step_and_repeats_no_call(rig):
    def interrupt(*_):
        raise KeyboardInterrupt

    rig.checks.on_command = interrupt
    with pytest.raises(KeyboardInterrupt):
        rig.repair([says(FIX, call("run_command", command="npm test"), call("visual_diff"))])
    assert rig.repairs[-1].cause == "environment"

    assert rig.repair([DONE]).merged
    patched, command, looked = rig.answers()
    assert "Changed" in patched and "v2r was stopped" in command and "No difference" in looked
    assert (len(rig.api.of("coder")), len(rig.checks.commands)) == (1, 1)


def test_a_hint_reaches_the_coder_as_trusted_advice(rig):
    rig.repair([FIX, DONE], of=task(hint="Look at the first word."))
    advice = r'<trusted source="advice from a person"'
    assert advice in opening(rig.api.requests[0]) and "Look at the first word." in rig.sent


def test_a_bug_in_one_repair_is_its_outcome_and_leaves_a_traceback(rig, monkeypatch):
    monkeypatch.setattr(rig.checks, "merge", lambda *_: 1 / 0)
    outcome = rig.repair([FIX, DONE])
    assert (outcome.cause, rig.app.react) == ("tool", rig.react)
    assert "ZeroDivisionError" in rig.spans("repair")[0].content["traceback"]
