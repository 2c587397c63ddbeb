"""Chooses what to do next on the Vue page, so that a few steps run much of its code."""

from collections import Counter
from dataclasses import dataclass, field

from v2r.baselines.explore.moves import Move, View, moves_in
from v2r.baselines.recording import Checkpoint
from v2r.specs.scenarios import Step, describe

SLOW_TIMERS: Step = {"wait": 3000}
_USUAL_TRIES = 3
_MOST_TRIES = 6
_MOST_LINKS = 2
_MOST_MINOR_MOVES = 3
_SMALLEST_BUDGET_WITH_ENDING = 8


@dataclass
class _History:
    """What is known of one kind of move."""

    in_page: bool
    found_at: int
    opener: str | None
    owner: str
    tries: int = 0
    found_code: bool = False
    changed_page: bool = False
    spent: bool = False
    steps: Counter[str] = field(default_factory=Counter)


class Explorer:
    """Lasts over all the visits to one page. A visit ends when an action leaves the page."""

    def __init__(self, budget: int, *, layout: bool) -> None:
        self._left = budget
        self._has_ending = budget >= _SMALLEST_BUDGET_WITH_ENDING
        self._layout = layout
        self._layout_share = (budget + 2) // 3
        self._minor_left = _MOST_MINOR_MOVES
        self._owners: Counter[str] = Counter()
        self._links_left = _MOST_LINKS
        self._known: dict[str, _History] = {}
        self._last: Move | None = None
        self._ending: list[Step] | None = None
        self._turn = 0
        self._has_waited = False

    def begin_visit(self) -> None:
        self._last = self._ending = None
        self._has_waited = False

    def wants_another_visit(self) -> bool:
        untried = (e for e in self._known.values() if not e.spent and not self._owners[e.owner])
        return self._left > 0 and any(each.in_page or self._layout for each in untried)

    def choose(self, view: View, checkpoints: list[Checkpoint]) -> Step | None:
        moves = moves_in(view)
        self._notice(moves)
        self._last = None
        if self._left <= 0:
            return None
        open_moves = [move for move in moves if self._is_open(move)]
        staying = [move for move in open_moves if not move.leaves]
        # A slow timer may have lifted a splash screen, or brought new controls.
        if self._has_waited and any(self._known[m.kind].found_at == self._turn for m in staying):
            self._ending = None
        self._has_waited = False
        if self._ending is None:
            ending = _ending(view, checkpoints) if self._has_ending else []
            if staying and self._left > len(ending):
                return self._make(min(staying, key=self._rank))
            self._ending = ending
        if self._ending:
            self._left -= 1
            self._has_waited = self._ending[0] == SLOW_TIMERS
            return self._ending.pop(0)
        links = [move for move in open_moves if move.leaves]
        if links and self._links_left:
            self._links_left -= 1
            return self._make(min(links, key=self._rank))
        return None

    def learn(self, *, found_code: bool, changed_page: bool, ended_visit: bool) -> None:
        if self._last:
            history = self._known[self._last.kind]
            history.found_code, history.changed_page = found_code, changed_page
            history.spent = ended_visit

    def _notice(self, moves: list[Move]) -> None:
        self._turn += 1
        opener = self._last.kind if self._last else None
        for move in moves:
            # Dialogs and menus are often attached to the body, but belong to what opened them.
            in_page = move.in_page or bool(opener and self._known[opener].in_page)
            history = _History(in_page, self._turn, opener, move.owner)
            self._known.setdefault(move.kind, history)
            # Neither earns a further visit: a link's target is compared without a click.
            if move.leaves or move.minor:
                self._known[move.kind].spent = True

    def _hides_untried(self, kind: str) -> bool:
        return any(
            each.opener == kind and not each.spent and not self._owners[each.owner]
            for each in self._known.values()
        )

    def _is_open(self, move: Move) -> bool:
        history = self._known[move.kind]
        if not (history.in_page or self._layout):
            return False
        if move.minor:
            return self._minor_left > 0 and not history.tries and not move.leaves
        if move.leaves:
            return not history.tries
        if history.spent or history.tries >= _MOST_TRIES:
            return False
        if not history.tries or history.found_code or self._hides_untried(move.kind):
            return True
        # What did nothing the first time may have needed another move before it.
        return history.tries < (_USUAL_TRIES if history.changed_page else 2)

    def _rank(self, move: Move) -> tuple[float, ...]:
        """Every widget gets a turn before any gets many. What just appeared may vanish again."""
        history = self._known[move.kind]
        if move.minor or not (history.in_page or self._layout_share > 0):
            return (4, move.minor, history.tries, -history.found_at)
        if not history.tries:
            turns = self._owners[move.owner]
            if turns < (2 if history.found_at == self._turn else 1):
                waits = not history.in_page and not history.opener
                return (0, waits, move.dismisses, -history.found_at)
            return (2 if turns < _USUAL_TRIES else 3, turns - 1, move.dismisses)
        if self._hides_untried(move.kind) and history.tries < _USUAL_TRIES:
            return (1, history.tries)
        idle = not (history.changed_page or history.found_code)
        return (2, history.tries + idle / 2 + (not history.in_page), move.dismisses)

    def _make(self, move: Move) -> Step:
        history = self._known[move.kind]
        step = min(move.steps, key=lambda each: history.steps[describe(each)])
        history.steps[describe(step)] += 1
        history.tries += 1
        self._left -= 1
        self._layout_share -= not history.in_page
        self._minor_left -= move.minor
        self._owners[move.owner] += 1
        self._last = move
        return step


def _ending(view: View, checkpoints: list[Checkpoint]) -> list[Step]:
    """Steps that show what the visit has left behind: timers, history and stored state."""
    first, last = checkpoints[0].aspects, checkpoints[-1].aspects
    steps: list[Step] = [SLOW_TIMERS] if view.waiting else []
    if view.can_go_back:
        steps += [{"back": True}, {"forward": True}]
    if any(first[aspect] != last[aspect] for aspect in ("url", "storage", "cookies")):
        steps.append({"reload": True})
    return steps
