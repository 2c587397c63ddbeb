"""Single values: seeded, unlike each other, and fit for their use."""

import base64
import json
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from pydantic import JsonValue

from v2r.baselines.answers.names import NUMBERS, kind_of, snake
from v2r.baselines.answers.shapes import Constant, Shape, distinct
from v2r.baselines.network.har import Answer

FIRST_ID = 101
_FIRST_WORDS = [
    "amber",
    "brisk",
    "calm",
    "dusty",
    "early",
    "fair",
    "golden",
    "hazy",
    "ivory",
    "jolly",
    "keen",
    "lunar",
    "misty",
    "noble",
    "olive",
    "plain",
    "quiet",
    "rapid",
    "silver",
    "tidy",
    "urban",
    "vivid",
    "warm",
    "young",
]
_SECOND_WORDS = [
    "anchor",
    "basket",
    "canyon",
    "delta",
    "ember",
    "forest",
    "garden",
    "harbor",
    "island",
    "jetty",
    "kettle",
    "lantern",
    "meadow",
    "nettle",
    "orchard",
    "pebble",
    "quarry",
    "river",
    "saddle",
    "timber",
    "valley",
    "willow",
    "yard",
]
MADE_UP = re.compile(
    rf"\b(?:1\d\d|1|(?:(?:{'|'.join(_FIRST_WORDS)})(?:%20|\W))?(?:{'|'.join(_SECOND_WORDS)})(?:%20|\W)?\d{{3}})\b",
    re.IGNORECASE,
)
"""An id, a word or a text, as it stands in a URL."""
_HOST = "http://made-up.invalid"
_PICTURE = re.compile(r"made-up\.invalid(?:/|%2F)picture-(\d+)")
# Shortly before the day on which the page's clock stands.
_EARLIEST = datetime(2025, 2, 1)
_FAR_FUTURE = 4102444800
_OFF = ("0", "n", "no", "false", "off")
_FIXED: dict[str, JsonValue] = {"language": "en", "currency": "USD", "zone": "UTC"}


class Values:
    """Those of one answer. No two numbers or texts in it are alike, so that a mix-up shows."""

    def __init__(self, seed: str, first_id: int = FIRST_ID) -> None:
        self._random = Random(seed)
        self.first_id = first_id
        self._numbers: dict[int, list[int]] = {}

    def scalar(self, shape: Shape, name: str, row: int, rows: int) -> JsonValue:
        """`rows` is the length of the list that it stands in, and 0 outside any."""
        kind = kind_of(name)
        if shape.success and not rows:
            return shape.success[0]
        if kind in ("yes", "no") or shape.has("flag"):
            return flag(shape, (row == 1) == (kind == "no"))
        if kind in ("absent", "zero") and not shape.has("text", "shown"):
            return None if kind == "absent" else 0
        if kind == "parent":
            return self.first_id if row > 1 else next(iter(shape.equals), 0)
        if constants := constants_of(shape, kind):
            is_open = rows and (len(constants) == 1 or kind == "id") and not shape.has("closed")
            if not (is_open and row >= len(constants)) or shape.choices:
                return constants[row % len(constants)]
            if kind != "id":
                return self._other_than(constants[0], row)
        value = self._by_kind(shape, name, kind, row, rows)
        if separator := next((e[6:] for e in shape.uses if e.startswith("split ")), None):
            is_part = kind in ("date", "token", "email", "link", "path", "version", "address")
            if not is_part:
                return f"{value}{separator}{self._by_kind(shape, name, kind, row + 1, rows)}"
        return str(value) if shape.has("text") and not shape.has("number", "date") else value

    def number(self, below: int = 900) -> int:
        if not self._numbers.get(below):
            span = range(11 if below <= 100 else 110, below)
            self._numbers[below] = self._random.sample(span, len(span))
        return self._numbers[below].pop()

    def text(self) -> str:
        words = map(self._random.choice, (_FIRST_WORDS, _SECOND_WORDS))
        return f"{' '.join(words).capitalize()} {self.number()}"

    def word(self) -> str:
        return f"{self._random.choice(_SECOND_WORDS)}{self.number()}"

    def _other_than(self, constant: Constant, row: int) -> JsonValue:
        if re.fullmatch(r"\d+", str(constant)) and not isinstance(constant, bool):
            return type(constant)(int(int(constant) == 0) if row == 1 else int(constant))
        return self.word() if row == 1 else constant

    def _by_kind(self, shape: Shape, name: str, kind: str, row: int, rows: int) -> JsonValue:
        kind = next((use[5:] for use in shape.uses if use.startswith("kind ")), kind)
        is_number = shape.has("number", "like-number")
        if kind == "id":
            # A row's own id comes first. Any other names a row of another list.
            turn = 0 if snake(name) in ("id", "_id") or not rows else sum(name.encode())
            return self.first_id + (row + turn) % max(rows, 3)
        if kind == "date" or shape.has("date"):
            return self._date(name, as_number=shape.has("number"))
        if kind in ("choice", "outcome"):
            return 200 if kind == "outcome" and not rows and "code" in snake(name) else row + 1
        if kind == "expiry":
            return _FAR_FUTURE if snake(name) != "expires_in" else 86400
        if kind == "small":
            return 2 + (row + len(name)) % 3
        if kind == "money":
            return self.number() + self._random.choice((0.25, 0.5, 0.75))
        if kind in NUMBERS or is_number:
            return self.number(100)
        if kind == "value":
            # As an entry of a dictionary, it fits the choices of other answers.
            return (
                str(row + 1)
                if rows and not shape.has("number") and name != "value"
                else self.number(100)
            )
        if shape.has("linked"):
            return f"{_SECOND_WORDS[row % len(_SECOND_WORDS)]}{FIRST_ID + row}"
        return self._text_of(kind, name)

    def _text_of(self, kind: str, name: str) -> JsonValue:
        match kind:
            case "picture":
                return f"{_HOST}/picture-{self.number()}.svg"
            case "link":
                return f"{_HOST}/{self.word()}"
            case "path":
                return f"/{self.word()}"
            case "email":
                return f"{self.word()}@example.com"
            case "phone":
                return f"13800138{self.number()}"
            case "colour":
                return f"#{self._random.randrange(0x202020, 0xD0D0D0):06x}"
            case "version":
                return f"2.{self.number(100)}.0"
            case "address":
                return f"192.0.2.{self.number(100)}"
            case "token":
                return token({})
            case "word" | "icon":
                return self.word()
            case "prose":
                return f"{self.text()} lies beyond the {self.text().lower()}."
        # A table of translations has keys such as `orders.title`.
        return _FIXED.get(kind) or (in_words(name) if "." in name else self.text())

    def _date(self, name: str, *, as_number: bool) -> JsonValue:
        moment = _EARLIEST + timedelta(hours=self.number(), minutes=self.number(100))
        # An end lies after its start, and an offer has not run out.
        if re.search(r"end|due|expir|until|deadline|next|finish", name, re.IGNORECASE):
            moment += timedelta(days=60)
        if as_number:
            return int((moment - datetime(1970, 1, 1)).total_seconds()) * 1000
        is_stamp = snake(name).endswith(("_at", "_on", "created", "updated", "modified"))
        return f"{moment.isoformat()}Z" if is_stamp else moment.isoformat(" ")


def constants_of(shape: Shape, kind: str) -> Sequence[Constant]:
    """The values for which the code has something in store."""
    is_number = shape.has("like-number") or any(type(each) is int for each in shape.equals)
    choices = [int(e) if is_number and e.isdigit() else e for e in shape.choices]
    is_choice = kind in ("choice", "outcome", "rights") or (not kind and len(shape.matched) > 1)
    if kind in (*NUMBERS, "date", "text", "prose") and kind not in ("id", "small"):
        return [] if not shape.has("closed") else shape.equals
    found = distinct(shape.equals, choices, shape.matched if is_choice else [])
    if kind == "id":
        # Code tests for these to tell that there is no such thing yet, or that it is a tree's root.
        return [each for each in found if str(each) not in ("0", "-1")]
    # A failure of the request is no value of a thing.
    is_failure = re.compile(r"[45]\d\d+|-\d+|.*(?:err|fail|expired|denied).*", re.IGNORECASE)
    return [e for e in found if kind != "outcome" or not is_failure.fullmatch(str(e))]


def flag(shape: Shape, is_set: bool) -> JsonValue:
    """In the app's own spelling, such as 1 or "0"."""
    spelt = [each for each in shape.equals if not isinstance(each, bool)]
    fitting = (each for each in spelt if (str(each).lower() not in _OFF) == is_set)
    if not spelt:
        return int(is_set) if shape.has("number") else is_set
    other = {"Y": "N", "N": "Y"}.get(str(spelt[0])) or type(spelt[0])(int(is_set))
    return next(fitting, other)


def in_words(name: str) -> str:
    return " ".join(snake(name.rpartition(".")[2]).split("_")).strip().capitalize()


def token(claims: dict[str, JsonValue]) -> str:
    """A JSON web token that nobody has signed."""
    payload = {"sub": str(FIRST_ID)} | claims | {"exp": _FAR_FUTURE}
    parts = (json.dumps(each, separators=(",", ":")) for each in ({"alg": "none"}, payload, "v2r"))
    return ".".join(base64.urlsafe_b64encode(e.encode()).decode().rstrip("=") for e in parts)


def picture_at(url: str) -> Answer | None:
    """Apps put their own prefixes before a picture's address."""
    if not (found := _PICTURE.search(url)):
        return None
    number = int(found[1])
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120">'
        f'<rect width="120" height="120" fill="hsl({number * 37 % 360} 45% 60%)"/>'
        f'<rect x="{10 + number % 50}" y="40" width="40" height="40" fill="white"/></svg>'
    )
    return Answer(200, {"content-type": "image/svg+xml"}, svg.encode())
