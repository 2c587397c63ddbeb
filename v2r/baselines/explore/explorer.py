"""Explores one page of the Vue app, for one visitor, over as many visits as it takes."""

from contextlib import suppress

from v2r.baselines.explore.choice import Chooser
from v2r.baselines.explore.displays import Displays
from v2r.baselines.explore.ending import SLOW_TIMERS, Ending
from v2r.baselines.explore.forms import Filling, names_in, sender_of
from v2r.baselines.explore.memory import Memory
from v2r.baselines.explore.moves import Move, moves_in, name_of, narrows
from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.view import Control, Form
from v2r.baselines.explore.walk import Budget, Effect, EndOfVisitError, Walk
from v2r.specs.evidence import Exploration
from v2r.specs.scenarios import Step

# A visit costs as much as several steps.
_WORTH_A_VISIT = 3


class Explorer:
    def __init__(self, budget: int, code: OwnCode, displays: Displays, *, layout: bool) -> None:
        self.budget = Budget(budget)
        self.memory = Memory(code, layout=layout)
        self._chooser = Chooser(self.memory, budget, code)
        self._displays = displays
        self._ending = Ending()
        self._forms: list[frozenset[str]] = []
        self._provoked: set[str] = set()

    async def wander(self, walk: Walk) -> bool:
        """Act until there is nothing left to do. True if another visit would find more."""
        used = self.budget.used
        try:
            await self._wander(walk)
        except EndOfVisitError:
            return self.budget.left > 0 and self.memory.has_untried(from_the_start=False)
        is_worth_it = self.budget.used > used and self.budget.left >= _WORTH_A_VISIT
        return is_worth_it and self.memory.has_untried(from_the_start=True)

    async def look_around(self, walk: Walk) -> None:
        """In a visit with other data, whose controls may be new."""
        with suppress(EndOfVisitError):
            await walk.begin()
            self.memory.begin_visit()
            self._chooser.keep_to_new_controls()
            self._notice(walk)
            while self.budget.left and (move := self._chooser.choose(is_sparing=True)):
                await self._use(walk, move)

    async def _wander(self, walk: Walk) -> None:
        await walk.begin()
        self.memory.begin_visit()
        is_ample = self.budget.is_ample
        if is_ample:
            await self._displays.show_new(walk)
        self._ending.begin_visit(walk)
        self._notice(walk)
        await self._use_controls(walk)
        while is_ample and walk.view.timers and self.budget.left:
            await walk.take(SLOW_TIMERS)
            # A slow timer may have lifted a splash screen, or brought new controls.
            if not (self._notice(walk) and await self._use_controls(walk)):
                break
        if is_ample:
            await self._displays.show_new(walk)
        await self._ending.take(walk)
        if is_ample:
            await self._displays.reload_for_code(walk)

    def _notice(self, walk: Walk) -> bool:
        whole = filter(self._is_whole, walk.view.forms)
        forms = [_move_for(each, self._kind_of(each), walk.view.controls) for each in whole]
        return self.memory.notice(forms + moves_in(walk.view, walk.code))

    def _kind_of(self, form: Form) -> str:
        """A form stays the same while a popup covers some of its fields."""
        names = names_in(form)
        if not any(names <= each for each in self._forms):
            self._forms.append(names)
        return f"form {next(index for index, each in enumerate(self._forms) if names <= each)}"

    def _is_whole(self, form: Form) -> bool:
        """A lone field with no button is a control like any other."""
        texts = [each for each in form.fields if each.kind == "text"]
        has_gaps = any(not each.is_filled for each in form.fields) or len(texts) > 2
        return self.budget.is_ample and has_gaps and bool(form.buttons or form.fields[1:])

    async def _use_controls(self, walk: Walk) -> bool:
        """Whether any was used."""
        used = self.budget.used
        while move := self._chooser.choose(is_sparing=self.budget.left <= self.budget.reserved):
            if self.budget.left <= self._ending.cost(walk):
                self.budget.ran_out = True
                break
            await self._use(walk, move)
        return self.budget.used > used

    async def _use(self, walk: Walk, move: Move) -> None:
        if entry := self.memory.entry_before(move):
            await self._make(walk, entry.kind, entry.steps[0], entry.label)
        elif move.steps:
            await self._make(walk, move.kind, self.memory.step_for(move), move.label)
        else:
            await self._complete_form(walk, move)

    async def _make(self, walk: Walk, kind: str, step: Step, label: str) -> Effect:
        self.memory.begin(kind, step)
        effect = await walk.take(step, label)
        self.memory.learn(effect)
        self._notice(walk)
        return effect

    async def _complete_form(self, walk: Walk, move: Move) -> None:
        async def use(control: Control, step: Step) -> Effect:
            self._notice(walk)
            return await self._make(walk, f"click {control.kind}", step, name_of(control))

        form = next(each for each in walk.view.forms if self._kind_of(each) == move.kind)
        memory = self.memory
        filling = Filling(walk, names_in(form), use, memory.note_filled, memory.untried_fields())
        if move.kind not in self._provoked:
            # That may bring up a message, or close the form. Either is dealt with first.
            self._provoked.add(move.kind)
            await filling.provoke()
            return
        self.memory.begin(move.kind, {})
        self.memory.learn(Effect())
        await filling.complete()
        self._notice(walk)


def _move_for(form: Form, kind: str, controls: list[Control]) -> Move:
    """It has no steps of its own: they depend on what the form says to each."""
    label = ", ".join(each.label for each in form.fields[:3] if each.label)
    sender = sender_of(form, controls)
    return Move(
        kind=kind,
        steps=[],
        label=f"the form {label}".strip(),
        owner=kind,
        in_page=form.in_page,
        narrows=bool(sender and narrows(sender)),
        parts=frozenset(each.selector for each in (*form.fields, sender) if each),
    )


def summary_of(explorers: list[Explorer]) -> Exploration | None:
    """A control is unused if no visitor has used it at any size."""
    if not explorers:
        return None
    labels = [each.memory.labels() for each in explorers]
    others = [{e for used, _ in labels if used is not own for e in used} for own, _ in labels]
    unused = (
        label
        for (_, untried), elsewhere in zip(labels, others, strict=True)
        for label in untried
        if label not in elsewhere
    )
    return Exploration(
        actions=sum(each.budget.used for each in explorers),
        unused=list(dict.fromkeys(unused)),
        budget_ran_out=any(each.budget.ran_out for each in explorers),
    )
