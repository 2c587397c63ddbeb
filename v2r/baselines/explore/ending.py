"""The steps that show what a visit has left behind: timers, history, memory and stored state."""

from v2r.baselines.explore.moves import name_of
from v2r.baselines.explore.own_code import Promise
from v2r.baselines.explore.view import Control
from v2r.baselines.explore.walk import Walk
from v2r.specs.scenarios import LONGEST_SKIP_MS, LONGEST_WAIT_MS, Step

_SLOW_MS = 3000
SLOW_TIMERS: Step = {"wait": _SLOW_MS}
_MOST_LONG_TIMERS = 2
_MOST_TICKS = 60
_MOST_LINKS = 2


class Ending:
    """Lasts over all the visits to one page."""

    def __init__(self) -> None:
        self._timers: set[str] = set()
        self._followed: set[str] = set()

    def begin_visit(self, walk: Walk) -> None:
        self._start, self._commits = walk.checkpoints[-1].aspects, walk.view.commits

    def cost(self, walk: Walk) -> int:
        """How much of the budget to keep for it."""
        if not walk.budget.is_ample:
            return 0
        steps = bool(walk.view.timers) + len(self._history(walk)) + self._needs_reload(walk)
        steps += len(self._for_long_timer(walk)[1]) + 2 * bool(self._way_out(walk))
        return min(steps, max(walk.budget.total // 4, 4))

    async def take(self, walk: Walk) -> None:
        is_ample = walk.budget.is_ample
        for step in self._history(walk) if is_ample else []:
            if (await walk.take(step)).left_page:
                break
        while is_ample and (long := self._for_long_timer(walk))[1]:
            self._timers.add(long[0])
            for step in long[1]:
                await walk.take(step)
        needs_reload = is_ample and self._needs_reload(walk)
        while walk.budget.left > needs_reload and (link := self._way_out(walk)):
            self._followed.add(link.address or link.kind)
            await self._follow(walk, link)
        if needs_reload:
            await walk.take({"reload": True})

    @staticmethod
    def _history(walk: Walk) -> list[Step]:
        return [{"back": True}, {"forward": True}] if walk.view.can_go_back else []

    def _needs_reload(self, walk: Walk) -> bool:
        is_guarded = walk.code.mentions("beforeunload|pagehide")
        return is_guarded or self._has_changed(walk, "url", "storage", "cookies")

    def _has_changed(self, walk: Walk, *aspects: str) -> bool:
        return any(self._start[each] != walk.checkpoints[-1].aspects[each] for each in aspects)

    def _for_long_timer(self, walk: Walk) -> tuple[str, list[Step]]:
        """The next timer that waiting has not dealt with, and the steps that do."""
        untried = (each for each in walk.view.timers if each.handler not in self._timers)
        for timer in sorted(untried, key=lambda each: each.left):
            if len(self._timers) >= _MOST_LONG_TIMERS or timer.left > LONGEST_SKIP_MS:
                break
            if timer.left > _SLOW_MS:
                # A look just before it is due shows one that fires early.
                return timer.handler, [{"skip": timer.left - _SLOW_MS / 2}, SLOW_TIMERS]
            if timer.every and walk.code.promise((timer.handler,)) is Promise.UNRUN:
                # A countdown has to run to its end.
                return timer.handler, [{"wait": min(timer.every * _MOST_TICKS, LONGEST_WAIT_MS)}]
        return "", []

    def _way_out(self, walk: Walk) -> Control | None:
        """A link of the page's own. Failing that a menu's, if the page may be remembered."""
        if len(self._followed) >= _MOST_LINKS:
            return None
        links = [each for each in walk.view.controls if each.leaves]
        fresh = [each for each in links if (each.address or each.kind) not in self._followed]
        if own := [each for each in fresh if each.in_page or walk.layout]:
            return min(own, key=lambda each: (not each.address, not each.in_page))
        is_changed = self._has_changed(walk, "text", "controls")
        is_remembered = is_changed and (walk.view.kept_alive or walk.view.commits > self._commits)
        if self._followed or not (is_remembered or walk.code.waits_to_be_left):
            return None
        # A page that breaks the way back then costs its neighbour in the menu, and not every page.
        menu = [each for each in walk.view.controls if each.address]
        here = next((index for index, each in enumerate(menu) if not each.leaves), 0)
        return next((each for each in menu[here:] + menu[:here][::-1] if each.leaves), None)

    @staticmethod
    async def _follow(walk: Walk, link: Control) -> None:
        label = name_of(link)
        # A guard may ask before it lets go.
        action = "decline" if walk.code.mentions(r"confirm\(", "beforeRouteLeave") else "click"
        effect = await walk.take({action: link.selector}, label, is_link=True)
        if effect.dialogs and not effect.left_page and action == "decline":
            await walk.take({"click": link.selector}, label, is_link=True)
