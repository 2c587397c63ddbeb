"""Takes a page's steps on a build that has counters in its source, and notes which of them run."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from v2r.baselines.browser.brief_visit import BriefVisit
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.recording import Recording
from v2r.specs.evidence import Coverage, Verdict
from v2r.specs.logins import ANONYMOUS

# Each counter reports at once, since a step may load another document.
_RECEIVER = """(() => {
  const { v2rReport } = window, told = new Set(), { stringify } = JSON;
  const tell = (number) => {
    const report = stringify([number, location.href]);
    if (!told.has(report)) v2rReport?.(report);
    told.add(report);
  };
  const isEmpty = (list) => !list || (list.length ?? list.size ?? Object.keys(list).length) === 0;
  Object.defineProperty(Math, 'v2rRan', { set: tell });
  Object.defineProperty(Math, 'v2rEach', {
    value: (number, list) => ((list > 0 || !isEmpty(list)) && tell(number), list),
  });
})();"""


class Counts(BaseModel):
    ran: set[int] = set()
    ran_elsewhere: set[int] = set()
    """After an explored action had led to another page, where nothing is compared."""
    problem: str | None = None
    """Why the build did not follow the steps to their end."""


@dataclass(frozen=True)
class Unmeasured:
    why: str


async def count(stage: Stage, recordings: list[Recording]) -> Counts:
    counts = Counts()
    for recording in recordings:
        is_turned_away = all(each.left_page for each in recording.checkpoints)
        if is_turned_away and recording.scenario.persona == ANONYMOUS:
            continue
        problem = await _follow(stage, recording, counts)
        counts.problem = counts.problem or problem
    return counts


async def _follow(stage: Stage, baseline: Recording, counts: Counts) -> str | None:
    reports: list[Any] = []
    async with visiting(stage, baseline.scenario, baseline.viewport, BriefVisit) as visit:
        visit.cdp.on("Runtime.bindingCalled", lambda e: reports.append(json.loads(e["payload"])))
        await visit.cdp.send("Runtime.enable")
        await visit.cdp.send("Runtime.addBinding", {"name": "v2rReport"})
        await visit.page.add_init_script(_RECEIVER)
        steps = [None, *baseline.scenario.steps]
        for step, expected in zip(steps, baseline.checkpoints, strict=False):
            actual = await visit.advance(step, expected.pause)
            if actual:
                # An answer comes after the events that precede it.
                await visit.cdp.send("Runtime.getIsolateId")
            for number, url in reports:
                is_elsewhere = expected.left_page and url == visit.page.url
                (counts.ran_elsewhere if is_elsewhere else counts.ran).add(number)
            reports.clear()
            if not actual:
                return f"stops at {baseline.scenario.url}: {visit.recording.stopped}"
            if len(actual.thrown + actual.logged) > len(expected.thrown + expected.logged):
                return f"has an error at {baseline.scenario.url} that the app lacks"
    return None


def with_coverage(
    verdict: Verdict, measured: Coverage | Unmeasured, least: float, gaps: Iterable[str] = ()
) -> Verdict:
    """Below `least`, a page that matches is unverified. `gaps` have no counters."""
    notes = [each for each in verdict.notes if not each.startswith("Coverage ")]
    if isinstance(measured, Coverage):
        notes += [f"Coverage leaves out {each}." for each in gaps]
        verdict = verdict.model_copy(update={"coverage": measured, "notes": notes})
        share = measured.share
        reason = (
            f"Only {share:.0%} of the page's functions and branches ran, and min_coverage is "
            f"{least:.0%}. Add steps (acceptance: {{scenarios: FILE}}) or explore further "
            "(acceptance: {explore: 100})."
        )
    else:
        note = f"Coverage was not measured: {measured.why}."
        verdict = verdict.model_copy(update={"notes": [*notes, note]})
        share, reason = 0, f"{note} Without it, min_coverage cannot be met."
    if verdict.status == "verified" and share < least:
        return verdict.model_copy(update={"status": "unverified", "reason": reason})
    return verdict
