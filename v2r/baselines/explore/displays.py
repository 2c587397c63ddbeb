"""Looks at the page at other widths, in print and in the dark, where it depends on them."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor

from v2r.baselines.explore.walk import Walk
from v2r.specs.spec import Viewport

_LENGTH = r"([\d.]+)(px|r?em)"
_COMPARISON = re.compile(rf"(min-|max-|)(?:device-)?width\s*(:|[<>]=?)\s*{_LENGTH}")
_REVERSED = re.compile(rf"{_LENGTH}\s*([<>]=?)\s*width")
_READS_WIDTH = (
    r"(inner|outer)Width|screen\.width|\.breakpoint\b"
    r"|(body|documentElement)\.(clientWidth|offsetWidth|getBoundingClientRect)"
)
_EM = 16
_PHONE = 375
_ON_A_PHONE = f"(max-width: {_PHONE}px)"
_NARROWEST, _WIDEST = 300, 2560
_MOST_WIDTHS = 5
# `max-width: 768px` beside `min-width: 768px` leaves a range that nobody designed.
_SMALLEST_RANGE = 3


class Displays:
    """Lasts over all the visits to one page. A look is no action, so it costs no budget."""

    def __init__(self, viewports: list[Viewport]) -> None:
        self._widths = [each.width for each in viewports]
        self._most = len(viewports) + _MOST_WIDTHS
        self._conditions: set[str] = set()
        self._shown: set[str] = set()
        self._has_reloaded = False

    async def show_new(self, walk: Walk) -> None:
        self._conditions |= {*walk.view.media.styled, *_queries(walk)}
        if "resize" in walk.view.global_events and (
            walk.layout or walk.code.mentions(_READS_WIDTH)
        ):
            self._conditions.add(_ON_A_PHONE)
        if walk.code.mentions(r"(before|after)print"):
            self._conditions.add("print")
        words = " ".join(self._conditions)
        if re.search("orientation|container", words):
            self._conditions.add(_ON_A_PHONE)
        modes = [("print", "print"), ("dark", "prefers-color-scheme")]
        looks = [mode for mode, sign in modes if sign in words and mode not in self._shown]
        widths = self._missing_widths(walk.viewport.width)[: self._most - len(self._widths)]
        self._widths += widths
        self._shown.update(looks)
        looks += [str(Viewport(width, walk.viewport.height)) for width in widths]
        for look in [*looks, "screen"] if looks else []:
            await walk.take({"display": look}, is_free=True)

    async def reload_for_code(self, walk: Walk) -> None:
        """Code may ask only once, as the page loads. This leaves the display changed."""
        if self._has_reloaded:
            return
        self._has_reloaded = True
        asked = " ".join(_queries(walk) + [_ON_A_PHONE] * walk.code.mentions(_READS_WIDTH))
        narrowest = min(_last_narrow_widths([asked]), default=None)
        looks = ["dark"] if "prefers-color-scheme" in asked else []
        looks += [str(Viewport(min(narrowest, _PHONE), walk.viewport.height))] if narrowest else []
        for look in looks:
            await walk.take({"display": look}, is_free=True)
            await walk.take({"reload": True}, is_free=True)

    def _missing_widths(self, usual: int) -> list[int]:
        """One for each range between breakpoints, at its edge, where a wrong number shows."""
        ends = sorted({_NARROWEST - 1, *_last_narrow_widths(self._conditions), _WIDEST})
        return [
            high if high < usual else low + 1
            for low, high in pairwise(ends)
            if high - low >= _SMALLEST_RANGE and not any(low < e <= high for e in self._widths)
        ]


def _queries(walk: Walk) -> list[str]:
    """What scripts have asked of `matchMedia`. A library's widths count for the layout alone."""
    is_own = walk.layout or walk.code.mentions("matchMedia")
    return [each for each in walk.view.media.asked if is_own or "width" not in each]


def _last_narrow_widths(conditions: Iterable[str]) -> Iterator[int]:
    """For each breakpoint, the greatest width on its narrow side."""
    text = " ".join(conditions)
    found = [
        (bound == "max-" or sign in ("<=", ">"), number, unit)
        for bound, sign, number, unit in _COMPARISON.findall(text)
    ]
    found += [(sign in (">=", "<"), number, unit) for number, unit, sign in _REVERSED.findall(text)]
    for is_on_narrow_side, number, unit in found:
        pixels = float(number) * (1 if unit == "px" else _EM)
        width = floor(pixels) if is_on_narrow_side else ceil(pixels) - 1
        if _NARROWEST <= width < _WIDEST:
            yield width
