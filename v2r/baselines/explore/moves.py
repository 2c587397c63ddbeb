"""What could be done to each control of a page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from v2r.baselines.explore.keys import keys_in
from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.rules import rules_of
from v2r.baselines.explore.values import file_names, usual_values, valid_values
from v2r.baselines.explore.view import Control, Field, View
from v2r.specs.scenarios import Step

_DISMISSES = re.compile(r"close|cancel|dismiss|reset|clear|^[×✕x]\s|取\s?消|关\s?闭|重\s?置", re.I)
_NARROWS = re.compile(r"search|filter|搜\s?索|查\s?询|筛\s?选", re.I)
_TURNS_THE_STEP = re.compile(r"^\W*(next|continue|back|prev(ious)?)\b|[上下]一步", re.I)
_ASKS = re.compile(r"(?:window\.|(?<![\w$.]))(?:confirm|prompt)\((?!\w*\)\s*\{)")
_SLIDES = re.compile(r"swipe|slide|carousel|pull")
_OPTION = re.compile(r"option|item|node|cell|available|day")
_NO_OPTION = re.compile(r"disabled|prev|next|header|arrow|expand|selected")
_TOUCHES = {"touchstart", "touchend"}
_SCROLL = 600
_BASIC = ("click", "fill", "select", "type")
_MOST_WORDS = 2


@dataclass
class Move:
    kind: str
    steps: list[Step]
    """The ways to make it. Each repeat takes the next one."""
    label: str = ""
    owner: str = ""
    is_authored: bool = True
    least_tries: int = 1
    in_page: bool = True
    leaves: bool = False
    dismisses: bool = False
    minor: bool = False
    """It is likely to run only a library's code."""
    narrows: bool = False
    """It may filter away the rows whose controls are still to be tried."""
    turns_the_step: bool = False
    """It puts a wizard's step out of sight, with its controls."""
    control: Control | None = None
    parts: frozenset[str] = frozenset()
    """The selectors of a form's fields and of its button, which wait for it."""
    has_chosen: bool = False
    """One of its controls is ticked or selected."""

    @property
    def handlers(self) -> tuple[str, ...]:
        return self.control.handlers if self.control else ()


def dismisses(control: Control) -> bool:
    return bool(_DISMISSES.search(f"{control.label} {control.hint}"))


def is_option(control: Control) -> bool:
    is_like_one = control.tag in ("li", "td") or _OPTION.search(control.hint)
    return bool(is_like_one and control.label) and not _NO_OPTION.search(control.hint)


def is_tick_box(control: Control) -> bool:
    return "checkbox" in control.type + control.hint


def settles(control: Control) -> bool:
    """It is likely to give a popup its answer."""
    return is_option(control) or bool(re.fullmatch(r"ok|确\s?[定认]", control.label, re.I))


def name_of(control: Control) -> str:
    """For a person. An icon has no words, but its classes tell something."""
    return " ".join((control.label or f"{control.tag} {control.hint}").split())[:60]


def narrows(control: Control) -> bool:
    return bool(_NARROWS.search(f"{control.label} {control.hint}"))


def turns_the_step(control: Control) -> bool:
    return control.tag == "button" and bool(_TURNS_THE_STEP.search(control.label))


def moves_in(view: View, code: OwnCode) -> list[Move]:
    """In the order of the page. Controls of one kind, such as a list's rows, are one move."""
    moves: dict[str, Move] = {}
    fields = {each.selector: each for form in view.forms for each in form.fields}
    for control in sorted(view.controls, key=_changes_nothing):
        for name, steps in _ways(control, view, fields.get(control.selector), code):
            move = moves.setdefault(f"{name} {control.kind}", _blank(name, control))
            move.steps += steps
            move.has_chosen |= control.chosen
            if name == "swipe" or any("decline" in step for step in steps):
                move.least_tries = 2
            elif name == "click" and control.is_tab:
                move.least_tries = len(move.steps)
    if view.tall and "scroll" in view.global_events:
        steps = [{"scroll": ["html", by]} for by in (_SCROLL, -_SCROLL)]
        moves["scroll"] = Move("scroll", steps, "the page", "window")
    if view.global_events & {"keydown", "keyup"}:
        listeners = (each.code for each in code.functions if each.name != "render")
        for key in keys_in("\n".join(listeners)):
            moves[key] = Move(key, [{"press": ["body", key]}], "the page", f"window {key}")
        steps = [{"press": ["body", "Escape"]}]
        moves.setdefault("Escape", Move("Escape", steps, "the page", dismisses=True, minor=True))
    return [move for move in moves.values() if move.steps]


def _changes_nothing(control: Control) -> bool:
    return (control.chosen and control.type != "checkbox") or "disabled" in control.hint


def _blank(name: str, control: Control) -> Move:
    return Move(
        kind=f"{name} {control.kind}",
        steps=[],
        label=name_of(control),
        # A key, a drag or a scroll has a handler of its own, whatever else the widget does.
        owner=control.owner if name in _BASIC else f"{name} {control.owner}",
        is_authored=bool(control.handlers or control.authored),
        in_page=control.in_page,
        leaves=control.leaves,
        dismisses=dismisses(control),
        minor=not _matters(name, control),
        narrows=narrows(control),
        turns_the_step=turns_the_step(control),
        control=control,
    )


def _hears_keys(control: Control) -> bool:
    return bool(control.key_code) or any(event.startswith("key") for event in control.authored)


def _matters(name: str, control: Control) -> bool:
    if control.is_backdrop or (name == "Enter" and control.tag == "button"):
        return False
    if name == "click":
        return control.clickable or bool(control.authored & {"click", "mousedown", "pointerdown"})
    if name == "hover":
        return control.pops_up or bool(control.authored & {"mouseenter", "mouseover"})
    if name == "drag":
        return control.draggable or bool(control.authored)
    if name in ("swipe", "tap"):
        slides = name == "swipe" and _SLIDES.search(control.hint)
        return bool(slides or control.authored & _TOUCHES)
    if name in ("dblclick", "rightclick"):
        event = "contextmenu" if name == "rightclick" else name
        return event in control.authored or f'{event}":' in control.owner
    return True


def _ways(
    control: Control, view: View, field: Field | None, code: OwnCode
) -> Iterator[tuple[str, list[Step]]]:
    selector, events = control.selector, control.events
    reached = code.reached_by(*control.handlers)
    hears_keys = control.focusable and _hears_keys(control)
    if control.type == "file" or ("drop" in events and ".files" in reached):
        names = file_names(control.accept, f"{control.label} {control.hint} {reached}")
        yield "upload", [{"upload": [selector, name]} for name in names]
    if control.type == "file":
        return
    if control.tag == "select":
        yield "select", [{"select": [selector, option]} for option in control.options[::-1][:3]]
    elif control.editable and field and field.kind == "picker":
        typed = usual_values("date" if "date" in field.hint.lower() else "text", field.hint)[0]
        yield "click", [{"click": selector}, {"fill": [selector, typed]}]
    elif control.editable or control.type in ("range", "color"):
        values = control.range or _values(control, field, code)
        yield "fill", [{"fill": [selector, value]} for value in values]
        # A handler that names its keys hears nothing of typing.
        is_filtered = "keyCode" in control.key_code and "._k(" in control.key_code
        if hears_keys and not is_filtered and control.type in ("", "text", "search"):
            yield "type", [{"type": [selector, "ab"]}]
    elif control.clickable or events & {"click", "mousedown", "pointerdown"}:
        # No comes first, since yes may take the control away.
        declining = [{"decline": selector}] if _ASKS.search(reached) else []
        yield "click", [*declining, {"click": selector}]
    if hears_keys:
        for key in keys_in(code.reached_by(control.key_code), usual="Enter"):
            yield key, [{"press": [selector, key]}]
    yield from _gestures(control, view)


def _gestures(control: Control, view: View) -> Iterator[tuple[str, list[Step]]]:
    selector, events = control.selector, control.events
    if "dblclick" in events:
        yield "dblclick", [{"dblclick": selector}]
    if "contextmenu" in events:
        yield "rightclick", [{"rightclick": selector}]
    if events & {"mouseenter", "mouseover"}:
        yield "hover", [{"hover": selector}]
    if control.scrollable and events & {"scroll", "wheel"}:
        yield "scroll", [{"scroll": [selector, by]} for by in (_SCROLL, -_SCROLL)]
    if events & _TOUCHES:
        ways = ("down", "up") if "pull" in control.hint else ("left", "right", "up", "down")
        yield "swipe", [{"swipe": [selector, way]} for way in ways]
        yield "tap", [{"tap": selector}]
    grips = events & {"mousedown", "pointerdown"} and "click" not in events and not control.editable
    if control.draggable or grips:
        others = [each for each in view.controls if each is not control]
        targets = [each for each in others if "drop" in each.events and each.kind != control.kind]
        targets += [each for each in others if each.kind == control.kind]
        yield "drag", [{"drag": [selector, target.selector]} for target in targets[:1]]


def _values(control: Control, field: Field | None, code: OwnCode) -> list[str]:
    """A valid one, an awkward one, those that the code looks for, and more valid ones."""
    is_numeric = "._n(" in control.owner  # v-model.number
    usual = usual_values("number" if is_numeric else control.type, control.hint)
    if not field:
        return usual
    rules = rules_of(field, code)
    first, *others = valid_values(field.type, field.hint, rules, 0)
    sought = [*rules.words[:_MOST_WORDS], *(f"{each:.12g}" for each in rules.marks[:_MOST_WORDS])]
    return list(dict.fromkeys([first, *sought, *usual[1:3], *others[:1]]))
