"""What goes into a prompt, and how large it may grow."""

import json
import re

import pytest

from tests.driving import write
from tests.migrators.agent.rig import DONE, FIX, LOANS, opening, task
from tests.scripted_api import Answer, call, says
from v2r.migrators.agent.checks import Ran
from v2r.migrators.agent.context.guidance import load_guidance
from v2r.migrators.agent.context.pieces import Piece
from v2r.specs.errors import V2RError

SUMMARY = call(
    "finish", decisions=["Keep the tag"], progress=["Word mended"], open_questions=["The badge?"]
)


def test_two_units_share_a_cached_prefix_with_the_repositorys_instructions(rig):
    rig.instructions = Piece("AGENTS.md", "Use single quotes.")
    prefixes = []
    for name in ("Loans", "Fines"):
        rig.repair([DONE], {"runtime": {"max_retries": 0}}, of=task(name))
        [request] = rig.api.requests
        prefixes.append([request["tools"], request["system"], request["messages"][0]["content"][0]])
    _, system, instructions = prefixes[0]
    assert prefixes[0] == prefixes[1] and "Use single quotes." in instructions["text"]
    assert all("cache_control" in each for each in (system[-1], instructions, request))


def test_each_piece_is_sent_and_recorded_with_its_source_and_version(rig):
    rig.repair([FIX, DONE])
    for role in rig.spans("role"):
        sent = re.findall(
            r'trusted source="(.*?)" version="(\w+)"', opening(rig.api.of(role.name)[0])
        )
        assert sent == [(each["source"], each["version"]) for each in role.content["context"]]
    assert [source for source, _ in sent] == ["task", "evidence", "the change", "src/Loans.vue"]


def test_skills_are_listed_and_loaded_on_demand_and_users_add_their_own(rig, tmp_path):
    skill = "\ufeff---\r\ndescription: Our headings.\r\n---\r\nSay Your, never Our.\r\n"
    files = {
        "skills/标题/SKILL.md": skill,
        "prompts/coder.md": "Be brief.",
        "lessons/a.md": "Mind words.",
    }
    spec = {"runtime": {"guidance": write(tmp_path / "our guidance", files)}}
    rig.repair([call("load_skill", name="标题"), FIX, DONE], spec)
    first = rig.api.requests[0]
    system = first["system"][0]["text"]
    assert system.startswith("Be brief.") and "Mind words." in opening(first)
    assert "- 标题: Our headings." in system and "- kept-as-vue: " in system
    assert "Say Your" not in str(first) and "Say Your, never Our." in rig.answers()[0]
    assert rig.repairs[-1].skills == ["标题"]
    assert rig.repairs[-1].versions["skills"] != load_guidance().versions["skills"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"skills/a/SKILL.md": "No front matter"}, "does not begin with a description"),
        ({"prompts/codr.md": "Hi"}, "replaces no prompt"),
        ({"prompts/coder.md": " "}, "is empty"),
        ({"lessons/a.md": "a" * 20_000}, "larger than 12,000 bytes"),
        ({}, "is no folder"),
    ],
)
def test_bad_guidance_is_refused_with_its_file(tmp_path, files, message):
    with pytest.raises(V2RError, match=message):
        load_guidance(write(tmp_path / "guidance", files))


@pytest.mark.parametrize(
    "ending", [{"input_tokens": 81_000}, {"stop_reason": "model_context_window_exceeded"}]
)
def test_a_long_conversation_goes_on_from_a_summary(rig, ending):
    todo = call("todo", items=[{"text": "Check the badge", "status": "done"}])
    long = Answer([call("read_file", path=LOANS)], **ending)
    assert rig.repair([says(FIX, todo), long, DONE], summariser=[SUMMARY]).merged
    assert "Check the badge" in opening(rig.api.of("summariser")[0])
    after = rig.api.of("coder")[-1]
    assert len(after["messages"]) == 1
    for kept in (
        "Keep the tag",
        "Word mended",
        "The badge?",
        "Check the badge",
        '"goal"',
        "+  return",
    ):
        assert kept in opening(after)
    assert [each.name for each in rig.spans("intervention")] == ["compaction"]


def test_a_conversation_under_the_mark_is_left_alone(rig):
    assert rig.repair([Answer([FIX], input_tokens=79_000), DONE]).merged
    assert len(rig.api.of("coder")[-1]["messages"]) == 3


def test_no_request_passes_the_limit_however_much_one_turn_reads(rig):
    rig.checks.on_command = lambda *_: Ran("汉字" * 9000, True)
    flood = says(*(call("run_command", command=f"cat {number}") for number in range(45)))
    assert rig.repair([flood, FIX, DONE], summariser=[SUMMARY]).merged
    sizes = [len(json.dumps(each, ensure_ascii=False).encode()) for each in rig.api.requests]
    assert max(sizes) < 120_000, "even at a token for each byte"


def test_a_context_that_cannot_be_made_to_fit_is_never_sent(rig, tmp_path):
    skill = f"---\ndescription: {'word ' * 2000}\n---\nText"
    folder = write(tmp_path / "guidance", {f"skills/{n}/SKILL.md": skill for n in range(30)})
    outcome = rig.repair([], {"runtime": {"guidance": folder}})
    assert (outcome.cause, rig.api.requests) == ("context", [])
