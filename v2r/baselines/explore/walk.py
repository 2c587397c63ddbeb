"""One explored visit: takes a step, sees what it did, and finds the way back to the page."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from v2r.baselines.browser.visit import Visit
from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.provisions import provisions_in
from v2r.baselines.explore.view import View
from v2r.baselines.recording import Checkpoint
from v2r.specs.evidence import Link
from v2r.specs.scenarios import Step

_SHOWN = ("text", "controls", "accessibility", "storage")


class EndOfVisitError(Exception):
    """A step has failed, there is no way back to the page, or the budget is spent."""


@dataclass
class Budget:
    total: int
    used: int = 0
    ran_out: bool = False
    reserved: int = 0
    """For visits with other data. Only what has never been tried may draw on it."""

    @property
    def left(self) -> int:
        return self.total - self.used

    @property
    def is_ample(self) -> bool:
        """A small one goes to the controls alone."""
        return self.total >= 8


@dataclass(frozen=True)
class Effect:
    found_code: bool = False
    changed_page: bool = False
    left_page: bool = False
    dialogs: tuple[str, ...] = ()


class Walk:
    view: View

    def __init__(
        self,
        visit: Visit,
        advance: Callable[[Visit, Step, str], Awaitable[bool]],
        budget: Budget,
        code: OwnCode,
        *,
        layout: bool,
    ) -> None:
        self.budget = budget
        self.code = code
        self.layout = layout
        self.viewport = visit.recording.viewport
        self.checkpoints = visit.recording.checkpoints
        self.links: list[Link] = []
        """The pages that steps have led to."""
        self.is_at_page = True
        self._visit = visit
        self._advance = advance

    async def begin(self) -> None:
        await self._look()
        self._home = self.view.route
        self.checkpoints[-1].provides_for = provisions_in(self.code.just_ran)

    async def take(
        self, step: Step, label: str = "", *, is_free: bool = False, is_link: bool = False
    ) -> Effect:
        """After it the page is in sight again. Whoever left by a link comes back by one."""
        before = self.checkpoints[-1]
        after = await self._step(step, label, is_free=is_free)
        effect = Effect(
            found_code=await self.code.read(self._visit),
            changed_page=any(before.aspects[each] != after.aspects[each] for each in _SHOWN),
            left_page=after.left_page,
            dialogs=tuple(after.aspects["dialogs"]),
        )
        after.provides_for = provisions_in(self.code.just_ran)
        if after.left_page:
            if self.view.route:
                self.links.append(Link(url=after.aspects["url"][0], route=self.view.route))
            await self._come_back(before, after, step, prefers_link=is_link)
        return effect

    async def _look(self) -> None:
        self.view = View(**await self._visit.ask("controls", self.layout))

    async def _step(self, step: Step, label: str, *, is_free: bool = False) -> Checkpoint:
        if not is_free:
            if self.budget.left <= 0:
                self.budget.ran_out = True
                raise EndOfVisitError
            self.budget.used += 1
        self.is_at_page = False
        if not await self._advance(self._visit, step, label):
            self._visit.recording.stopped = None  # The steps up to here stand.
            raise EndOfVisitError
        await self._look()
        self.is_at_page = self.view.route == self._home
        self.checkpoints[-1].left_page = not self.is_at_page
        return self.checkpoints[-1]

    async def _come_back(
        self, before: Checkpoint, after: Checkpoint, left_by: Step, *, prefers_link: bool
    ) -> None:
        home = before.aspects["url"][0]
        ways: list[tuple[Step, str]] = []
        if "back" in left_by or self.view.can_go_back:
            ways.append(({"forward" if "back" in left_by else "back": True}, ""))
        if link := next((each for each in self.view.controls if each.address == home), None):
            ways.insert(0 if prefers_link else 1, ({"click": link.selector}, link.label))
        # After a logout the page would only show that it has no data.
        has_lost_login = _stored(before) - _stored(after)
        if has_lost_login or not ways or (await self._step(*ways[0])).left_page:
            raise EndOfVisitError
        await self.code.read(self._visit)


def _stored(checkpoint: Checkpoint) -> set[str]:
    entries = checkpoint.aspects["cookies"] + checkpoint.aspects["storage"]
    return {name for name, _, value in (each.partition("=") for each in entries) if value}
