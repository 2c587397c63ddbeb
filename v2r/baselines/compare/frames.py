"""Sets a replay beside its baseline, checkpoint by checkpoint, for a person to look through."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff

from v2r.baselines.compare.comparison import Mismatch, mismatches
from v2r.baselines.compare.patches import patches_of
from v2r.baselines.compare.pictures import shots_of
from v2r.baselines.recording import Box, Checkpoint, Recording, Store, digest
from v2r.specs.evidence import Frame, Shots

_BLANK = ("only Vue has ''", "only React has ''")
_SURELY_WHOLE = 160
"""Words of this length may quote only part of a line."""


@dataclass(frozen=True)
class Change:
    """The least that can be decided on: one line of an aspect, or one patch of pixels."""

    signature: str
    aspect: str
    detail: str
    region: Box | None = None
    on_page: Box | None = None


@dataclass(frozen=True)
class Compared:
    frame: Frame
    changes: list[Change]


def frames_of(
    store: Store, baseline: Recording, actual: Recording, twin: Recording | None = None
) -> Iterator[Compared]:
    """They end with the first step that the replay could not take."""
    for index, seen in enumerate(actual.checkpoints):
        expected, again = baseline.checkpoints[index], twin.checkpoints[index] if twin else None
        found = mismatches(store, expected, seen, again)
        shots = shots_of(store, expected, seen, diff=bool(found))
        # A patch of what the Vue app itself does not repeat would be no difference.
        is_steady = not again or (again.picture, again.scrolled) == (
            expected.picture,
            expected.scrolled,
        )
        changes = [
            change
            for each in found
            for change in (
                _patches(each, shots, split=is_steady)
                if each.region
                else _lines(each, expected, seen)
            )
        ]
        yield _compared(baseline, index, shots, changes)
    if actual.stopped:
        index = len(actual.checkpoints)
        shots = Shots(vue=store.path(baseline.checkpoints[index].picture))
        # What follows goes unseen, so this is never the same difference as another page's.
        signature = digest("step", baseline.scenario.url, repr(baseline.scenario.steps[:index]))
        yield _compared(baseline, index, shots, [Change(signature, "step", actual.stopped)])


def matching_frames(store: Store, baseline: Recording, actual: Recording) -> Iterator[Frame]:
    """For a replay that has already passed."""
    for index, seen in enumerate(actual.checkpoints):
        vue = store.path(baseline.checkpoints[index].picture)
        yield _compared(baseline, index, Shots(vue=vue, react=store.path(seen.picture)), []).frame


def _compared(baseline: Recording, index: int, shots: Shots, changes: list[Change]) -> Compared:
    """A change that shows twice is another than the one that shows once."""
    counts, distinct = Counter(each.signature for each in changes), dict[str, Change]()
    for each in changes:
        if (count := counts[each.signature]) > 1:
            signature, detail = digest(each.signature, str(count)), f"{each.detail} ({count} times)"
            region = _joined(*(e.region for e in changes if e.signature == each.signature))
            each = Change(signature, each.aspect, detail, region, each.on_page)
        distinct.setdefault(each.signature, each)
    frame = Frame(
        url=baseline.scenario.url,
        viewport=str(baseline.viewport),
        step=baseline.scenario.steps[index - 1] if index else None,
        label=baseline.checkpoints[index].label,
        persona=baseline.scenario.persona,
        outcome=baseline.scenario.outcome,
        shots=shots,
        differences={key: f"{each.aspect}: {each.detail}" for key, each in distinct.items()},
        regions={key: each.region for key, each in distinct.items() if each.region},
    )
    return Compared(frame, [*distinct.values()])


def _joined(*boxes: Box | None) -> Box | None:
    if not all(boxes):
        return None
    left, top, right, bottom = zip(*filter(None, boxes), strict=True)
    return min(left), min(top), max(right), max(bottom)


def _patches(found: Mismatch, shots: Shots, *, split: bool) -> Iterator[Change]:
    assert found.region and found.on_page and shots.react
    across, down = (found.on_page[side] - found.region[side] for side in (0, 1))
    for patch in patches_of(shots.vue, shots.react, found.region, split=split):
        left, top, right, bottom = patch.box
        place = " of what scrolls" if found.aspect == "scrollers" else ""
        detail = f"{patch.count} differ in an area{place} of {right - left} × {bottom - top}"
        on_page = left + across, top + down, right + across, bottom + down
        signature = digest(found.aspect, patch.signature, str(right - left))
        yield Change(signature, "pixels", detail, patch.box, on_page)


def _lines(found: Mismatch, expected: Checkpoint, actual: Checkpoint) -> Iterator[Change]:
    """A signature covers the whole of a change, of which the words may quote only part."""
    vue, react = (each.aspects.get(found.aspect, []) for each in (expected, actual))
    whole = [line for line in unified_diff(vue, react, n=0) if not line.startswith("@@")]
    for detail in sorted((found.detail, *found.more), key=lambda each: each.endswith(_BLANK)):
        # An empty line comes and goes with others, and says nothing by itself.
        is_own = len(detail) < _SURELY_WHOLE and not detail.endswith(_BLANK)
        signature = digest(found.aspect, detail, *(() if is_own else whole))
        yield Change(signature, found.aspect, detail)
