"""A route that only holds other routes has no page of its own, and many guards turn it away."""

from v2r.baselines.browser.brief_visit import BriefVisit
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.compare.validity import detour_of, is_login_url, standing_of
from v2r.baselines.explore.capture import Captured
from v2r.specs.evidence import Link, Scenario


async def judged_by_landing(captured: Captured, stage: Stage, child: Link | None) -> Captured:
    """Both apps must then land alike. That counts only for someone who reaches the `child`."""
    if not (child and captured.summary.problem and captured.recordings):
        return captured
    first = captured.recordings[0]
    if not all(e.checkpoints and e.checkpoints[-1].left_page for e in captured.recordings):
        return captured
    landing = first.checkpoints[-1].aspects["url"][0]
    if is_login_url(landing):
        return captured
    scenario = Scenario(url=child.url, steps=[], explored=True, persona=first.scenario.persona)
    async with visiting(stage, scenario, first.viewport, BriefVisit) as visit:
        if not await visit.advance(None) or detour_of(await standing_of(visit), visit, child.route):
            return captured
    note = (
        f"This route only holds others, such as {child.route}, and the Vue app sends it to "
        f"{landing}. It is judged by where it leads."
    )
    update = {"problem": None, "gate": None, "notes": [*captured.summary.notes, note]}
    return captured.model_copy(update={"summary": captured.summary.model_copy(update=update)})
