"""Chooses the next move, so that a few steps run much of the page's code."""

from v2r.baselines.explore.memory import History, Memory
from v2r.baselines.explore.moves import Move, is_tick_box
from v2r.baselines.explore.own_code import OwnCode, Promise

_USUAL_TRIES = 3
_MOST_TRIES = 6
_MOST_MINOR_MOVES = 3
_MOST_WAYS_OUT = 12
_MOST_MISSES = 3
_STEPS_FOR_A_TAB = 6
_REPEATS = 2
"""The first tier of a rank whose moves are unlikely to show anything new."""


def _is_due(history: History) -> bool:
    return not history.tries or (history.has_new_work and history.tries < _MOST_TRIES)


class Chooser:
    def __init__(self, memory: Memory, budget: int, code: OwnCode) -> None:
        self._memory = memory
        self._code = code
        self._layout_share = (budget + 2) // 3
        self._ways_out_left = _MOST_WAYS_OUT
        self._left_alone: set[str] = set()

    def keep_to_new_controls(self) -> None:
        """From now on, nothing is used again that the page has shown from its start."""
        used = (each for each in self._memory.known.values() if each.tries and not each.opener)
        self._left_alone = {each.move.owner for each in used}

    def choose(self, *, is_sparing: bool = False) -> Move | None:
        """`is_sparing`: repeats and minor moves are left out."""
        in_sight = self._memory.in_sight.values()
        waiting = {part for each in in_sight if _is_due(each) for part in each.move.parts}
        # A picker's arrow is another part of the same field.
        fields = {each.move.owner for each in in_sight if each.selector in waiting}
        free = (each for each in in_sight if not (each.selector and each.move.owner in fields))
        best = min(filter(self._is_open, free), key=self._rank, default=None)
        is_repeat = best and self._rank(best)[0] >= _REPEATS
        best = None if is_repeat and is_sparing else best
        if not best or (is_repeat and self._covers_untried()):
            best = self._way_out() or best
        return (self._rows_for(best) or best).move if best else None

    def _is_open(self, history: History) -> bool:
        memory, move, effect = self._memory, history.move, history.effect
        if history.is_spent or history.tries >= max(_MOST_TRIES, move.least_tries):
            return False
        if move.owner in self._left_alone or not memory.is_ours(history):
            return False
        if move.minor:
            return not history.tries and sum(e.move.minor for e in memory.done) < _MOST_MINOR_MOVES
        if history.has_new_work or history.prepared_by or history.is_asked_again:
            return True
        turns = memory.uses[move.owner]
        if not history.tries:
            # A library's widget has many parts. Two tell enough, once its handlers have run.
            is_new = history.found_at == memory.turn
            return turns < (_USUAL_TRIES if is_new else 2) or self._has_hope(history)
        if not move.steps:
            return False
        if history.owed or history.tries < move.least_tries:
            return True
        if self._hides_wanted(history):
            return history.tries < _USUAL_TRIES + 1
        if self._may_differ(history):
            return effect.found_code or history.tries < (_USUAL_TRIES if effect.changed_page else 2)
        # All its code has run, but a second time shows what the first has left behind.
        return move.is_authored and effect.changed_page and turns < 2

    def _rank(self, history: History) -> tuple[float, ...]:
        """Every widget gets a turn before any gets many. What just appeared may vanish again."""
        memory, move, effect = self._memory, history.move, history.effect
        has_share = history.in_page or sum(not e.in_page for e in memory.done) < self._layout_share
        if move.minor or not has_share:
            return (5, move.minor, history.tries, -history.found_at)
        promise = self._promise(history)
        if history.has_new_work or (history.is_asked_again and history.is_choice):
            return (0, False, False, -memory.turn, -promise)
        if history.prepared_by or history.is_asked_again:
            return (1, 0.25, not history.prepared_by)
        if not history.tries:
            return self._first_rank(history, promise)
        if history.owed or history.tries < move.least_tries:
            # The first tabs must not use up the budget before the last has been seen.
            is_late = len(memory.done) - history.used_at >= _STEPS_FOR_A_TAB
            return (-1,) if is_late and move.control and move.control.is_tab else (1, 0)
        if self._hides_wanted(history) and history.tries < _USUAL_TRIES:
            return (1, history.tries)
        idle = not (effect.changed_page or effect.found_code)
        tier = _REPEATS if promise else 4
        return (tier, history.tries + idle / 2 + (not history.in_page), move.dismisses)

    def _first_rank(self, history: History, promise: Promise) -> tuple[float, ...]:
        memory, move = self._memory, history.move
        turns = memory.uses[move.owner]
        is_fresh = bool(history.opener) and history.found_at == memory.turn
        if (turns < 2 and is_fresh) or (not turns and promise):
            waits = not history.in_page and not history.opener
            is_late = move.dismisses or move.narrows or move.turns_the_step
            is_choice = is_fresh and history.is_choice
            return (0, waits, is_late, -history.found_at, -promise, not is_choice)
        if not turns and move.is_authored and not move.dismisses:
            return (1, 0.5)
        # A pager has a handler for its size, and another for its numbers.
        is_choice = history.is_choice and not history.opener
        if is_choice and promise is Promise.UNRUN and memory.misses[move.owner] < 2:
            return (1, 0.75)
        return (_REPEATS if turns < _USUAL_TRIES else 3, turns - 1, move.dismisses)

    def _promise(self, history: History) -> Promise:
        control = history.move.control
        if not control:
            return Promise.UNRUN if history.move.parts else Promise.UNKNOWN
        if history.opener and (history.answers_opener or history.is_popup):
            return self._promise(history.opener)
        # A listener that a directive or a hook has added is nowhere in a template.
        if not control.handlers and control.authored:
            return Promise.UNKNOWN
        return self._code.promise(control.handlers)

    def _has_hope(self, history: History) -> bool:
        """A widget has many parts, and any of them may be the one for an unused handler."""
        move = history.move
        most = _MOST_MISSES * (3 if self._code.has_uncalled(move.handlers) else 1)
        return bool(self._promise(history)) and self._memory.misses[move.owner] < most

    def _may_differ(self, history: History) -> bool:
        """Whether a repeat could reach what the earlier tries have not."""
        if not self._has_hope(history):
            return False
        # What did nothing the first time may have needed another move before it.
        is_open_ended = self._promise(history) is Promise.UNKNOWN or not history.effect.changed_page
        return history.has_other_way or is_open_ended or self._memory.decides(history, history)

    def _hides_wanted(self, history: History) -> bool:
        memory = self._memory
        return any(
            self._is_hidden_and_wanted(each)
            for each in memory.known.values()
            if each.opener is history or (each.hidden_by is history and memory.is_untried(each))
        )

    def _is_hidden_and_wanted(self, history: History) -> bool:
        move = history.move
        if self._memory.in_sight.get(move.kind) is history:
            return False
        if history.answers_opener and move.dismisses and not self._promise(history):
            return False
        if history.is_spent or history.tries != 1:
            return self._memory.is_untried(history)
        if history.owed or move.least_tries > 1:
            return True
        may_repeat = move.steps and not (move.minor or history.answers_opener or history.is_popup)
        return bool(may_repeat) and self._may_differ(history)

    def _rows_for(self, button: History) -> History | None:
        """An action on the ticked rows does nothing while there are none."""
        if not button.prepared_by:
            return None
        boxes = [
            each
            for each in self._memory.in_sight.values()
            if each.move.kind.startswith("click") and each.move.control
            if is_tick_box(each.move.control) and each.tries < _MOST_TRIES
            if self._code.prepares(each.move.handlers, button.move.handlers)
        ]
        return None if any(each.move.has_chosen for each in boxes) else next(iter(boxes), None)

    def _covers_untried(self) -> bool:
        memory = self._memory
        untried = filter(memory.is_untried, memory.known.values())
        return any(not e.opener and e.move.kind not in memory.in_sight for e in untried)

    def _way_out(self) -> History | None:
        """A dialog that has been dealt with may still cover the page."""
        in_sight = self._memory.in_sight.values()
        is_covered = not any(each.in_page and not each.opener for each in in_sight)
        exits = [e for e in in_sight if e.move.dismisses and e.opener and not e.is_spent]
        if not (is_covered and exits and self._ways_out_left):
            return None
        self._ways_out_left -= 1
        return min(exits, key=lambda each: (each.move.minor, each.tries))
