"""Each way in which the API can fail ends well, with nothing lost."""

import time

import anthropic
import pytest

from tests.migrators.agent.rig import DONE, FIX, LOANS, latest, opening, task
from tests.scripted_api import KEY, Answer, call, says, scripted_api
from v2r.migrators.agent.model import claude
from v2r.migrators.agent.repair import repair
from v2r.specs.roles import STRONG_MODEL, USUAL_MODEL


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


@pytest.mark.parametrize(
    ("status", "headers"),
    [(429, {"retry-after": "1"}), (400, {"x-should-retry": "true", "retry-after-ms": "1000"})],
)
def test_the_apis_advice_on_trying_again_is_obeyed(rig, status, headers):
    times = []

    def timed(answer):
        return lambda _: times.append(time.monotonic()) or answer

    limited = Answer(status=status, headers=headers)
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


def test_a_stream_that_was_cut_short_is_charged_its_whole_grant(rig):
    rig.repair([Answer([FIX], cut_after=3, input_tokens=50_000), FIX, DONE])
    facts = rig.spans("model")[0].facts
    assert facts["input_tokens"] > 50_000 and facts["output_tokens"] > 16_000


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


def refusal(category="cyber"):
    details = {"type": "refusal", "category": category, "explanation": "It looks like an exploit."}
    return Answer([call("patch", path=LOANS, new="ruined")], "refusal", details=details)


def models(rig):
    return [each["model"] for each in rig.api.of("coder")]


def test_after_a_refusal_the_other_model_goes_on(rig):
    assert rig.repair([FIX, refusal(), call("visual_diff"), DONE]).merged
    assert models(rig) == [USUAL_MODEL, USUAL_MODEL, STRONG_MODEL, STRONG_MODEL]
    assert "Refused (cyber: It looks like an exploit.)" in "\n".join(
        rig.repairs[0].lines(full=False)
    )


@pytest.mark.parametrize(
    ("refusals", "said"),
    [
        ([refusal(), refusal("bio")], f"({STRONG_MODEL}, bio: It looks like an exploit.)"),
        ([refusal("reasoning_extraction")], f"({USUAL_MODEL}, reasoning_extraction: It looks"),
        ([Answer([FIX], "refusal")] * 2, "no reason given"),
    ],
)
def test_a_refusal_that_stands_ends_the_repair_and_its_calls_are_not_run(rig, refusals, said):
    outcome = rig.repair(refusals)
    assert (outcome.cause, len(rig.api.requests), rig.spans("tool")) == ("model", len(refusals), [])
    assert "The model refused" in outcome.ending[0] and said in outcome.ending[0]


def error(status, message, **details):
    return Answer(says(message).content, status=status, details=details or None)


@pytest.mark.parametrize(
    "failure",
    [
        error(400, "Your credit balance is too low to access the Anthropic API."),
        error(400, "anthropic-workspace-id is required for this key."),
        error(404, "model: claude-sonnet-5-6"),
        error(429, "Spent.", error_code="enforced_spend_limit_reached"),
    ],
    ids=["balance", "workspace", "model", "spend-limit"],
)
def test_an_error_of_the_account_halts_the_run_and_the_next_goes_on(rig, monkeypatch, failure):
    with rig.harness({"coder": [FIX]}) as harness:
        rig.api.rejection = lambda _: failure if len(rig.api.requests) > 1 else None
        outcomes = [repair(harness, each, rig.checks) for each in (task(), task(pages=["other"]))]
    assert len(rig.api.requests) == 2 and rig.api.workspaces == {None}
    said = failure.content[0]["text"].rstrip(".")
    assert all(each.cause == "environment" and said in each.ending[0] for each in outcomes)

    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", "wrkspc_01")
    assert rig.repair([DONE]).merged, "the edit was kept"
    assert rig.api.workspaces == {"wrkspc_01"}
    assert "+  return <h1 onClick={renew}>Your loans" in opening(rig.api.requests[0])


def test_without_screenshots_a_model_that_took_no_images_is_asked_again(rig):
    with rig.harness({}) as harness:
        rig.api.rejection = lambda e: error(400, "No images") if "[image]" in opening(e) else None
        assert "No images" in repair(harness, task(), rig.checks).ending[0]
        assert not harness.budget.halted
    assert rig.repair([FIX, DONE], {"governance": {"screenshots": False}}).merged


@pytest.mark.parametrize("change", ["screenshots", "workspace", "address"])
def test_a_repair_that_was_given_up_is_tried_again_with_other_settings(rig, monkeypatch, change):
    once = {"runtime": {"max_retries": 0}}
    for _ in range(2):
        assert "Nothing was kept" in rig.repair([DONE], once).ending[0]
    assert rig.api.requests == []
    if change == "workspace":
        monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", "wrkspc_01")
    rig.port *= change != "address"
    spec = once | {"governance": {"screenshots": change != "screenshots"}}
    assert rig.repair([FIX, DONE], spec).merged


CUT_OFF = Answer([{"type": "thinking", "thinking": "Let me see"}], "max_tokens")


def test_a_reply_that_thinks_past_its_limit_gets_a_higher_one_and_is_told(rig):
    spec = {"runtime": {"roles": {"coder": {"effort": "low", "max_tokens": 4000}}}}
    assert rig.repair([*[CUT_OFF] * 5, FIX, DONE], spec).merged
    asked = rig.api.of("coder")
    assert [each["max_tokens"] // 1000 for each in asked] == [4, 8, 16, 32, 64, 64, 64]
    assert "cut off at its limit" in latest(asked[1]) and "4,000 tokens" in str(asked[0]["system"])
    assert [each.get("output_config") for each in rig.api.requests[-2:]] == [
        {"effort": "low"},
        None,
    ]


def test_the_limit_is_raised_only_within_the_budget(rig):
    assert rig.repair([CUT_OFF, FIX, DONE], {"governance": {"budget": {"usd": 0.3}}}).merged
    assert 16_000 < rig.api.requests[1]["max_tokens"] < 30_000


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
