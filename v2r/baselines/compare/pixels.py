"""Compares screenshots. Every pixel counts: there is no allowance by area."""

import io
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

CHANNEL_TOLERANCE = 12
_CELL = 8
_HIGHLIGHT = (230, 0, 90)


def _same_size(first: Path, second: Path) -> tuple[Image.Image, Image.Image]:
    """Where only one picture reaches, the other is given a colour that pages do not use."""
    with Image.open(first) as one, Image.open(second) as other:
        size = (max(one.width, other.width), max(one.height, other.height))
        canvases = Image.new("RGB", size, (255, 0, 254)), Image.new("RGB", size, (1, 255, 0))
        canvases[0].paste(one)
        canvases[1].paste(other)
    return canvases


def _beyond_tolerance(one: Image.Image, other: Image.Image) -> Image.Image:
    red, green, blue = ImageChops.difference(one, other).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point(lambda value: 255 * (value > CHANNEL_TOLERANCE))


def changed(first: Path, second: Path) -> Image.Image:
    """A mask that is white where the pictures differ."""
    return _beyond_tolerance(*_same_size(first, second))


def count(mask: Image.Image) -> int:
    return mask.histogram()[255]


def widened(mask: Image.Image) -> Image.Image:
    """With its surroundings: what changed once may reach a little further the next time."""
    cells = mask.reduce(_CELL).point(lambda value: 255 * (value > 0))
    grown = cells.filter(ImageFilter.MaxFilter(3))
    size = (grown.width * _CELL, grown.height * _CELL)
    return grown.resize(size, Image.Resampling.NEAREST).crop((0, 0, *mask.size))


def without(mask: Image.Image, excused: Image.Image) -> Image.Image:
    return ImageChops.subtract(mask, excused.crop((0, 0, *mask.size)))


def share_of_content(picture: Path, mask: Image.Image) -> float:
    """How much of what is drawn lies under the mask. Flat backgrounds are not content."""
    with Image.open(picture) as opened:
        image = opened.convert("RGB")
    edges = widened(_beyond_tolerance(image, ImageChops.offset(image, 1, 1)))
    content = ImageChops.lighter(edges.crop((0, 0, *mask.size)), mask)
    return count(mask) / max(count(content), 1)


def diff_picture(first: Path, second: Path) -> bytes:
    one, other = _same_size(first, second)
    faded = Image.blend(one.convert("L").convert("RGB"), Image.new("RGB", one.size, "white"), 0.7)
    faded.paste(_HIGHLIGHT, mask=_beyond_tolerance(one, other))
    return _as_png(faded)


def size(picture: Path) -> tuple[int, int]:
    with Image.open(picture) as image:
        return image.size


def stacked(upper: Path, lower: Path, top: int) -> bytes:
    """`lower` begins at the height `top`."""
    with Image.open(upper) as one, Image.open(lower) as other:
        both = Image.new("RGB", (max(one.width, other.width), top + other.height), "white")
        both.paste(one)
        both.paste(other, (0, top))
    return _as_png(both)


def _as_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()
