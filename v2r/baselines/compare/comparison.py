"""Compares two checkpoints. A twin, a second capture of the Vue app, shows what is unstable."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from v2r.baselines.compare import pixels
from v2r.baselines.compare.errors import unmatched, without_repeats
from v2r.baselines.compare.generated_ids import with_numbers_of_vue
from v2r.baselines.compare.pictures import scrolled_top
from v2r.baselines.recording import Box, Checkpoint, Store, overlap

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
    "missing stylesheets",
    "pixels",
    "markup",
    "accessibility",
    "focus",
    "scroll",
)
# What an action that leads to another page has done itself.
_ON_LEAVING = ("url", "requests", "dialogs", "downloads", "storage", "cookies")
_EXCERPT = 160
_LONGEST_QUOTE = 600


@dataclass(frozen=True)
class Mismatch:
    aspect: str
    detail: str
    region: Box | None = None
    """In the pictures that `shots_of` gives."""
    on_page: Box | None = None
    """Where the elements of that region are."""
    more: tuple[str, ...] = ()
    """The aspect's other changes, in words."""


def mismatches(
    store: Store, expected: Checkpoint, actual: Checkpoint, twin: Checkpoint | None = None
) -> list[Mismatch]:
    found = _in_words("errors", _errors(expected, actual))
    for aspect in _ON_LEAVING if expected.left_page else _ORDER:
        if aspect == "pixels":
            found += _pixels(store, expected, actual, twin)
            found += _scrolled(store, expected, actual, twin)
            continue
        want, got = _lines(expected, aspect, expected), _lines(actual, aspect, expected)
        if aspect == "markup":
            got = with_numbers_of_vue(want, got, expected.component_numbers)
        # Markup is read only where a stylesheet is missing, and that is compared itself.
        if want != got and (aspect != "markup" or (want and got)):
            unstable = _changed_lines(want, _lines(twin, aspect, expected)) if twin else set()
            found += _in_words(aspect, _changes(want, got, unstable))
    return found


def _in_words(aspect: str, changes: Iterable[str]) -> list[Mismatch]:
    every = list(changes)
    return [Mismatch(aspect, every[0], more=tuple(every[1:]))] if every else []


def unstable_share(store: Store, expected: Checkpoint, twin: Checkpoint) -> float:
    """The larger of the shares of text and of drawn content that differ between two captures."""
    if expected.aspects["url"] != twin.aspects["url"]:
        return 1.0
    if expected.left_page:
        return 0.0
    text = expected.aspects["text"]
    changed = sum(len(text[line]) for line in _changed_lines(text, twin.aspects["text"]))
    shares = [changed / max(sum(map(len, text)), 1)]
    for first, second in ((expected.picture, twin.picture), (expected.scrolled, twin.scrolled)):
        if first and second and first != second:
            mask = pixels.widened(pixels.changed(store.path(first), store.path(second)))
            shares.append(pixels.share_of_content(store.path(first), mask))
    return max(shares)


def _lines(checkpoint: Checkpoint, aspect: str, expected: Checkpoint) -> list[str]:
    lines = checkpoint.aspects[aspect]
    if expected.left_page and aspect == "requests":
        # What the next page reads is its own affair.
        return [line for line in lines if not line.startswith("GET /")]
    return lines


def _errors(expected: Checkpoint, actual: Checkpoint) -> Iterator[str]:
    if not expected.left_page:
        for error in unmatched(actual.thrown, expected.thrown):
            yield f"React throws {error[:_EXCERPT]!r}"
        for error in unmatched(expected.thrown, actual.thrown):
            yield f"only Vue throws {error[:_EXCERPT]!r}"
    logged = without_repeats(actual.logged_here if expected.left_page else actual.logged)
    for error in unmatched(logged, expected.logged):
        yield f"React logs {error[:_EXCERPT]!r}"


def _pixels(
    store: Store, expected: Checkpoint, actual: Checkpoint, twin: Checkpoint | None
) -> Iterator[Mismatch]:
    again = twin.picture if twin else None
    if found := _changed_pixels(store, expected.picture, actual.picture, again):
        count, region = found
        yield Mismatch("pixels", f"{count} pixels differ within {region}", region, region)


def _scrolled(
    store: Store, expected: Checkpoint, actual: Checkpoint, twin: Checkpoint | None
) -> Iterator[Mismatch]:
    if not (expected.scrolled and actual.scrolled):
        for app, panes in (("Vue", expected.panes), ("React", actual.panes)):
            if panes:
                yield Mismatch("scrollers", f"only in {app} does {panes[0].name} hold more to see")
        return
    again = twin.scrolled if twin else None
    if found := _changed_pixels(store, expected.scrolled, actual.scrolled, again):
        count, box = found
        panes = [each for each in expected.panes if overlap(each.box, box)] or expected.panes
        names = ", ".join(dict.fromkeys(each.name for each in panes))
        (x, y), (left, top, _, _) = panes[0].origin, panes[0].box
        yield Mismatch(
            "scrollers",
            f"{count} pixels differ in the content of {names}",
            region=_shifted(box, 0, scrolled_top(store, expected, actual)),
            on_page=_shifted(box, x - left, y - top),
        )


def _changed_pixels(
    store: Store, expected: str, actual: str, twin: str | None
) -> tuple[int, Box] | None:
    if expected == actual:
        return None
    picture = store.path(expected)
    mask = pixels.changed(picture, store.path(actual))
    if twin and twin != expected:
        mask = pixels.without(mask, pixels.widened(pixels.changed(picture, store.path(twin))))
    region = mask.getbbox()
    return (pixels.count(mask), region) if region else None


def _shifted(box: Box, x: int, y: int) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _edits(want: list[str], got: list[str]) -> list[tuple[range, range]]:
    opcodes = SequenceMatcher(None, want, got).get_opcodes()
    return [(range(a, b), range(c, d)) for kind, a, b, c, d in opcodes if kind != "equal"]


def _changed_lines(want: list[str], got: list[str]) -> set[int]:
    return {line for lines, _ in _edits(want, got) for line in lines}


def _changes(want: list[str], got: list[str], unstable: set[int]) -> Iterator[str]:
    """An unstable line may read otherwise, but no line may be added or lost."""
    line_by_line = [(range(len(want)), range(len(got)))]
    for wanted, found in line_by_line if len(want) == len(got) else _edits(want, got):
        for old, new in zip_longest(wanted, found):
            if old is None:
                yield f"only React has {got[new or 0][:_EXCERPT]!r}"
            elif new is None:
                yield f"only Vue has {want[old][:_EXCERPT]!r}"
            elif want[old] != got[new] and old not in unstable:
                yield _reworded(want[old], got[new])


def _reworded(old: str, new: str) -> str:
    """From a little before the first change to a little after the last."""
    start = max(_shared(old, new) - _EXCERPT // 2, 0)
    rest = max(_shared(old[start:][::-1], new[start:][::-1]) - _EXCERPT // 2, 0)
    vue, react = (line[start : len(line) - rest][:_LONGEST_QUOTE] for line in (old, new))
    return f"Vue has {vue!r}, React has {react!r}"


def _shared(one: str, other: str) -> int:
    """The length of what two different texts begin with alike."""
    return [a == b for a, b in zip_longest(one, other)].index(False)
