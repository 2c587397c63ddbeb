"""What a page's moves have done: which was tried, and which shows, hides or prepares which."""

from collections import Counter
from dataclasses import dataclass, field, replace

from v2r.baselines.explore.moves import Move, settles
from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.values import file_names
from v2r.baselines.explore.walk import Effect
from v2r.specs.scenarios import Step, describe


@dataclass
class History:
    """What is known of one kind of move."""

    move: Move
    in_page: bool
    found_at: int
    opener: "History | None"
    tries: int = 0
    used_at: int = 0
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
    works: int = 0
    """How often it has been used for new work."""
    hidden_by: "History | None" = None
    """The toggle that has put it out of sight."""
    prepared_by: "History | None" = None
    """The choice that has just been made, on which a branch of its code depends."""
    is_asked_again: bool = False
    """Another of its values is wanted."""
    has_had_entry: bool = False

    @property
    def selector(self) -> str | None:
        return self.move.control.selector if self.move.control else None

    @property
    def is_button(self) -> bool:
        move = self.move
        is_clicked = move.kind.startswith("click") and move.handlers and not move.dismisses
        return bool(is_clicked and move.control and move.control.tag == "button")

    @property
    def is_choice(self) -> bool:
        return bool(self.move.control and settles(self.move.control))

    @property
    def has_other_way(self) -> bool:
        return any(not self.steps[describe(each)] for each in self.move.steps)

    @property
    def widget(self) -> "History":
        """The field whose list it stands in, or itself."""
        opener = self.opener
        return opener.widget if opener and opener.move.owner == self.move.owner else self


class Memory:
    """Lasts over all the visits to one page."""

    def __init__(self, code: OwnCode, *, layout: bool) -> None:
        self.known: dict[str, History] = {}
        self.in_sight: dict[str, History] = {}
        self.uses: Counter[str] = Counter()
        """By owner."""
        self.misses: Counter[str] = Counter()
        """By owner, the steps since it last led to new code."""
        self.done: list[History] = []
        self.turn = 0
        self._code = code
        self._layout = layout
        self._last: History | None = None

    def begin_visit(self) -> None:
        self._last, self.in_sight = None, {}

    def notice(self, moves: list[Move]) -> bool:
        """Whether any is new."""
        self.turn += 1
        known, before = len(self.known), self.in_sight
        self.in_sight = {move.kind: self._history_of(move) for move in moves if not move.leaves}
        if self._last and self._last.move.control:
            self._note_effects(self._last, before)
        self._last = None
        return len(self.known) > known

    def step_for(self, move: Move) -> Step:
        history, control = self.in_sight[move.kind], move.control
        owed, history.owed = history.owed, None
        if control and owed == "upload":
            return {owed: [control.selector, file_names("", move.label + control.hint)[0]]}
        if control and owed:
            return {owed: control.selector}
        return min(move.steps, key=lambda each: history.steps[describe(each)])

    def entry_before(self, move: Move) -> Move | None:
        """Enter in an empty field shows nothing of what it does with a text."""
        control, history = move.control, self.in_sight[move.kind]
        if not (control and control.is_empty and move.kind.startswith("Enter ")):
            return None
        entry = self.in_sight.get(f"fill {control.kind}")
        if not entry or history.has_had_entry:
            return None
        history.has_had_entry = True
        return entry.move

    def begin(self, kind: str, step: Step) -> None:
        """Until `learn` says otherwise, the move has ended the visit."""
        history = self._last = self.in_sight[kind]
        self.done.append(history)
        self.uses[history.move.owner] += 1
        history.steps[describe(step)] += 1
        history.tries += 1
        history.used_at = len(self.done)
        history.works += history.has_new_work or bool(history.prepared_by)
        history.is_spent, history.has_new_work, history.is_asked_again = True, False, False

    def learn(self, effect: Effect) -> None:
        assert self._last
        history, owner = self._last, self._last.move.owner
        history.effect, history.is_spent = effect, effect.left_page
        self.misses[owner] = 0 if effect.found_code else self.misses[owner] + 1
        choice, history.prepared_by = history.prepared_by, None
        if choice and effect.found_code and self.decides(choice, history):
            choice.widget.is_asked_again = True
        if history.tries == history.move.least_tries == 1 and history.move.kind.startswith("click"):
            kinds = {dialog.partition(":")[0] for dialog in effect.dialogs}
            if kinds & {"confirm", "prompt"}:
                history.owed, history.is_spent = "decline", False
            elif "file chooser" in kinds:
                history.owed = "upload"

    def note_filled(self, selectors: list[str]) -> None:
        """A form's step has given these fields their first try."""
        for history in self.in_sight.values():
            move = history.move
            is_entry = move.kind.startswith(("fill ", "select ", "upload ", "click "))
            if is_entry and history.selector in selectors:
                history.steps[describe(move.steps[0])] += 1
                history.tries += 1
                self.uses[move.owner] += 1

    def decides(self, choice: History, button: History) -> bool:
        return self._code.decides(choice.widget.move.handlers, button.move.handlers)

    def is_ours(self, history: History) -> bool:
        return history.in_page or self._layout

    def is_untried(self, history: History) -> bool:
        move = history.move
        return self.is_ours(history) and not (
            move.minor or history.is_spent or self.uses[move.owner]
        )

    def has_untried(self, *, from_the_start: bool) -> bool:
        """`from_the_start`: among the moves that a fresh load would show."""
        untried = filter(self.is_untried, self.known.values())
        return any(not (from_the_start and each.opener) for each in untried)

    def untried_fields(self) -> set[str]:
        fields = (e for e in self.in_sight.values() if e.move.kind.startswith("fill "))
        return {each.selector or "" for each in fields if not each.tries}

    def labels(self) -> tuple[set[str], list[str]]:
        """Of the controls that were used, and of those that were not."""
        used = {each.move.label for each in self.known.values() if self.uses[each.move.owner]}
        return used, [e.move.label for e in self.known.values() if self.is_untried(e)]

    def _history_of(self, move: Move) -> History:
        opener, control = self._last, move.control
        is_stray = control and not (move.in_page or control.handlers)
        if is_stray and (standing := self.in_sight.get(move.kind)):
            opener = standing.opener
        source = opener.move.control if is_stray and opener else None
        # One box asks every question. What its buttons do depends on who has opened it.
        is_answer = source and control and control.tag == "button"
        if opener and source and (source.tag == "input" or opener.is_popup):
            # A picker's popup is a part of it, though it is drawn elsewhere.
            move, is_answer = replace(move, owner=opener.move.owner), False
        elif opener and is_answer:
            answer = "no" if move.dismisses else move.owner
            move = replace(move, owner=f"{answer} after {opener.move.kind} {opener.works}")
        key = f"{move.kind} {move.owner}"
        # Dialogs and menus are often attached to the body, but belong to what opened them.
        in_page = move.in_page or bool(opener and opener.in_page)
        history = self.known.setdefault(key, History(move, in_page, self.turn, opener))
        history.move, history.answers_opener = move, bool(is_answer)
        history.is_popup = bool(opener and is_stray and move.owner == opener.move.owner)
        if move.kind not in self.in_sight:
            history.has_new_work = self._is_shown_anew(history)
        return history

    def _is_shown_anew(self, history: History) -> bool:
        move, first, last = history.move, history.opener, self._last
        if not (first and last and last.move.control) or last.is_popup or last.opener is first:
            return False
        is_new = last.move.kind not in history.shown_by
        history.shown_by.add(last.move.kind)
        sends = bool(move.parts) or history.is_button
        is_other = last is not first and last.move.owner != move.owner
        return is_new and sends and is_other and not last.move.dismisses

    def _note_effects(self, last: History, before: dict[str, History]) -> None:
        shown = [each for kind, each in self.in_sight.items() if kind not in before]
        gone = before.keys() - self.in_sight.keys()
        if len(gone) > len(shown) and last.move.kind in self.in_sight:
            for kind in gone:
                before[kind].hidden_by = last
        if popup := [each for each in shown if each.move.owner == last.move.owner]:
            # A list is opened again for the sake of another option.
            for each in popup:
                each.is_asked_again = each.is_choice and each.tries > 0 and each.has_other_way
        elif last.effect.changed_page and not last.is_button:
            for each in self.in_sight.values():
                if each.is_button and each.tries and self.decides(last, each):
                    each.prepared_by = last
