"""Sets a replay beside its baseline, checkpoint by checkpoint, for a person to look through."""

from collections.abc import Iterator
from difflib import unified_diff

from PIL import Image

from v2r.baselines.compare.comparison import Mismatch, mismatches
from v2r.baselines.compare.pictures import shots_of
from v2r.baselines.recording import Checkpoint, Recording, Store, digest
from v2r.specs.evidence import Frame, Shots


def frames_of(
    store: Store, baseline: Recording, actual: Recording, twin: Recording | None = None
) -> Iterator[Frame]:
    """They end with the first step that the replay could not take."""
    for index, seen in enumerate(actual.checkpoints):
        expected = baseline.checkpoints[index]
        found = mismatches(store, expected, seen, twin.checkpoints[index] if twin else None)
        shots = shots_of(store, expected, seen, diff=bool(found))
        differences = {
            _signature(each, shots, expected, seen): "\n".join(
                [f"{each.aspect}: {each.detail}", *each.more]
            )
            for each in found
        }
        yield _frame(baseline, index, shots, differences)
    if actual.stopped:
        index = len(actual.checkpoints)
        shots = Shots(vue=store.path(baseline.checkpoints[index].picture))
        signature = digest("step", repr(baseline.scenario.steps[:index]))
        yield _frame(baseline, index, shots, {signature: f"step: {actual.stopped}"})


def matching_frames(store: Store, baseline: Recording, actual: Recording) -> Iterator[Frame]:
    """For a replay that has already passed."""
    for index, seen in enumerate(actual.checkpoints):
        vue = store.path(baseline.checkpoints[index].picture)
        yield _frame(baseline, index, Shots(vue=vue, react=store.path(seen.picture)), {})


def _frame(baseline: Recording, index: int, shots: Shots, differences: dict[str, str]) -> Frame:
    return Frame(
        url=baseline.scenario.url,
        viewport=str(baseline.viewport),
        step=baseline.scenario.steps[index - 1] if index else None,
        persona=baseline.scenario.persona,
        shots=shots,
        differences=differences,
    )


def _signature(found: Mismatch, shots: Shots, expected: Checkpoint, actual: Checkpoint) -> str:
    """It covers the whole of a difference, of which the words may quote only part."""
    if found.region and shots.react:
        with Image.open(shots.vue) as vue, Image.open(shots.react) as react:
            crops = (each.convert("RGB").crop(found.region).tobytes() for each in (vue, react))
            return digest(found.aspect, *crops)
    if found.aspect not in expected.aspects:
        return digest(found.aspect, found.detail, *found.more)
    changes = unified_diff(expected.aspects[found.aspect], actual.aspects[found.aspect], n=0)
    return digest(found.aspect, *(line for line in changes if not line.startswith("@@")))
