"""What could be done to each control of a page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from v2r.specs.scenarios import Step

# A valid value, then an invalid or awkward one, then another valid one.
_VALUES = {
    "email": ["ada@example.com", "not an address", "bo@example.org"],
    "url": ["https://example.com/a", "not a link", "https://example.org"],
    "tel": ["13800138000", "12", "13900139000"],
    "password": ["Maple-2468", "x", "Birch-1357"],
    "number": ["7", "-1", "120"],
    "date": ["2025-03-20", "", "2024-02-29"],
    "time": ["14:30", "", "09:05"],
    "month": ["2025-04", "", "2024-12"],
    "week": ["2025-W12", "", "2024-W01"],
    "datetime-local": ["2025-03-20T14:30", "", "2024-02-29T09:05"],
    "color": ["#3366cc", "#000000"],
    "text": [" Maple 42 ", "", "3"],
}
_HINTS = {
    "email": r"mail|邮箱",
    "tel": r"phone|mobile|手机|电话",
    "url": r"\burl|website",
    "number": r"numeric|decimal|number|amount|price|qty|quantity|\bage\b|数量|金额",
}
_KEYS = {
    "enter": "Enter",
    "esc": "Escape",
    "tab": "Tab",
    "space": "Space",
    "delete": "Delete",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "left": "ArrowLeft",
    "right": "ArrowRight",
}
_KEY_CODES = {8: "Backspace", 9: "Tab", 13: "Enter", 27: "Escape", 32: "Space", 46: "Delete"}
_KEY_CODES |= {37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown"}
_KEY_CODES |= {code: chr(code).lower() for code in (*range(48, 58), *range(65, 91))}
_KEYS |= {"page-up": "PageUp", "page-down": "PageDown", "home": "Home", "end": "End"}
_KEYS |= {key.lower(): key for key in _KEY_CODES.values()}
_HELD = {"ctrlKey": "Control", "shiftKey": "Shift", "altKey": "Alt", "metaKey": "Meta"}
_DISMISSES = re.compile(r"close|cancel|dismiss|reset|clear|^[×✕x]\s|取\s?消|关\s?闭|重\s?置", re.I)
_SCROLL = 600
_BASIC = ("click", "fill", "select", "type")


class Control(BaseModel):
    """See page/controls.js."""

    selector: str
    kind: str
    """The same for controls that run the same code."""
    tag: str
    type: str
    label: str
    hint: str
    events: set[str]
    owner: str
    """The same for all parts of one widget."""
    authored: set[str]
    """The events that the app's own code listens to, as opposed to a library's."""
    key_code: str
    focusable: bool
    pops_up: bool
    clickable: bool
    editable: bool
    draggable: bool
    scrollable: bool
    chosen: bool
    options: list[str]
    range: list[str]
    in_page: bool
    leaves: bool


class View(BaseModel):
    controls: list[Control]
    route: str | None
    global_events: set[str]
    tall: bool
    can_go_back: bool
    waiting: bool


@dataclass
class Move:
    kind: str
    steps: list[Step]
    """The ways to make it. Each repeat takes the next one."""
    in_page: bool = True
    leaves: bool = False
    dismisses: bool = False
    owner: str = ""
    minor: bool = False
    """It is likely to run only a library's code."""


def moves_in(view: View) -> list[Move]:
    """In the order of the page. Controls of one kind, such as a list's rows, are one move."""
    moves: dict[str, Move] = {}
    for control in sorted(view.controls, key=lambda each: each.chosen and each.type != "checkbox"):
        dismisses = bool(_DISMISSES.search(f"{control.label} {control.hint}"))
        for name, steps in _ways(control, view):
            kind = f"{name} {control.kind}"
            # A key, a drag or a scroll has a handler of its own, whatever else the widget does.
            owner = control.owner if name in _BASIC else f"{name} {control.owner}"
            blank = Move(kind, [], control.in_page, control.leaves, dismisses, owner)
            blank.minor = not _matters(name, control)
            moves.setdefault(kind, blank).steps += steps
    if view.tall and "scroll" in view.global_events:
        moves["scroll"] = Move(
            "scroll", [{"scroll": ["html", by]} for by in (_SCROLL, -_SCROLL)], owner="window"
        )
    if view.global_events & {"keydown", "keyup"}:
        moves["escape"] = Move(
            "escape", [{"press": ["body", "Escape"]}], dismisses=True, minor=True
        )
    return [move for move in moves.values() if move.steps]


def _hears_keys(control: Control) -> bool:
    return bool(control.key_code) or any(event.startswith("key") for event in control.authored)


def _matters(name: str, control: Control) -> bool:
    if name == "click":
        return control.clickable or bool(control.authored & {"click", "mousedown", "pointerdown"})
    if name == "hover":
        return control.pops_up or bool(control.authored & {"mouseenter", "mouseover"})
    if name == "drag":
        return control.draggable or bool(control.authored) or not control.events
    if name in ("dblclick", "rightclick"):
        event = "contextmenu" if name == "rightclick" else name
        return event in control.authored or f'{event}":' in control.owner
    return True


def _ways(control: Control, view: View) -> Iterator[tuple[str, list[Step]]]:
    selector, events = control.selector, control.events
    hears_keys = control.focusable and _hears_keys(control)
    if control.tag == "select":
        yield "select", [{"select": [selector, option]} for option in control.options[::-1][:3]]
    elif control.editable or control.type in ("range", "color"):
        yield "fill", [{"fill": [selector, value]} for value in control.range or _values(control)]
        if hears_keys and control.type in ("", "text", "search"):
            yield "type", [{"type": [selector, "ab"]}]
    elif control.clickable or events & {"click", "mousedown", "pointerdown"}:
        yield "click", [{"click": selector}]
    if hears_keys:
        for key in _keys(control.key_code):
            yield key, [{"press": [selector, key]}]
    if "dblclick" in events:
        yield "dblclick", [{"dblclick": selector}]
    if "contextmenu" in events:
        yield "rightclick", [{"rightclick": selector}]
    if events & {"mouseenter", "mouseover"}:
        yield "hover", [{"hover": selector}]
    if control.scrollable and events & {"scroll", "wheel"}:
        yield "scroll", [{"scroll": [selector, by]} for by in (_SCROLL, -_SCROLL)]
    grips = events & {"mousedown", "pointerdown"} and "click" not in events and not control.editable
    if control.draggable or grips or (control.tag == "li" and not events):
        others = [each for each in view.controls if each is not control]
        targets = [each for each in others if "drop" in each.events and each.kind != control.kind]
        targets += [each for each in others if each.kind == control.kind]
        yield "drag", [{"drag": [selector, target.selector]} for target in targets[:1]]


def _values(control: Control) -> list[str]:
    if control.type != "text" and control.type in _VALUES:
        return _VALUES[control.type]
    if "._n(" in control.owner:  # v-model.number
        return _VALUES["number"]
    hinted = (kind for kind, hint in _HINTS.items() if re.search(hint, control.hint, re.I))
    return _VALUES[next(hinted, "text")]


def _keys(code: str) -> list[str]:
    """The keys that a template's modifiers name, as in `@keyup.ctrl.enter`."""
    names = re.findall(r"keyCode, ?[\"'`]([\w-]+)", code)
    numbers = re.findall(r"keyCode ?!== ?(\d+)|(\d+) ?!== ?[\w$]+\.keyCode", code)
    found = [*map(_KEYS.get, names), *(_KEY_CODES.get(int("".join(each))) for each in numbers)]
    named = [key for key in found if key]
    held = [key for flag, key in _HELD.items() if flag in code]
    keys = named or ["Enter"]
    combined = "Enter" if "Enter" in keys else keys[0]
    return list(dict.fromkeys(keys + [f"{modifier}+{combined}" for modifier in held[:2]]))
