"""Screenshots for the model: at full scale, and so only a part of a long page."""

import base64
import io
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageChops

from v2r.migrators.agent.model.messages import Block, text_block

Point = tuple[int, int]
Box = tuple[int, int, int, int]

# The API shrinks a picture that is larger in either way.
_LONGEST_SIDE = 1568
_MOST_PIXELS = 1_150_000
_MARGIN = 200
_NOISE = 12


def picture_blocks(files: Mapping[str, Path], corner: Point | None = None) -> list[Block]:
    """The same part of each: from `corner`, else around the first difference between the apps."""
    pictures = {label: _opened(file) for label, file in files.items()}
    if not pictures:
        return []
    whole = (max(e.width for e in pictures.values()), max(e.height for e in pictures.values()))
    left, top, right, bottom = _window(whole, corner or _near_difference(pictures, whole))
    blocks = []
    for label, picture in pictures.items():
        box = (left, top, min(right, picture.width), min(bottom, picture.height))
        size = f"a page of {picture.width} by {picture.height} pixels"
        if box[2] <= left or box[3] <= top:
            blocks.append(text_block(f"{label}: {size}, which ends before this part."))
            continue
        part = f", x {left} to {box[2]} and y {top} to {box[3]} of {size}"
        caption = label + part * (box != (0, 0, *picture.size))
        blocks += [text_block(f"{caption}:"), image_block(picture.crop(box))]
    return blocks


def image_block(picture: Image.Image) -> Block:
    with io.BytesIO() as png:
        picture.save(png, "PNG")
        data = base64.b64encode(png.getvalue()).decode()
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}


def _opened(file: Path) -> Image.Image:
    with Image.open(file) as picture:
        return picture.convert("RGB")


def _window(whole: Point, corner: Point) -> Box:
    width = min(whole[0], _LONGEST_SIDE)
    height = min(whole[1], _LONGEST_SIDE, _MOST_PIXELS // width)
    left, top = min(corner[0], whole[0] - width), min(corner[1], whole[1] - height)
    return left, top, left + width, top + height


def _near_difference(pictures: Mapping[str, Image.Image], whole: Point) -> Point:
    if not {"vue", "react"} <= pictures.keys():
        return 0, 0
    vue, react = (pictures[app].crop((0, 0, *whole)) for app in ("vue", "react"))
    differing = ImageChops.difference(vue, react).point(lambda value: 255 * (value > _NOISE))
    if not (found := differing.getbbox()):
        return 0, 0
    first_rows = differing.crop((0, found[1], whole[0], found[1] + _MARGIN)).getbbox() or found
    return max(first_rows[0] - _MARGIN, 0), max(found[1] - _MARGIN, 0)
