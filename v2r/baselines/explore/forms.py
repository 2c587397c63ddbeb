"""Fills a whole form validly and sends it."""

import re
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from v2r.baselines.explore.ending import SLOW_TIMERS
from v2r.baselines.explore.moves import (
    dismisses,
    is_option,
    is_tick_box,
    name_of,
    narrows,
    turns_the_step,
)
from v2r.baselines.explore.rules import rules_of
from v2r.baselines.explore.values import file_names, valid_values
from v2r.baselines.explore.view import Control, Field, Form
from v2r.baselines.explore.walk import Effect, Walk
from v2r.specs.scenarios import Step

_SENDS = re.compile(
    r"submit|save|send|next|continue|confirm|finish|done|create|update|apply|search|sign|log ?in"
    r"|join|\bok\b|提\s?交|保\s?存|确\s?[定认]|下一步|完\s?成|搜\s?索|查\s?询|登\s?[录陆]|注\s?册",
    re.I,
)
_GOES_BACK = re.compile(r"\bback\b|\bprev|delete|remove|上一步|返\s?回|删\s?除", re.I)
_BRANCH = re.compile(r"\bif\b|\?|&&|\|\|")
_ATTEMPTS = 2
_MOST_PICKS = 3
_MOST_PICKERS = 4


def names_in(form: Form) -> frozenset[str]:
    """They tell forms apart: a wizard's next step is another form, in the same place."""
    return frozenset(each.model or each.hint for each in form.fields)


def sender_of(form: Form, controls: list[Control]) -> Control | None:
    def likelihood(button: Control) -> tuple[bool, ...]:
        return bool(_SENDS.search(button.label)), "primary" in button.hint, button.submits

    clickable = (each for each in controls if each.clickable or "click" in each.events)
    buttons = (each for each in clickable if each.kind in form.buttons and not dismisses(each))
    return max((e for e in buttons if not _GOES_BACK.search(e.label)), key=likelihood, default=None)


@dataclass
class Filling:
    """One form, from empty to sent. `use` takes a step on a control, so that it counts as tried."""

    walk: Walk
    names: frozenset[str]
    use: Callable[[Control, Step], Awaitable[Effect]]
    filled: Callable[[list[str]], None]
    """Is told the selectors of the fields."""
    untried: Collection[str]
    """The selectors of the fields that nothing has been typed into, though they may be filled."""

    async def provoke(self) -> None:
        """Sent as it is, a form shows its refusals, and so which fields it cannot do without."""
        form = self._form
        button = form and sender_of(form, self.walk.view.controls)
        if not (form and button) or narrows(button) or self._may_wait:
            return
        has_checks = _BRANCH.search(self.walk.code.reached_by(*button.handlers))
        if has_checks or any(self._can_refuse(e) and not e.is_filled for e in form.fields):
            await self._send()

    async def complete(self) -> None:
        for attempt in range(_ATTEMPTS):
            if not (form := self._form) or (attempt and not any(e.complaint for e in form.fields)):
                return
            await self._fill(form, attempt)
            await self._pick_all()
            if self._may_wait:
                return
            await self._tick_rows()
            await self._send()

    @property
    def _may_wait(self) -> bool:
        """A wizard's step that cannot be refused is left once its other controls have been used."""
        form = self._form
        button = form and sender_of(form, self.walk.view.controls)
        is_step = bool(button and turns_the_step(button))
        return is_step and not any(map(self._can_refuse, form.fields if form else []))

    @property
    def _form(self) -> Form | None:
        """A choice may have brought further fields, and a popup may cover some."""
        return next((each for each in self.walk.view.forms if self.names & names_in(each)), None)

    def _can_refuse(self, field: Field) -> bool:
        return rules_of(field, self.walk.code).can_refuse

    def _decides(self, field: Field) -> bool:
        """Whether the code that sends the form tests this field, as with a choice of action."""
        button = (form := self._form) and sender_of(form, self.walk.view.controls)
        name = re.escape(field.model)
        tested = rf"\.{name}\s*(?:[=!]=|\?|&&|\|\||\)\s*[{{r])|[=!]=\s*[\w.]+\.{name}\b"
        return bool(
            button and name and re.search(tested, self.walk.code.reached_by(*button.handlers))
        )

    async def _tick_rows(self) -> None:
        """A form may act on the rows that are ticked in a table beside it."""
        view, code = self.walk.view, self.walk.code
        if not (button := (form := self._form) and sender_of(form, view.controls)):
            return
        own = {each.selector for form in view.forms for each in form.fields if each.model}
        boxes = (each for each in view.controls if is_tick_box(each) and each.selector not in own)
        box = next((each for each in boxes if code.prepares(each.handlers, button.handlers)), None)
        if box and not box.chosen:
            await self.use(box, {"click": box.selector})

    async def _send(self) -> None:
        walk, form = self.walk, self._form
        # A passing message may lie over the button.
        if form and form.buttons and walk.view.timers and not sender_of(form, walk.view.controls):
            await walk.take(SLOW_TIMERS)
        if button := (form := self._form) and sender_of(form, walk.view.controls):
            await self.use(button, {"click": button.selector})

    async def _fill(self, form: Form, attempt: int) -> None:
        def is_new(field: Field) -> bool:
            # What a text area holds may have a syntax, such as JSON.
            is_line = field.kind == "text" and bool(field.type)
            return not field.is_filled or (is_line and field.selector in self.untried)

        values = {
            field.selector: value
            for place, field in enumerate(form.fields)
            if field.complaint or (is_new(field) and not attempt)
            if (value := self._value(field, place, attempt))
        }
        if values:
            self.filled(list(values))
            names = (e.label for e in form.fields if e.selector in values and e.label)
            await self.walk.take({"form": values}, ", ".join(names)[:120])

    def _value(self, field: Field, place: int, attempt: int) -> str | bool | None:
        if field.kind == "choice":
            return not field.is_filled
        if field.kind == "text":
            rules = rules_of(field, self.walk.code)
            values = valid_values(field.type, f"{field.hint} {field.complaint}", rules, place)
        elif field.kind == "file":
            values = file_names(field.accept, field.hint)
        else:
            values = [*reversed(field.options)]
        return values[attempt % len(values)] if values else None

    async def _pick_all(self) -> None:
        tried: set[str] = set()
        while len(tried) < _MOST_PICKERS and (form := self._form):
            empty = (e for e in form.fields if e.kind == "picker" and not e.is_filled)
            needed = (e for e in empty if e.complaint or self._can_refuse(e) or self._decides(e))
            if not (field := next((e for e in needed if e.hint not in tried), None)):
                return
            tried.add(field.hint)
            await self._pick(field)

    async def _pick(self, field: Field) -> None:
        """A cascader, or a range of days, takes several picks."""
        walk = self.walk
        before = {each.kind for each in walk.view.controls}
        await walk.take({"click": field.selector}, field.label)
        picked: set[str] = set()
        for _ in range(_MOST_PICKS):
            popup = [each for each in walk.view.controls if each.kind not in before]
            options = [each for each in popup if is_option(each) and each.selector not in picked]
            if not options or self._is_filled(field):
                break
            picked.add(options[-1].selector)
            await walk.take({"click": options[-1].selector}, name_of(options[-1]))
        if popup := [each for each in walk.view.controls if each.kind not in before]:
            done = next((each for each in popup if _SENDS.search(each.label)), None)
            if done:
                await walk.take({"click": done.selector}, done.label)
            elif any(map(is_option, popup)):
                await walk.take({"press": [field.selector, "Tab"]}, field.label)

    def _is_filled(self, field: Field) -> bool:
        form = self._form
        return not form or any(each.is_filled for each in form.fields if each.hint == field.hint)
