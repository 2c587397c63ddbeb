"""The task, and who sees and does what."""

from tests.migrators.agent.rig import (
    BADGE,
    DONE,
    FIX,
    LOANS,
    NO_OBJECTION,
    heading,
    opening,
    task,
    tool_names,
)
from tests.scripted_api import call, says

OPUS, SONNET = "claude-opus-5-6", "claude-sonnet-5-6"
NO_RETRY = {"runtime": {"max_retries": 0}}


def test_the_coder_gets_the_task_the_evidence_the_files_and_the_pictures(rig):
    outcome = rig.repair([FIX, DONE])
    assert (outcome.merged, outcome.tried) == (True, [f"Attempt 1 by {SONNET}: verified"])
    assert b"Your loans" in rig.checks.merged[0]["src/Loans.jsx"]
    shown = opening(rig.api.requests[0])
    for key in (
        "goal",
        "inputs",
        "outputs",
        "constraints",
        "acceptance",
        "risk",
        "evidence_required",
    ):
        assert f'"{key}":' in shown
    assert "React has 'Our loans'" in shown
    assert '@click="renew"' in shown and "onClick={renew}" in shown
    assert shown.count("[image]") == 3


def test_the_planner_finds_the_files_where_nothing_points_to_one(rig):
    plan = call("finish", diagnosis="A typo.", files=[LOANS, "react/package.json"])
    outcome = rig.repair([FIX, DONE], of=task(outputs=[]), planner=[FIX, plan])
    assert outcome.merged
    assert rig.api.of("planner")[0]["model"] == OPUS
    assert not tool_names(rig.api.of("planner")[0]) & {"patch", "run_command", "dev_server"}
    assert "Denied: tool patch" in rig.answers("planner")[0]
    shown = opening(rig.api.of("coder")[0])
    assert "A typo." in shown and LOANS in shown and "package.json" not in shown


def test_a_file_that_the_coder_asks_for_is_its_own_once_the_planner_agrees(rig):
    badge = call("patch", path=BADGE, old="New", new="Due")
    asks = call("finish", summary="It is in the badge.", needs=[BADGE])
    plan = call("finish", diagnosis="So it is.", files=[BADGE])
    assert rig.repair([badge, asks, says(badge, FIX), DONE], planner=[plan]).merged
    assert rig.repairs[-1].denials == [f"write {BADGE}"]
    assert b"Due" in rig.checks.merged[0]["src/Badge.jsx"]


def test_the_validator_sees_the_change_but_none_of_the_coders_words(rig):
    thought = {"type": "thinking", "thinking": "private thought"}
    rig.repair([says(thought, "private remark", FIX), call("finish", summary="private summary")])
    [request] = rig.api.of("validator")
    assert "+  return <h1 onClick={renew}>Your loans</h1>;" in opening(request)
    assert "[image]" in opening(request)
    assert "private" not in str(request)
    assert rig.api.of("coder")[1]["messages"][1]["content"][0]["thinking"] == "private thought"


def test_the_validator_can_reject_what_the_gates_pass(rig):
    rejection = call("finish", explanation="It is hard-coded.", reject=True)
    outcome = rig.repair([FIX, DONE], NO_RETRY, validator=[rejection])
    assert (outcome.merged, rig.checks.merged) == (False, [])
    assert "The validator rejected it: It is hard-coded." in outcome.tried[0]


def test_the_validator_cannot_pass_and_its_reading_goes_to_the_next_attempt(rig):
    passing = call("finish", explanation="Fine.", reject=False, verified=True)
    reading = call("finish", explanation="The first word is still wrong.", reject=False)
    coder = [heading("Our loans", "My loans"), DONE, heading("My loans", "Her loans"), DONE]
    outcome = rig.repair(coder, {"runtime": {"max_retries": 1}}, validator=[passing, reading])
    assert not outcome.merged
    assert "verified: Extra inputs are not permitted" in rig.answers("validator")[0]
    assert "The first word is still wrong." in opening(rig.api.of("coder")[-1])


def test_each_role_has_the_model_and_the_tools_that_the_spec_gives_it(rig):
    roles = {
        "coder": {"model": "claude-haiku-4-5", "tools": ["patch"]},
        "validator": {"model": OPUS, "tools": ["screenshot"]},
    }
    rig.repair([FIX, DONE], {"runtime": {"roles": roles}})
    assert [(each["model"], tool_names(each)) for each in rig.api.requests[1:]] == [
        ("claude-haiku-4-5", {"patch", "finish"}),
        (OPUS, {"screenshot", "finish"}),
    ]


def test_a_sub_agent_reads_in_a_fresh_context_and_returns_only_its_conclusion(rig):
    question = call("delegate", question="What does the badge say?")
    steps = [says(call("read_file", path=BADGE), FIX), call("finish", conclusion="It says New.")]
    assert rig.repair([question, FIX, DONE], sub_agent=steps, validator=[NO_OBJECTION]).merged
    first = rig.api.of("sub-agent")[0]
    assert "What does the badge say?" in opening(first) and "loans" not in opening(first)
    assert not tool_names(first) & {"patch", "delegate", "run_command"}
    assert "Denied" in rig.answers("sub-agent")[1]
    assert "It says New." in rig.answers()[0]
    assert "<b>New</b>" not in str(rig.api.of("coder"))
    parents = {span.id: span.name for span in rig.repairs[-1].spans}
    assert [parents[s.parent] for s in rig.spans("role") if s.name == "sub-agent"] == ["delegate"]
