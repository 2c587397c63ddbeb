"""What to put into a field: values that its rules accept, and some that they may not."""

import random
import re
from functools import lru_cache
from itertools import cycle, islice
from math import isfinite

import regex

from v2r.baselines.explore.rules import Rules

# A valid value, then an invalid or awkward one, then more valid ones.
_USUAL = {
    "email": ["ada@example.com", "not an address", "bo@example.org"],
    "url": ["https://example.com/a", "not a link", "https://example.org"],
    "tel": ["13800138000", "12", "2025550147", "+12025550147", "202-555-0147"],
    "password": ["Maple-2468", "x", "Maple2468", "Birch@1357Maple"],
    "number": ["7", "-1", "120"],
    "postcode": ["10115", "1", "100080"],
    "card": ["4242424242424242", "4242"],
    "identity": ["11010519491231002X", "1101"],
    "address": ["192.0.2.7", "192.0"],
    "date": ["2025-03-20", "", "2024-02-29", "1990-05-17"],
    "time": ["14:30", "", "09:05"],
    "month": ["2025-04", "", "2024-12"],
    "week": ["2025-W12", "", "2024-W01"],
    "datetime-local": ["2025-03-20T14:30", "", "2024-02-29T09:05"],
    "color": ["#3366cc", "#000000"],
    "text": [" Maple 42 ", "", "3"],
}
_HINTS = {
    "email": r"mail|邮箱",
    "tel": r"phone|mobile|\btel\b|手机|电话",
    "url": r"\burl|website|网址",
    "password": r"password|密码",
    "postcode": r"zip|post(al)?.?code|邮编",
    "card": r"card.?n(o|um)|credit.?card",
    "identity": r"id.?card|身份证",
    "address": r"\bip(\b|addr)",
    "date": r"yyyy-mm-dd",
    "number": r"numeric|decimal|number|digit|amount|price|qty|quantity|\bage\b|数[量字]|金额|价格",
}
# Each field of a form gets another, so that two which are swapped show.
_NAMES = ("Maple", "Birch", "Cedar", "Hazel", "Rowan", "Aspen", "Alder", "Larch", "Olive")
_NUMBERS = ("7", "12", "25", "38", "41", "56", "63", "74", "89")
_FILES = {
    "photo.png": r"png|image/\*|image|photo|avatar|picture|图片|头像",
    "photo.jpg": r"jpe?g",
    "table.csv": r"csv",
    "table.xlsx": r"xls|spreadsheet|excel",
    "rows.json": r"json",
    "letter.pdf": r"pdf",
    "notes.txt": r"txt|text",
}
_ALPHABET = "abmAM247-_.@ +!/:中"
_LONGEST_MADE = 40
_ATTEMPTS = 12
_LONGEST_TEXT = 500
_PATIENCE_S = 2
_UNUSABLE: set[str] = set()


def usual_values(kind: str, hint: str) -> list[str]:
    """For an input of this type. The second is awkward."""
    if kind != "text" and kind in _USUAL:
        return _USUAL[kind]
    hinted = (name for name, pattern in _HINTS.items() if re.search(pattern, hint, re.I))
    return _USUAL[next(hinted, "text")]


def valid_values(kind: str, hint: str, rules: Rules, place: int) -> list[str]:
    """The likeliest first. `place` counts the fields of a form."""
    kind = next(iter(rules.kinds), "number" if rules.is_numeric else kind)
    first, _, *others = usual = usual_values(kind, hint)
    name = _NAMES[place % len(_NAMES)]
    if usual is _USUAL["number"] or (usual is _USUAL["text"] and rules.marks):
        candidates = [*_numbers(rules), _NUMBERS[place % len(_NUMBERS)], *others]
    elif usual is _USUAL["text"]:
        candidates = [name, f"{name.lower()}42", "2468", "MAPLE", "枫树"]
        # The spaces show whether the value is trimmed.
        candidates = candidates if rules.can_refuse else [f" {name} 42 ", *candidates]
    else:
        candidates = [first, *others]
    candidates += [_fitted(each, rules) for each in candidates]
    if all(_faults(each, rules) for each in candidates):
        candidates += [each for pattern in rules.patterns for each in _matches(pattern)]
    return sorted(dict.fromkeys(candidates + rules.words), key=lambda each: _faults(each, rules))


def file_names(accept: str, hint: str) -> list[str]:
    """Sample files, the likeliest first. See page/samples.js."""
    wanted = accept or hint
    fitting = [name for name, pattern in _FILES.items() if re.search(pattern, wanted, re.I)]
    return list(dict.fromkeys([*fitting, "photo.png", "photo.jpg", "notes.txt"]))


def _numbers(rules: Rules) -> list[str]:
    ends = sorted({*filter(isfinite, rules.bounds), *rules.marks} - {0})
    inner = [(ends[0] + ends[-1]) // 2] if ends[1:] else []
    near = (end + by for by in (1, 0, -1) for end in ends)
    return [f"{each:.12g}" for each in (*inner, *near)]


def _fitted(text: str, rules: Rules) -> str:
    shortest, longest = rules.lengths
    length = min(max(len(text), shortest), longest, _LONGEST_TEXT)
    return "".join(islice(cycle(text), max(int(length), 1)))


def _faults(text: str, rules: Rules) -> int:
    (shortest, longest), (least, most) = rules.lengths, rules.bounds
    is_number = re.fullmatch(r"-?\d+(\.\d+)?", text)
    is_in_range = not rules.is_numeric or (is_number and least <= float(text) <= most)
    unmatched = sum(not _fits(pattern, text) for pattern in rules.patterns)
    return unmatched + (not shortest <= len(text) <= longest) + (not is_in_range)


def _fits(pattern: str, text: str, *, so_far: bool = False) -> bool:
    """The pattern is the app's: Python may not read it, and it may take for ever."""
    if pattern in _UNUSABLE:
        return False
    try:
        look = regex.match if so_far else regex.search
        return bool(look(pattern, text, regex.ASCII, partial=so_far, timeout=_PATIENCE_S))
    except (regex.error, TimeoutError):
        _UNUSABLE.add(pattern)
        return False


@lru_cache(maxsize=256)
def _matches(pattern: str) -> list[str]:
    """Texts that grow by any character with which they can still come to match."""
    chance = random.Random(pattern)
    alphabet = sorted({*_ALPHABET, *pattern} - {*"\\^$|?*{}[]"})
    found = []
    for _ in range(_ATTEMPTS):
        text = ""
        while len(text) < _LONGEST_MADE:
            chance.shuffle(alphabet)
            longer = (text + each for each in alphabet)
            if not (text := next((e for e in longer if _fits(pattern, e, so_far=True)), "")):
                break
            found += [text] if _fits(pattern, text) else []
    return found
