"""The keys that a piece of code listens for."""

import re

_CODES = {8: "Backspace", 9: "Tab", 13: "Enter", 27: "Escape", 32: "Space", 46: "Delete"}
_CODES |= {37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown"}
_CODES |= {code: chr(code).lower() for code in (*range(48, 58), *range(65, 91))}
_NAMES = {
    "esc": "Escape",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "page-up": "PageUp",
    "page-down": "PageDown",
    " ": "Space",
}
_NAMES |= {key.lower(): key for key in (*_CODES.values(), "PageUp", "PageDown", "Home", "End")}
_HELD = {"ctrlKey": "Control", "shiftKey": "Shift", "altKey": "Alt", "metaKey": "Meta"}
_NAMED = re.compile(
    r"""keyCode, ?["'`]([\w-]+)"""  # A template's modifier, as in `@keyup.enter`.
    r"""|\.(?:key|code) ?[!=]==? ?["'`]([\w ]+)["'`]|["'`]([\w ]+)["'`] ?[!=]==? ?[\w$]+\.key\b"""
)
_NUMBERED = re.compile(
    r"\.(?:keyCode|which) ?[!=]==? ?(\d+)|(\d+) ?[!=]==? ?[\w$]+\.(?:keyCode|which)"
)
_MOST_KEYS = 5


def keys_in(code: str, usual: str | None = None) -> list[str]:
    """`usual` stands in if the code names none."""
    named = (_NAMES.get("".join(each).lower()) for each in _NAMED.findall(code))
    numbered = (_CODES.get(int("".join(each))) for each in _NUMBERED.findall(code))
    keys = list(dict.fromkeys(key for key in (*named, *numbered) if key))[:_MOST_KEYS]
    if not (keys := keys or [*filter(None, [usual])]):
        return []
    combined = "Enter" if "Enter" in keys else keys[0]
    held = [key for flag, key in _HELD.items() if flag in code]
    return keys + [f"{modifier}+{combined}" for modifier in held[:2]]
