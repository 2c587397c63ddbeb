"""The first thing in which two runs differ, in words."""

import difflib
import io
from collections.abc import Collection

from PIL import Image, ImageChops

from tests.migrators.compiler.harness.browser import Checkpoint, Trace

_CHANNEL_TOLERANCE = 12
_MOST_LINES = 30


def first_difference(vue: Trace, react: Trace, ignored: Collection[str] = ()) -> str | None:
    for expected, actual in zip(vue.checkpoints, react.checkpoints, strict=False):
        if found := _state(expected, actual, ignored) or _pixels(expected.png, actual.png):
            return f"{expected.label}: {found}"
    return react.stopped


def _state(expected: Checkpoint, actual: Checkpoint, ignored: Collection[str]) -> str | None:
    for aspect, lines in expected.state.items():
        if aspect not in ignored and lines != actual.state[aspect]:
            diff = [*difflib.unified_diff(lines, actual.state[aspect], lineterm="", n=2)][3:]
            shown = [line[:300] for line in diff[:_MOST_LINES]]
            return "\n".join([f"{aspect} (- Vue, + React)", *shown])
    return None


def _pixels(expected: bytes | None, actual: bytes | None) -> str | None:
    if expected == actual:
        return None
    before, after = (Image.open(io.BytesIO(png)).convert("RGB") for png in (expected, actual))
    if before.size != after.size:
        return f"page size: {before.size} in Vue, {after.size} in React"
    distance = ImageChops.difference(before, after)
    box = distance.point(lambda value: 255 * (value > _CHANNEL_TOLERANCE)).getbbox()
    return f"pixels differ within {box}" if box else None
