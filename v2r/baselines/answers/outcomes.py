"""Visits in which the page's requests do not simply succeed."""

import re
from collections.abc import Iterator

from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.learning import Round
from v2r.baselines.answers.requests import Asked
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.explore.capture import Captured
from v2r.baselines.export.playwright_tests import with_moments
from v2r.baselines.recording import Checkpoint, Recording
from v2r.specs.answers import Outcome
from v2r.specs.scenarios import Step

# What in a page's code shows that it has something in store for an outcome.
_SIGNS: dict[Outcome, re.Pattern[str]] = {
    "empty": re.compile(r"\.length\b(?!;)|[eE]mpty"),
    "slow": re.compile(r"loading|pending|fetching|spinn|skeleton|busy", re.IGNORECASE),
    "refusal": re.compile(r"\.(?:code|errno|errcode|success)\b"),
    "error": re.compile(r"\bcatch\b|\bfinally\b|\.t0\b|\.ok\b|\.errors?\b(?!\()"),
}
_UNTIL_IT_COMES: Step = {"wait": 2500}
_MOST_STEPS_BEFORE_A_WRITE = 12
_FAILURES = ("refusal", "error")


async def with_outcomes(
    captured: Captured, stage: Stage, seen: Round, *, has_layout: bool
) -> Captured:
    """A layout's page tries every failure, for the code that all requests pass through."""
    recordings = []
    for baseline, outcome, steps in _plans(captured, seen, has_layout=has_layout):
        scenario = baseline.scenario.model_copy(update={"steps": [], "outcome": outcome})
        async with visiting(stage, scenario, baseline.viewport) as visit:
            for step in [None, *steps]:
                if not (checkpoint := await visit.advance(step)):
                    break
                scenario.steps.extend([step] if step else [])
                # What a failure leads to, such as an error page, answers for itself.
                checkpoint.left_page = _place(checkpoint) != _place(baseline.checkpoints[0])
                if checkpoint.left_page:
                    break
        visit.recording.stopped = None  # The steps up to there stand.
        recordings += [visit.recording] if visit.recording.checkpoints else []
    scenarios = [*captured.summary.scenarios, *map(with_moments, recordings)]
    summary = captured.summary.model_copy(update={"scenarios": scenarios})
    whole = [*captured.recordings, *recordings]
    return captured.model_copy(update={"summary": summary, "recordings": whole})


def _plans(
    captured: Captured, seen: Round, *, has_layout: bool
) -> Iterator[tuple[Recording, Outcome, list[Step]]]:
    knowledge = captured.knowledge or Knowledge()
    handled = [
        outcome
        for outcome, sign in _SIGNS.items()
        if sign.search(seen.own_code) or (has_layout and outcome in _FAILURES)
    ]
    shapes = [knowledge.shapes[each] for each in seen.endpoints if each not in knowledge.shell]
    has_rows = any(each.form(name) == "list" for shape in shapes for name, each in shape.walk())
    for outcome in handled if shapes else []:
        if outcome != "empty" or has_rows:
            yield captured.recordings[0], outcome, [_UNTIL_IT_COMES] if outcome == "slow" else []
    writing = ((each, steps) for each in captured.recordings if (steps := _steps_to_write(each)))
    if shortest := min(writing, key=lambda each: len(each[1]), default=None):
        if "refusal" in handled:
            yield shortest[0], "write-refusal", shortest[1]
        if "error" in handled:
            yield shortest[0], "write-error", shortest[1]


def _steps_to_write(recording: Recording) -> list[Step]:
    """Up to the first whose write got a made-up answer."""
    names = recording.made_up.replies if recording.made_up else {}
    writes = tuple(name for name in names if Asked.named(name).is_write)
    for count, checkpoint in enumerate(recording.checkpoints[: _MOST_STEPS_BEFORE_A_WRITE + 1]):
        if count and any(line.startswith(writes) for line in checkpoint.aspects["requests"]):
            return recording.scenario.steps[:count]
    return []


def _place(checkpoint: Checkpoint) -> str:
    return checkpoint.aspects["url"][0].partition("?")[0]
