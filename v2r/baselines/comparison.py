"""Compares two checkpoints. A twin, a second capture of the Vue app, shows what is unstable."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from v2r.baselines import pixels
from v2r.baselines.recording import Box, Checkpoint, Store

# The aspect that says most about a cause comes first.
_ORDER = (
    "url",
    "text",
    "controls",
    "title",
    "requests",
    "dialogs",
    "downloads",
    "storage",
    "cookies",
    "pixels",
    "accessibility",
    "focus",
    "scroll",
)
# What an action that leads to another page has done itself.
_ON_LEAVING = ("url", "requests", "dialogs", "downloads", "storage", "cookies")
_EXCERPT = 160


@dataclass(frozen=True)
class Mismatch:
    aspect: str
    detail: str
    region: Box | None = None


def mismatches(
    store: Store, expected: Checkpoint, actual: Checkpoint, twin: Checkpoint | None = None
) -> list[Mismatch]:
    found = [] if expected.left_page else list(_errors(expected, actual))
    for aspect in _ON_LEAVING if expected.left_page else _ORDER:
        if aspect == "pixels":
            found += _pixels(store, expected, actual, twin)
            continue
        want, got = _lines(expected, aspect, expected), _lines(actual, aspect, expected)
        if want != got:
            unstable = _changed_lines(want, _lines(twin, aspect, expected)) if twin else set()
            if detail := _first_change(want, got, unstable):
                found.append(Mismatch(aspect, detail))
    return found


def unstable_share(store: Store, expected: Checkpoint, twin: Checkpoint) -> float:
    """The larger of the shares of text and of drawn content that differ between two captures."""
    if expected.aspects["url"] != twin.aspects["url"]:
        return 1.0
    if expected.left_page:
        return 0.0
    text = expected.aspects["text"]
    changed = sum(len(text[line]) for line in _changed_lines(text, twin.aspects["text"]))
    picture = store.path(expected.picture)
    mask = pixels.widened(pixels.changed(picture, store.path(twin.picture)))
    return max(changed / max(sum(map(len, text)), 1), pixels.share_of_content(picture, mask))


def _lines(checkpoint: Checkpoint, aspect: str, expected: Checkpoint) -> list[str]:
    lines = checkpoint.aspects[aspect]
    if expected.left_page and aspect == "requests":
        # What the next page reads is its own affair.
        return [line for line in lines if not line.startswith("GET /")]
    return lines


def _errors(expected: Checkpoint, actual: Checkpoint) -> Iterator[Mismatch]:
    """Minifiers rename what messages quote, so errors are counted."""
    if len(actual.thrown) > len(expected.thrown):
        yield Mismatch("errors", f"React throws {actual.thrown[-1][:_EXCERPT]!r}")
    elif len(actual.thrown) < len(expected.thrown):
        yield Mismatch("errors", f"only Vue throws {expected.thrown[-1][:_EXCERPT]!r}")
    elif actual.logged and not expected.logged:
        yield Mismatch("errors", f"React logs {actual.logged[0][:_EXCERPT]!r}")


def _pixels(
    store: Store, expected: Checkpoint, actual: Checkpoint, twin: Checkpoint | None
) -> Iterator[Mismatch]:
    if expected.picture == actual.picture:
        return
    picture = store.path(expected.picture)
    mask = pixels.changed(picture, store.path(actual.picture))
    if twin and twin.picture != expected.picture:
        unstable = pixels.changed(picture, store.path(twin.picture))
        mask = pixels.without(mask, pixels.widened(unstable))
    if region := mask.getbbox():
        yield Mismatch("pixels", f"{pixels.count(mask)} pixels differ within {region}", region)


def _edits(want: list[str], got: list[str]) -> list[tuple[range, range]]:
    opcodes = SequenceMatcher(None, want, got).get_opcodes()
    return [(range(a, b), range(c, d)) for kind, a, b, c, d in opcodes if kind != "equal"]


def _changed_lines(want: list[str], got: list[str]) -> set[int]:
    return {line for lines, _ in _edits(want, got) for line in lines}


def _first_change(want: list[str], got: list[str], unstable: set[int]) -> str | None:
    """An unstable line may read otherwise, but no line may be added or lost."""
    line_by_line = [(range(len(want)), range(len(got)))]
    for wanted, found in line_by_line if len(want) == len(got) else _edits(want, got):
        for old, new in zip_longest(wanted, found):
            if old is None:
                return f"only React has {got[new or 0][:_EXCERPT]!r}"
            if new is None:
                return f"only Vue has {want[old][:_EXCERPT]!r}"
            if want[old] != got[new] and old not in unstable:
                same = [a == b for a, b in zip_longest(want[old], got[new])].index(False)
                start = max(same - _EXCERPT // 2, 0)
                shown = slice(start, start + _EXCERPT)
                return f"Vue has {want[old][shown]!r}, React has {got[new][shown]!r}"
    return None
