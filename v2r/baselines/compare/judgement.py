"""Replays a page's baseline on the other build, and gives the verdict."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.compare.clues import clues_for
from v2r.baselines.compare.comparison import Mismatch, mismatches, unstable_share
from v2r.baselines.compare.diagnosis import aligned, places_of, suspect_among
from v2r.baselines.compare.frames import Change, Compared, frames_of, matching_frames
from v2r.baselines.compare.pictures import shots_of
from v2r.baselines.explore.capture import Captured
from v2r.baselines.logins.guards import login_advice
from v2r.baselines.recording import Checkpoint, Recording, digest, shared_start
from v2r.specs.evidence import CHECKS, Difference, Frame, Shots, Sources, Verdict, circumstances
from v2r.specs.sentences import sentence

_MOSTLY = 0.5
_MOST_VISITS_FOR_CLUES = 3
_UNSTYLED = (
    "The stylesheet {} is missing, so the page was pictured without it. "
    "Its elements' tags, classes and attributes were compared instead."
)


async def replay(
    stage: Stage,
    baseline: Recording,
    stops_at: Callable[[int, Checkpoint], bool],
    earlier: Iterable[Recording] = (),
) -> Recording:
    """`earlier` are visits to the same build."""
    steps = [None, *baseline.scenario.steps]
    async with visiting(stage, baseline.scenario, baseline.viewport) as visit:
        visit.pictured = shared_start(baseline.scenario, baseline.viewport, earlier)
        for index, (step, expected) in enumerate(zip(steps, baseline.checkpoints, strict=True)):
            checkpoint = await visit.advance(step, expected.pause)
            if not checkpoint or stops_at(index, checkpoint):
                await visit.inspect()
                break
    return visit.recording


class _UnstableError(Exception):
    """The Vue app does not repeat itself well enough to be a baseline."""


@dataclass
class Trial:
    """One page, on one pair of builds."""

    vue: Stage
    react: Stage
    sources: Sources
    _unstable: dict[str, None] = field(default_factory=dict)
    _replays: list[Recording] = field(default_factory=list)
    _signatures: set[str] = field(default_factory=set)
    _visits_for_clues: int = 0

    async def verdict(self, url: str, captured: Captured) -> Verdict:
        summary, recordings = captured.summary, captured.recordings
        if summary.problem:
            advice = f" {login_advice(summary.gate, self.sources.vue)}" if summary.gate else ""
            outcome = self._unverified(summary.problem + advice, recordings[-1])
        else:
            outcome = await self._outcome(recordings)
        visits = recordings + self._replays
        errors = [
            e for each in recordings for at in each.checkpoints for e in at.thrown + at.logged
        ]
        unanswered = {request for each in recordings for request in each.unanswered}
        checkpoints = (at for each in recordings for at in each.checkpoints)
        unstyled = {url for at in checkpoints for url in at.aspects["missing stylesheets"]}
        return Verdict(
            checks=CHECKS,
            url=url,
            asks_login=bool(summary.gate),
            checkpoints=sum(len(each.checkpoints) for each in self._replays),
            scenarios=summary.scenarios,
            unstable=list(self._unstable),
            blocked=sorted({host for each in visits for host in each.blocked}),
            stubbed=sorted({request for each in visits for request in each.stubbed}),
            personas=summary.personas,
            notes=[
                *summary.notes,
                *(f"Both apps went without an answer to {each}." for each in sorted(unanswered)),
                *(_UNSTYLED.format(each) for each in sorted(unstyled)),
                *(f"The Vue app has an error of its own: {e[:200]}" for e in dict.fromkeys(errors)),
            ],
            **outcome,
        )

    async def frames(self, recordings: list[Recording], verdict: Verdict) -> list[Frame]:
        """After `verdict`: every checkpoint, so that the first difference hides no later one."""
        store = self.vue.store
        passed = self._replays[:-1] if verdict.difference else self._replays
        frames = [
            frame
            for baseline, actual in zip(recordings, passed, strict=False)
            for frame in matching_frames(store, baseline, actual)
        ]
        for baseline in recordings[len(passed) :] if verdict.difference else []:
            actual = await replay(self.react, baseline, lambda *_: False)
            found = list(frames_of(store, baseline, actual))
            if any(each.changes for each in found):
                with suppress(_UnstableError):
                    twin = await self._twin(baseline, len(baseline.checkpoints) - 1)
                    found = list(frames_of(store, baseline, actual, twin))
            frames += await self._with_clues(baseline, found)
        return frames

    async def _with_clues(self, baseline: Recording, found: list[Compared]) -> list[Frame]:
        new: dict[int, list[Change]] = {}
        for index, each in enumerate(found):
            if changes := [e for e in each.changes if e.signature not in self._signatures]:
                new[index] = changes
                self._signatures.update(e.signature for e in changes)
        clues = {}
        if new and self._visits_for_clues < _MOST_VISITS_FOR_CLUES:
            self._visits_for_clues += 1
            clues = await clues_for(self.vue, self.react, baseline, new, self.sources)
        frames = [each.frame for each in found]
        for index, changes in new.items():
            own = {e.signature: clues[e.signature] for e in changes if e.signature in clues}
            frames[index] = frames[index].model_copy(update={"clues": own})
        return frames

    async def _outcome(self, recordings: list[Recording]) -> dict[str, Any]:
        for baseline in recordings:
            try:
                if failure := await self._try(baseline):
                    return failure
            except _UnstableError as error:
                return self._unverified(str(error), baseline)
        first = recordings[0].checkpoints[0], self._replays[0].checkpoints[0]
        return {"status": "verified", "shots": self._shots(*first)}

    async def _try(self, baseline: Recording) -> dict[str, Any] | None:
        """The second capture of the Vue app is made only when there is a difference to excuse."""
        actual, found = await self._compare(baseline, None)
        if found:
            index = len(actual.checkpoints) - (not actual.stopped)
            twin = await self._twin(baseline, index)
            if self._differs_from_itself(baseline, twin):
                whole = await self._twin(baseline, len(baseline.checkpoints) - 1)
                self._differs_from_itself(baseline, whole)
                actual, found = await self._compare(baseline, whole)
        self._replays.append(actual)
        return await self._failure(baseline, actual, found) if found else None

    async def _compare(
        self, baseline: Recording, twin: Recording | None
    ) -> tuple[Recording, list[Mismatch]]:
        found: list[Mismatch] = []

        def differs(index: int, actual: Checkpoint) -> bool:
            again = twin.checkpoints[index] if twin else None
            found.extend(mismatches(self.vue.store, baseline.checkpoints[index], actual, again))
            return bool(found)

        actual = await replay(self.react, baseline, differs, self._replays)
        return actual, [Mismatch("step", actual.stopped)] if actual.stopped else found

    async def _twin(self, baseline: Recording, last: int) -> Recording:
        store = self.vue.store
        key = digest("twin", baseline.up_to(last).model_dump_json())
        if kept := store.load(key, Recording):
            return kept
        twin = await replay(self.vue, baseline, lambda index, _: index == last)
        if twin.stopped:
            where = _moment(baseline, len(twin.checkpoints))
            raise _UnstableError(
                f"The Vue app does not repeat its own behaviour {where}: {twin.stopped}."
            )
        return store.save(key, twin)

    def _differs_from_itself(self, baseline: Recording, twin: Recording) -> bool:
        differs = False
        for index, again in enumerate(twin.checkpoints):
            expected = baseline.checkpoints[index]
            if not (found := mismatches(self.vue.store, expected, again)):
                continue
            differs = True
            for each in found:
                detail = each.detail.replace("React", "a second capture")
                if not any(known.startswith(f"{each.aspect} ") for known in self._unstable):
                    self._unstable[f"{each.aspect} {_moment(baseline, index)}: {detail}"] = None
            share = unstable_share(self.vue.store, expected, again)
            if share > _MOSTLY or mismatches(self.vue.store, expected, again, again):
                raise _UnstableError(
                    f"The Vue page is mostly unstable {_moment(baseline, index)}: two captures of "
                    f"it differ in {', '.join(each.aspect for each in found)}. Build it with fixed "
                    "data: environment: {build: COMMAND}"
                )
        return differs

    async def _failure(
        self, baseline: Recording, actual: Recording, found: list[Mismatch]
    ) -> dict[str, Any]:
        index = len(actual.checkpoints) - (not actual.stopped)
        steps = baseline.scenario.steps[:index]
        region = next((each.region for each in found if each.region), None)
        suspect = None
        if not actual.stopped and not baseline.checkpoints[index].left_page:
            twin = await self._twin(baseline, index)
            on_page = next((each.on_page for each in found if each.on_page), None)
            suspect = suspect_among(aligned(twin.elements, actual.elements), on_page)
        vue_source, react_source = places_of(suspect, steps[-1] if steps else None, self.sources)
        first = found[0]
        difference = Difference(
            url=baseline.scenario.url,
            viewport=str(baseline.viewport),
            steps=steps,
            persona=baseline.scenario.persona,
            at=baseline.checkpoints[index].aspects["url"][0],
            aspect=first.aspect,
            detail=first.detail,
            also=[f"{each.aspect}: {each.detail}" for each in found[1:]],
            region=region,
            element=suspect.name if suspect else None,
            styles=suspect.styles if suspect else {},
            vue_source=vue_source,
            react_source=react_source,
            errors=[error for each in actual.checkpoints for error in each.thrown + each.logged],
        )
        shown = len(actual.checkpoints) - 1
        what = "React fails" if actual.stopped else f"Different {first.aspect}"
        return {
            "status": "needs_review",
            "reason": f"{what} {_moment(baseline, index)}: {first.detail}",
            "difference": difference,
            "shots": self._shots(baseline.checkpoints[max(shown, 0)], *actual.checkpoints[-1:]),
        }

    def _unverified(self, reason: str, baseline: Recording) -> dict[str, Any]:
        shots = self._shots(baseline.checkpoints[-1]) if baseline.checkpoints else None
        return {"status": "unverified", "reason": reason, "shots": shots}

    def _shots(self, expected: Checkpoint, actual: Checkpoint | None = None) -> Shots:
        store = self.vue.store
        if not actual:
            return Shots(vue=store.path(expected.picture))
        return shots_of(store, expected, actual, diff=True)


def _moment(recording: Recording, index: int) -> str:
    scenario = recording.scenario
    who = circumstances(scenario.persona, scenario.outcome)
    if not index:
        return f"on loading {scenario.url}{who}"
    label = "".join(each.label for each in recording.checkpoints[index : index + 1])
    return f"at step {index}{who}, “{sentence(scenario.steps[index - 1], label)}”"
