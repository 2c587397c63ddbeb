"""Splits the pixels that differ into patches, so that each can be decided on its own."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from pathlib import Path

from PIL import Image

from v2r.baselines.compare import pixels
from v2r.baselines.recording import Box, digest

_CELL = 12
"""Changed pixels in cells that touch belong together."""
_REACH = list(product((-2, -1, 0, 1, 2), (-1, 0, 1)))
"""Words of one line may lie further apart."""
_MOST_PATCHES = 6


@dataclass(frozen=True)
class Patch:
    box: Box
    count: int
    signature: str
    """Of both apps' pixels in the box, wherever that is."""


@lru_cache(maxsize=64)  # A picture's name is a hash of its content.
def patches_of(vue: Path, react: Path, region: Box, *, split: bool) -> tuple[Patch, ...]:
    """In reading order. Between them they hold every changed pixel of `region`."""
    mask = Image.new("L", region[2:])
    mask.paste(pixels.changed(vue, react).crop(region), region[:2])
    boxes = [_tight(mask, each) for each in _clusters(mask)] if split else []
    if boxes[_MOST_PATCHES:]:
        left, top, right, bottom = zip(*boxes[_MOST_PATCHES - 1 :], strict=True)
        boxes[_MOST_PATCHES - 1 :] = [(min(left), min(top), max(right), max(bottom))]
    with Image.open(vue) as one, Image.open(react) as other:
        both = one.convert("RGB"), other.convert("RGB")
    return tuple(
        Patch(box, pixels.count(mask.crop(box)), digest(*(e.crop(box).tobytes() for e in both)))
        for box in boxes or [region]
    )


def _clusters(mask: Image.Image) -> list[Box]:
    grid = mask.reduce(_CELL)
    left = {divmod(index, grid.width) for index, value in enumerate(grid.tobytes()) if value}
    found = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        cells = [start]
        for row, column in cells:
            near = left.intersection((row + down, column + across) for across, down in _REACH)
            left -= near
            cells += near
        rows, columns = zip(*cells, strict=True)
        corners = min(columns), min(rows), max(columns) + 1, max(rows) + 1
        found.append(
            (corners[0] * _CELL, corners[1] * _CELL, corners[2] * _CELL, corners[3] * _CELL)
        )
    return found


def _tight(mask: Image.Image, box: Box) -> Box:
    left, top, right, bottom = mask.crop(box).getbbox() or (0, 0, 0, 0)
    return box[0] + left, box[1] + top, box[0] + right, box[1] + bottom
