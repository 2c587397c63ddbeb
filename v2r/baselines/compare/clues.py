"""Takes a page's steps in both apps once more, to find what lies behind each difference."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from playwright.async_api import Error

from v2r.baselines.browser.brief_visit import BriefVisit
from v2r.baselines.browser.visit import STEP_DEADLINE_S, Stage, Visit, visiting
from v2r.baselines.compare.cascade import rules_behind, winners_for
from v2r.baselines.compare.diagnosis import Suspect, aligned, places_of, quoted, suspect_among
from v2r.baselines.compare.frames import Change
from v2r.baselines.compare.stacks import Stacks
from v2r.baselines.recording import Recording
from v2r.specs.evidence import Clue, Sources
from v2r.specs.scenarios import Step

_MOST_CHANGES = 30
_WITH_STACKS = ("errors", "requests")


async def clues_for(
    vue: Stage,
    react: Stage,
    baseline: Recording,
    wanted: Mapping[int, list[Change]],
    sources: Sources,
) -> dict[str, Clue]:
    """`wanted` has changes by their checkpoint's index. The clues go by signature."""
    found: dict[str, Clue] = {}
    scenario, stacks = baseline.scenario, Stacks(react)
    async with (
        visiting(vue, scenario, baseline.viewport, BriefVisit) as old,
        visiting(react, scenario, baseline.viewport, BriefVisit) as new,
    ):
        # The verdict stands without its clues.
        with suppress(Error, TimeoutError):
            if any(each.aspect in _WITH_STACKS for changes in wanted.values() for each in changes):
                await stacks.listen(new.cdp)
            for index, step in enumerate([None, *scenario.steps][: max(wanted) + 1]):
                stacks.forget()
                pause = baseline.checkpoints[index].pause
                if not all([await each.advance(step, pause) for each in (old, new)]):
                    break
                if changes := wanted.get(index):
                    moment = _Moment(old, new, step, stacks, sources)
                    found |= await asyncio.wait_for(moment.clues(changes), STEP_DEADLINE_S)
    return found


@dataclass
class _Moment:
    """Both apps, at one checkpoint."""

    vue: Visit
    react: Visit
    step: Step | None
    stacks: Stacks
    sources: Sources
    _known: dict[int, Clue] = field(default_factory=dict)

    async def clues(self, changes: list[Change]) -> dict[str, Clue]:
        await self.vue.inspect()
        await self.react.inspect()
        pairs, found = aligned(self.vue.recording.elements, self.react.recording.elements), {}
        for change in changes[:_MOST_CHANGES]:
            if change.aspect in _WITH_STACKS:
                stack = self.stacks.behind(change.detail)
                clue = (await self._about(None)).model_copy(update={"stack": stack})
            elif change.on_page:
                clue = await self._about(suspect_among(pairs, change.on_page))
            else:
                clue = await self._about(quoted(pairs, change.detail))
            found[change.signature] = clue
        return found

    async def _about(self, suspect: Suspect | None) -> Clue:
        if id(suspect) not in self._known:
            vue_source, react_source = places_of(suspect, self.step, self.sources)
            clue = Clue(vue_source=vue_source, react_source=react_source)
            self._known[id(suspect)] = await self._with_element(clue, suspect) if suspect else clue
        return self._known[id(suspect)]

    async def _with_element(self, clue: Clue, suspect: Suspect) -> Clue:
        rules = []
        if suspect.vue and suspect.react and suspect.styles:
            vue = await winners_for(self.vue.cdp, suspect.vue)
            rules = rules_behind(
                suspect.styles, vue, await winners_for(self.react.cdp, suspect.react)
            )
        facts = {"element": suspect.name, "styles": suspect.styles, "rules": rules}
        return clue.model_copy(update=facts | {"is_changed": suspect.is_changed or bool(rules)})
