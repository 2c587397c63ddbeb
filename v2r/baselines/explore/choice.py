"""Chooses the next move, so that a few steps run much of the page's code."""

from collections import Counter
from dataclasses import dataclass, field, replace

from v2r.baselines.explore.moves import Move, settles
from v2r.baselines.explore.own_code import OwnCode, Promise
from v2r.baselines.explore.values import file_names
from v2r.baselines.explore.walk import Effect
from v2r.specs.scenarios import Step, describe

_USUAL_TRIES = 3
_MOST_TRIES = 6
_MOST_MINOR_MOVES = 3
_MOST_WAYS_OUT = 6


@dataclass
class _History:
    """What is known of one kind of move."""

    move: Move
    in_page: bool
    found_at: int
    opener: "_History | None"
    tries: int = 0
    effect: Effect = field(default_factory=Effect)
    is_spent: bool = False
    steps: Counter[str] = field(default_factory=Counter)
    owed: str | None = None
    """An action that the first click has shown to be possible."""
    answers_opener: bool = False
    is_popup: bool = False
    shown_by: set[str] = field(default_factory=set)
    """The kinds of the moves that have brought it into sight."""
    has_new_work: bool = False
    """Another has just done so, as Edit brings back the dialog of Add."""


def _is_due(history: _History) -> bool:
    return not history.tries or (history.has_new_work and history.tries < _MOST_TRIES)


def _selector(history: _History) -> str | None:
    return history.move.control.selector if history.move.control else None


class Chooser:
    """Lasts over all the visits to one page."""

    def __init__(self, budget: int, code: OwnCode, *, layout: bool) -> None:
        self._code = code
        self._layout = layout
        self._layout_share = (budget + 2) // 3
        self._minor_left = _MOST_MINOR_MOVES
        self._ways_out_left = _MOST_WAYS_OUT
        self._owners: Counter[str] = Counter()
        self._known: dict[str, _History] = {}
        self._in_sight: dict[str, _History] = {}
        self._last: _History | None = None
        self._turn = 0

    def begin_visit(self) -> None:
        self._last, self._in_sight = None, {}

    def notice(self, moves: list[Move]) -> bool:
        """Whether any is new."""
        self._turn += 1
        known = len(self._known)
        self._in_sight = {move.kind: self._history_of(move) for move in moves if not move.leaves}
        self._last = None
        return len(self._known) > known

    def choose(self) -> Move | None:
        in_sight = self._in_sight.values()
        waiting = {part for each in in_sight if _is_due(each) for part in each.move.parts}
        # A picker's arrow is another part of the same field.
        fields = {e.move.owner for e in in_sight if _selector(e) in waiting}
        free = (e for e in in_sight if not (_selector(e) and e.move.owner in fields))
        best = min(filter(self._is_open, free), key=self._rank, default=None) or self._way_out()
        return best.move if best else None

    def step_for(self, move: Move) -> Step:
        history, control = self._in_sight[move.kind], move.control
        owed, history.owed = history.owed, None
        if control and owed == "upload":
            return {owed: [control.selector, file_names("", move.label + control.hint)[0]]}
        if control and owed:
            return {owed: control.selector}
        return min(move.steps, key=lambda each: history.steps[describe(each)])

    def begin(self, kind: str, step: Step) -> None:
        """Until `learn` says otherwise, the move has ended the visit."""
        history = self._last = self._in_sight[kind]
        history.steps[describe(step)] += 1
        history.tries += 1
        history.is_spent, history.has_new_work = True, False
        self._layout_share -= not history.in_page
        self._minor_left -= history.move.minor
        self._owners[history.move.owner] += 1

    def learn(self, effect: Effect) -> None:
        assert self._last
        history = self._last
        history.effect, history.is_spent = effect, effect.left_page
        if history.tries == history.move.least_tries == 1 and history.move.kind.startswith("click"):
            kinds = {dialog.partition(":")[0] for dialog in effect.dialogs}
            if kinds & {"confirm", "prompt"}:
                history.owed, history.is_spent = "decline", False
            elif "file chooser" in kinds:
                history.owed = "upload"

    def note_filled(self, selectors: list[str]) -> None:
        """A form's step has given these fields their first try."""
        for history in self._in_sight.values():
            move = history.move
            is_entry = move.kind.startswith(("fill ", "select ", "upload ", "click "))
            if is_entry and move.control and move.control.selector in selectors:
                history.steps[describe(move.steps[0])] += 1
                history.tries += 1
                self._owners[move.owner] += 1

    def has_untried(self, *, from_the_start: bool) -> bool:
        """`from_the_start`: among the moves that a fresh load would show."""
        untried = filter(self._is_untried, self._known.values())
        return any(not (from_the_start and each.opener) for each in untried)

    def labels(self) -> tuple[set[str], list[str]]:
        """Of the controls that were used, and of those that were not."""
        used = {each.move.label for each in self._known.values() if self._owners[each.move.owner]}
        return used, [e.move.label for e in self._known.values() if self._is_untried(e)]

    def _history_of(self, move: Move) -> _History:
        opener, control = self._last, move.control
        is_stray = control and not (move.in_page or control.handlers)
        if is_stray and (standing := self._in_sight.get(move.kind)):
            opener = standing.opener
        source = opener.move.control if is_stray and opener else None
        # One box asks every question. What its buttons do depends on who has opened it.
        is_answer = source and control and control.tag == "button"
        if opener and source and (source.tag == "input" or opener.is_popup):
            # A picker's popup is a part of it, though it is drawn elsewhere.
            move, is_answer = replace(move, owner=opener.move.owner), False
        elif opener and is_answer:
            move = replace(move, owner=f"{move.owner} after {opener.move.kind}")
        key = f"{move.kind} {move.owner}"
        # Dialogs and menus are often attached to the body, but belong to what opened them.
        in_page = move.in_page or bool(opener and opener.in_page)
        history = self._known.setdefault(key, _History(move, in_page, self._turn, opener))
        history.move, history.answers_opener = move, bool(is_answer)
        history.is_popup = bool(opener and is_stray and move.owner == opener.move.owner)
        if move.kind not in self._in_sight:
            history.has_new_work = self._is_shown_anew(history)
        return history

    def _is_shown_anew(self, history: _History) -> bool:
        move, first, last = history.move, history.opener, self._last
        if not (first and last and last.move.control) or last.is_popup or last.opener is first:
            return False
        is_new = last.move.kind not in history.shown_by
        history.shown_by.add(last.move.kind)
        is_button = move.control and move.control.tag == "button" and move.control.handlers
        sends = bool(move.parts or (is_button and not move.dismisses))
        is_other = last is not first and last.move.owner != move.owner
        return is_new and sends and is_other and not last.move.dismisses

    def _promise(self, history: _History) -> Promise:
        control = history.move.control
        if not control:
            return Promise.UNRUN if history.move.parts else Promise.UNKNOWN
        if history.opener and (history.answers_opener or history.is_popup):
            return self._promise(history.opener)
        # A listener that a directive or a hook has added is nowhere in a template.
        if not control.handlers and control.authored:
            return Promise.UNKNOWN
        return self._code.promise(control.handlers)

    def _is_untried(self, history: _History) -> bool:
        move = history.move
        is_ours = history.in_page or self._layout
        return is_ours and not (move.minor or history.is_spent or self._owners[move.owner])

    def _is_hidden_and_wanted(self, history: _History) -> bool:
        if self._in_sight.get(history.move.kind) is history:
            return False
        if history.is_spent or history.tries != 1:
            return self._is_untried(history)
        move = history.move
        may_repeat = move.steps and not (move.minor or history.answers_opener or history.is_popup)
        return bool(history.owed or move.least_tries > 1 or (may_repeat and self._promise(history)))

    def _hides_wanted(self, history: _History) -> bool:
        hidden = (each for each in self._known.values() if each.opener is history)
        return any(map(self._is_hidden_and_wanted, hidden))

    def _is_open(self, history: _History) -> bool:
        move, effect = history.move, history.effect
        is_ours = history.in_page or self._layout
        if history.is_spent or history.tries >= _MOST_TRIES or not is_ours:
            return False
        if move.minor:
            return self._minor_left > 0 and not history.tries
        if history.has_new_work:
            return True
        if not history.tries:
            # A library's widget has many parts. Two tell enough, once its handlers have run.
            is_early = self._owners[move.owner] < 2 or self._is_new(history)
            return is_early or bool(self._promise(history))
        if not move.steps:
            return False
        if history.owed or history.tries < move.least_tries:
            return True
        if self._hides_wanted(history):
            return history.tries < _USUAL_TRIES + 1
        if self._promise(history):
            # What did nothing the first time may have needed another move before it.
            return effect.found_code or history.tries < (_USUAL_TRIES if effect.changed_page else 2)
        # All its code has run, but a second time shows what the first has left behind.
        return move.is_authored and effect.changed_page and self._owners[move.owner] < 2

    def _is_new(self, history: _History) -> bool:
        return history.found_at == self._turn and self._owners[history.move.owner] < _USUAL_TRIES

    def _rank(self, history: _History) -> tuple[float, ...]:
        """Every widget gets a turn before any gets many. What just appeared may vanish again."""
        move, effect, promise = history.move, history.effect, self._promise(history)
        if move.minor or not (history.in_page or self._layout_share > 0):
            return (5, move.minor, history.tries, -history.found_at)
        if history.has_new_work:
            return (0, False, False, -self._turn, -promise)
        if not history.tries:
            turns = self._owners[move.owner]
            is_fresh = history.opener and history.found_at == self._turn
            if (turns < 2 and is_fresh) or (not turns and promise):
                waits = not history.in_page and not history.opener
                is_late = move.dismisses or move.narrows
                is_choice = bool(is_fresh and move.control and settles(move.control))
                return (0, waits, is_late, -history.found_at, -promise, not is_choice)
            if not turns and move.is_authored and not move.dismisses:
                return (1, 0.5)
            return (2 if turns < _USUAL_TRIES else 3, turns - 1, move.dismisses)
        if history.owed or history.tries < move.least_tries:
            return (1, 0)
        if self._hides_wanted(history) and history.tries < _USUAL_TRIES:
            return (1, history.tries)
        idle = not (effect.changed_page or effect.found_code)
        tier = 2 if promise else 4
        return (tier, history.tries + idle / 2 + (not history.in_page), move.dismisses)

    def _way_out(self) -> _History | None:
        """A dialog that has been dealt with may still cover the page."""
        in_sight = self._in_sight.values()
        is_covered = not any(each.in_page and not each.opener for each in in_sight)
        exits = [e for e in in_sight if e.move.dismisses and e.opener and not e.is_spent]
        if not (is_covered and exits and self._ways_out_left):
            return None
        self._ways_out_left -= 1
        return min(exits, key=lambda each: (each.move.minor, each.tries))
