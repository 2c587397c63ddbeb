"""Each way in which the API can fail ends well, with nothing lost."""

import time

import anthropic
import pytest

from tests.migrators.agent.rig import DONE, FIX, LOANS, task
from tests.scripted_api import KEY, Answer, call, scripted_api
from v2r.migrators.agent.model import claude
from v2r.migrators.agent.repair import repair


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(claude, "_FIRST_PAUSE", 0.001)


def raw_patch(text):
    return {"type": "tool_use", "name": "patch", "input": text}


def test_a_refused_key_halts_every_repair_after_one_request(rig):
    with rig.harness({}, ANTHROPIC_API_KEY="wrong-key") as harness:
        outcomes = [repair(harness, task(pages=[page]), rig.checks) for page in ("a", "b")]
    assert len(rig.api.requests) == 1
    for outcome in outcomes:
        assert outcome.cause == "environment" and "Check ANTHROPIC_API_KEY" in outcome.ending[0]


@pytest.mark.parametrize("failures", [[Answer(status=401)], [Answer(status=529)] * 5])
def test_the_next_run_goes_on_where_the_api_failed(rig, failures):
    outcome = rig.repair([FIX, *failures])
    assert outcome.cause == "environment" and "The next run goes on" in outcome.ending[0]
    assert rig.app.react == rig.react
    assert rig.repair([DONE]).merged


def test_a_refused_request_loses_no_edit_and_is_not_sent_again(rig):
    assert "The next run goes on" in rig.repair([FIX, Answer(status=400)]).ending[0]
    assert rig.repair([DONE]).merged
    assert len(rig.api.of("coder")[0]["messages"]) == 1


def test_retry_after_is_obeyed(rig):
    times = []

    def timed(answer):
        return lambda _: times.append(time.monotonic()) or answer

    limited = Answer(status=429, headers={"retry-after": "1"})
    assert rig.repair([timed(limited), timed(FIX), DONE]).merged
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize(
    "fault",
    [
        Answer(status=529),
        *(Answer([call("patch", path=LOANS, new="ruined")], cut_after=n) for n in (0, 3, 6)),
        Answer([FIX], cut_after=3, headers={"content-length": "99999"}),
        Answer([raw_patch('{"path": nonsense}')]),
    ],
)
def test_after_a_broken_reply_the_same_request_is_sent_again(rig, fault):
    assert rig.repair([fault, FIX, DONE]).merged
    assert rig.api.requests[0] == rig.api.requests[1]
    assert [each.name for each in rig.spans("intervention")] == ["retry"]


def test_a_stream_that_was_cut_short_is_paid_for(rig):
    rig.repair([Answer([FIX], cut_after=3, input_tokens=50_000), FIX, DONE])
    assert rig.spans("model")[0].facts["input_tokens"] > 50_000


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        (
            Answer([raw_patch(f'{{"path": "{LOANS}", "new": "ruined", "old": "Ou')], "max_tokens"),
            "cut off",
        ),
        (Answer([call("patch", path=LOANS, new="ruined")], "max_tokens"), "cut off"),
        (Answer([raw_patch(f'{{"path": "{LOANS}", "new": "ruined"')]), "not a whole JSON object"),
        (Answer([raw_patch('["a list"]')]), "not a whole JSON object"),
        (Answer([call("patch", path=LOANS, new="ruined")], "schema_enforcement_failed"), "not run"),
        (Answer([call("patch", path=7)]), "The arguments are not valid"),
    ],
)
def test_a_call_that_is_cut_off_or_malformed_is_never_run(rig, reply, answer):
    assert rig.repair([reply, FIX, DONE]).merged
    assert answer in rig.answers()[0]


@pytest.mark.parametrize("reason", ["end_turn", "pause_turn", "max_tokens"])
def test_an_empty_reply_does_not_spoil_the_conversation(rig, reason):
    assert rig.repair([Answer([{"type": "text", "text": ""}], reason), FIX, DONE]).merged


def test_a_refusal_ends_the_repair_and_its_calls_are_not_run(rig):
    outcome = rig.repair([Answer([FIX], "refusal")])
    assert (outcome.cause, len(rig.api.requests), rig.spans("tool")) == ("model", 1, [])
    assert "The model refused" in outcome.ending[0]


USER = {"role": "user", "content": "Hi"}
ASKING = {"role": "assistant", "content": [FIX | {"id": "a"}]}
THINKING = {"type": "thinking", "thinking": "edited", "signature": "signed original"}


@pytest.mark.parametrize(
    ("request_", "fault"),
    [
        ({"messages": [USER, {"role": "assistant", "content": "Sure"}]}, "the last message"),
        ({"messages": [USER, ASKING, USER]}, "one tool_result for each"),
        ({"messages": [{"role": "user", "content": " "}]}, "text must not be empty"),
        ({"messages": [USER, {"role": "assistant", "content": [THINKING]}, USER]}, "was changed"),
        ({"tool_choice": {"type": "any"}}, "no forced tool use"),
        ({"extra_body": {"temperature": 0}}, "extra inputs"),
        ({"tools": [{"name": "a b", "input_schema": {"type": "object"}}]}, "no valid name"),
        ({"tools": [{"name": "a", "input_schema": {"type": "object", "oneOf": []}}]}, "combinator"),
    ],
)
def test_the_scripted_api_refuses_what_the_real_one_would(request_, fault):
    with scripted_api({}) as api, pytest.raises(anthropic.BadRequestError, match=fault):
        client = anthropic.Anthropic(api_key=KEY, base_url=api.environment["ANTHROPIC_BASE_URL"])
        client.messages.create(**{"model": "m", "max_tokens": 9, "messages": [USER]} | request_)


def test_the_scripted_api_refuses_a_change_to_an_earlier_turn():
    with scripted_api({"other": [FIX]}) as api:
        client = anthropic.Anthropic(api_key=KEY, base_url=api.environment["ANTHROPIC_BASE_URL"])
        with client.messages.stream(model="m", max_tokens=99, messages=[USER]) as stream:
            [asked] = stream.get_final_message().content
        result = {"type": "tool_result", "tool_use_id": asked.id}
        turns = [
            {"role": "assistant", "content": [FIX | {"id": asked.id}]},
            USER | {"content": [result]},
        ]
        with pytest.raises(anthropic.BadRequestError, match="an earlier turn was changed"):
            client.messages.create(
                model="m", max_tokens=9, messages=[USER | {"content": "Ho"}, *turns]
            )
