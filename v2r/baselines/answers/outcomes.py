"""Visits in which the page's requests do not simply succeed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import get_args

from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.requests import Asked, nearest
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.explore.capture import Captured
from v2r.baselines.export.playwright_tests import with_moments
from v2r.baselines.recording import Checkpoint, Provisions, Recording
from v2r.specs.answers import Outcome
from v2r.specs.scenarios import Step

_UNTIL_IT_COMES: Step = {"wait": 2500}
_MOST_STEPS_BEFORE = 12
_ACTIONS_FOR_A_VISIT = 6
_FAILURES: list[Outcome] = ["error", "refusal"]
_FOR_WRITES: dict[Outcome, Outcome] = {
    "error": "write-error",
    "refusal": "write-refusal",
    "slow": "slow",
}


@dataclass(frozen=True)
class Asking:
    """A checkpoint at which the page itself first asks some endpoints for made-up answers."""

    recording: Recording
    index: int
    requests: list[Asked]

    @property
    def steps(self) -> list[Step]:
        return self.recording.scenario.steps[: self.index]


def askings_in(captured: Captured) -> Iterator[Asking]:
    seen = {*(captured.knowledge or Knowledge()).shell}
    for recording in sorted(captured.recordings, key=lambda each: not each.scenario.explored):
        if not recording.made_up or recording.scenario.outcome:
            continue
        given = {name: Asked.named(name) for name in recording.made_up.replies}
        for index, at in enumerate(recording.checkpoints):
            lines = [f"{each} " for each in at.aspects["requests"]]
            sent = (given[name] for name in given if any(e.startswith(f"{name} ") for e in lines))
            # What the next page reads is its own affair.
            own = (each for each in sent if not at.left_page or (index and each.is_write))
            if new := [each for each in own if not nearest(each.endpoint, seen)]:
                seen.update(each.endpoint for each in new)
                yield Asking(recording, index, new)


async def with_outcomes(
    captured: Captured, stage: Stage, budget: int, *, has_layout: bool
) -> Captured:
    """A layout's page tries every failure, for the code that all requests pass through."""
    knowledge = captured.knowledge or Knowledge()
    askings = [each for each in askings_in(captured) if each.index <= _MOST_STEPS_BEFORE]
    provided = [_outcomes(each, knowledge, has_layout=has_layout) for each in askings]
    at_load = {number for number, each in enumerate(askings) if not each.index}
    chosen = choose_outcomes(provided, at_load, max(budget // _ACTIONS_FOR_A_VISIT, 2))
    visits = [await _visit(stage, askings[number], outcome) for number, outcome in chosen]
    recordings = [e for e in visits if len(e.checkpoints) > e.scenario.outcome_from]
    scenarios = [*captured.summary.scenarios, *map(with_moments, recordings)]
    summary = captured.summary.model_copy(update={"scenarios": scenarios})
    whole = [*captured.recordings, *recordings]
    return captured.model_copy(update={"summary": summary, "recordings": whole})


def choose_outcomes(
    provided: list[Provisions], at_load: set[int], most_later: int
) -> list[tuple[int, Outcome]]:
    """All that the load provides for. Then each later request gets one before any gets two."""
    tried: defaultdict[Outcome, set[str]] = defaultdict(set)

    def in_turns(numbers: list[int]) -> Iterator[tuple[int, Outcome]]:
        for number in numbers * len(get_args(Outcome)):
            # Every action reloads the list, and its spinner need be seen only once.
            new = (each for each, code in provided[number].items() if {*code} - tried[each])
            if outcome := next(new, None):
                tried[outcome].update(provided[number][outcome])
                yield number, outcome

    later = [each for each in range(len(provided)) if each not in at_load]
    return [*in_turns(sorted(at_load)), *islice(in_turns(later), most_later)]


def _outcomes(asking: Asking, knowledge: Knowledge, *, has_layout: bool) -> Provisions:
    checkpoints = asking.recording.checkpoints
    # A slow timer may stand between the load and the first look at the code.
    moments = checkpoints[asking.index : asking.index + 1] if asking.index else checkpoints[:2]
    provided = next((each.provides_for for each in moments if each.provides_for), {})
    outcomes = dict(provided)
    for each in _FAILURES if has_layout else []:
        outcomes[each] = [*provided.get(each, []), "the code that all requests pass through"]
    writes = [each for each in asking.requests if each.is_write]
    if writes and (asking.index or writes == asking.requests):
        return {_FOR_WRITES[each]: outcomes[each] for each in outcomes if each in _FOR_WRITES}
    known = filter(None, (nearest(each.endpoint, knowledge.shapes) for each in asking.requests))
    parts = (part for key in known for part in knowledge.shapes[key].walk())
    has_rows = any(each.form(name) == "list" for name, each in parts)
    return {each: outcomes[each] for each in outcomes if each != "empty" or has_rows}


async def _visit(stage: Stage, asking: Asking, outcome: Outcome) -> Recording:
    usual = asking.recording
    changes: dict[str, object] = {"steps": [], "outcome": outcome, "outcome_from": asking.index}
    scenario = usual.scenario.model_copy(update=changes)
    steps = asking.steps + [_UNTIL_IT_COMES] * (outcome == "slow")
    async with visiting(stage, scenario, usual.viewport) as visit:
        visit.pictured = usual.checkpoints[: asking.index]
        for index, step in enumerate([None, *steps]):
            if not (checkpoint := await visit.advance(step)):
                break
            scenario.steps.extend([step] if step else [])
            # What a failure leads to, such as an error page, answers for itself.
            checkpoint.left_page = _place(checkpoint) != _place(usual.checkpoints[0])
            if index <= asking.index:
                checkpoint.label = usual.checkpoints[index].label
            if checkpoint.left_page and index >= asking.index:
                break
    visit.recording.stopped = None  # The steps up to there stand.
    return visit.recording


def _place(checkpoint: Checkpoint) -> str:
    return checkpoint.aspects["url"][0].partition("?")[0]
