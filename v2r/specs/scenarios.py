"""Scenarios: the steps to take in the browser, by URL."""

import json
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt, StrictStr, TypeAdapter, ValidationError

from v2r.specs.errors import V2RError

Step = dict[str, Any]
"""One action and its argument, such as {"fill": ["#name", "Ada"]}."""
Scenarios = dict[str, list[Step]]

LARGEST_FILE = 1024 * 1024
LONGEST_WAIT_MS = 60_000
LONGEST_SKIP_MS = 7 * 24 * 3600_000

_Selector = Annotated[StrictStr, Field(pattern=r"\S")]
_DISPLAY = r"^(print|dark|screen|[1-9][0-9]{2,3}x[1-9][0-9]{2,3})$"
_Shape = tuple[TypeAdapter[Any], str]
_SELECTOR: _Shape = (TypeAdapter(_Selector), '"SELECTOR"')
_TEXT: _Shape = (TypeAdapter(tuple[_Selector, StrictStr]), '["SELECTOR", "TEXT"]')
_TRUE: _Shape = (TypeAdapter(Literal[True]), "true")
_ACTIONS: dict[str, _Shape] = {
    "click": _SELECTOR,
    "dblclick": _SELECTOR,
    "rightclick": _SELECTOR,
    "hover": _SELECTOR,
    "fill": _TEXT,
    "type": _TEXT,
    "press": (TypeAdapter(tuple[_Selector, _Selector]), '["SELECTOR", "KEY"]'),
    "select": (
        TypeAdapter(tuple[_Selector, StrictStr | list[StrictStr]]),
        '["SELECTOR", "VALUE"] or ["SELECTOR", ["VALUE", ...]]',
    ),
    "drag": (TypeAdapter(tuple[_Selector, _Selector]), '["SELECTOR", "TARGET SELECTOR"]'),
    "scroll": (TypeAdapter(tuple[_Selector, StrictInt]), '["SELECTOR", PIXELS]'),
    "decline": _SELECTOR,
    "tap": _SELECTOR,
    "swipe": (
        TypeAdapter(tuple[_Selector, Literal["left", "right", "up", "down"]]),
        '["SELECTOR", "left"], or right, up or down',
    ),
    "upload": (TypeAdapter(tuple[_Selector, _Selector]), '["SELECTOR", "FILE NAME"]'),
    "form": (
        TypeAdapter(Annotated[dict[_Selector, StrictStr | Literal[True]], Field(min_length=1)]),
        '{"SELECTOR": "TEXT" or true, ...}',
    ),
    "display": (
        TypeAdapter(Annotated[StrictStr, Field(pattern=_DISPLAY)]),
        '"print", "dark", "screen" or a size such as "375x800"',
    ),
    "back": _TRUE,
    "forward": _TRUE,
    "reload": _TRUE,
    "wait": (
        TypeAdapter(Annotated[float, Field(ge=0, le=LONGEST_WAIT_MS, strict=True)]),
        f"milliseconds from 0 to {LONGEST_WAIT_MS}",
    ),
    "skip": (
        TypeAdapter(Annotated[float, Field(ge=0, le=LONGEST_SKIP_MS, strict=True)]),
        f"milliseconds from 0 to {LONGEST_SKIP_MS}",
    ),
}
_FORMAT = 'Write it as {"/#/page": [{"click": "#save"}, {"fill": ["#name", "Ada"]}]}.'


def describe(step: Step) -> str:
    return json.dumps(step, ensure_ascii=False)


def check_url(url: str, where: str) -> str:
    if not url.startswith("/"):
        raise V2RError(
            f"{where}: the URL {url!r} does not start with /.",
            "Give what follows the host in the address bar, such as /orders or /#/orders.",
        )
    return url


def load_scenarios(path: Path) -> Scenarios:
    try:
        with path.open("rb") as file:
            return parse_scenarios(file.read(LARGEST_FILE + 1), str(path))
    except OSError as error:
        cause = f"Cannot read the scenarios {path}: {error.strerror}."
        raise V2RError(cause, "Check the path.") from error


def parse_scenarios(text: bytes, name: str) -> Scenarios:
    if len(text) > LARGEST_FILE:
        raise V2RError(f"{name} is larger than 1 MiB.", "Check that this file holds the scenarios.")

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise V2RError(f"{name}: {key!r} appears twice.", "Keep one, or join the two.")
            found[key] = value
        return found

    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise V2RError(f"{name}:{error.lineno}: not valid JSON: {error.msg}.", _FORMAT) from error
    except (ValueError, RecursionError) as error:
        raise V2RError(f"{name} is not valid JSON: {error}.", "Save it as UTF-8 JSON.") from error
    if not isinstance(data, dict):
        raise V2RError(f"{name} should map each URL to a list of steps.", _FORMAT)
    for url, steps in data.items():
        check_url(url, name)
        if not isinstance(steps, list):
            raise V2RError(f"{name}: {url} should have a list of steps.", _FORMAT)
        for number, step in enumerate(steps, 1):
            check_step(step, f"{name}: {url}, step {number}")
    return data


def check_step(step: object, where: str) -> None:
    if not isinstance(step, dict) or len(step) != 1:
        raise V2RError(f"{where} should hold exactly one action.", _FORMAT)
    [(action, argument)] = step.items()
    if action not in _ACTIONS:
        nearest = get_close_matches(action.strip().lower(), _ACTIONS, 1, 0)[0]
        raise V2RError(
            f"{where}: unknown action {action!r}. The nearest known one is {nearest!r}.",
            f"The actions are {', '.join(_ACTIONS)}.",
        )
    adapter, shape = _ACTIONS[action]
    try:
        adapter.validate_python(argument)
    except ValidationError as error:
        cause = f"{where}: {action} takes {shape}; found {describe(step)[:80]}."
        raise V2RError(cause, _FORMAT) from error
