"""A run's distinct differences, each with the pages that show it.

The verifier gives a signature to each changed line and each patch of pixels. One difference, such
as a new logo, has several: its text, its pixels, and its line in the accessibility tree.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from v2r.specs.evidence import Clue, Frame, Place
from v2r.specs.run import Origin, PageResult

Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Sighting:
    """A checkpoint at which some signatures first show."""

    page: PageResult
    number: int
    """It counts from 1."""
    signatures: list[str]

    @property
    def frame(self) -> Frame:
        return frames_of(self.page)[self.number - 1]

    @property
    def words(self) -> list[str]:
        return [self.frame.differences[each] for each in self.signatures]

    @property
    def steps(self) -> list[str]:
        """The way here, from the load."""
        frames = frames_of(self.page)[: self.number]
        load = max((index for index, each in enumerate(frames) if not each.step), default=0)
        return [each.action for each in frames[load:]]

    @property
    def moment(self) -> str:
        frame = self.frame
        when = f"after “{frame.action}”" if frame.step else f"on loading {frame.url}"
        return when + frame.circumstances

    @property
    def region(self) -> Box | None:
        return around(filter(None, map(self.frame.regions.get, self.signatures)))


@dataclass
class DistinctDifference:
    pages: list[PageResult]
    sightings: list[Sighting]
    """Between them they have each of its signatures once."""
    origins: list[Origin] = field(default_factory=list)

    @property
    def signatures(self) -> list[str]:
        return [each for sighting in self.sightings for each in sighting.signatures]

    @property
    def words(self) -> list[str]:
        return [each for sighting in self.sightings for each in sighting.words]

    @cached_property
    def clues(self) -> list[Clue]:
        found = (_clue(e.page, e.number, each) for e in self.sightings for each in e.signatures)
        return sorted(filter(None, found), key=lambda clue: not clue.is_changed)

    @property
    def element(self) -> str | None:
        return next((clue.element for clue in self.clues if clue.element), None)

    @property
    def styles(self) -> dict[str, tuple[str, str]]:
        return next((clue.styles for clue in self.clues if clue.styles), {})

    @property
    def shows_at(self) -> tuple[Place | None, Place | None]:
        """In Vue's source and in React's."""
        places = ((clue.vue_source, clue.react_source) for clue in self.clues)
        return next(filter(any, places), (None, None))

    def __str__(self) -> str:
        aspect, _, detail = self.words[0].splitlines()[0].partition(": ")
        if aspect == "pixels" and (styles := [*self.styles.items()]):
            name, (vue, react) = min(styles, key=lambda each: each[0] in ("width", "height"))
            aspect, detail = "style", f"{name} is {vue} in Vue, {react} in React"
        if self.words[0].startswith("pixels") and self.element:
            detail += f", at {self.element.rpartition(' > ')[2]}"
        what = "React fails" if aspect == "step" else f"Different {aspect}"
        return f"{what} {self.sightings[0].moment}: {detail}".removesuffix(": ")


@dataclass
class _Signature:
    name: str
    page: PageResult
    number: int
    """Of the checkpoint at which it first shows."""
    checkpoints: set[tuple[str, int]] = field(default_factory=set)
    element: str | None = None

    @property
    def pages(self) -> frozenset[str]:
        return frozenset(page for page, _ in self.checkpoints)


def differences_of(
    pages: Sequence[PageResult], origins: Mapping[str, list[Origin]] = {}
) -> list[DistinctDifference]:
    """In the order in which they first show. Decisions have no bearing on them."""
    found = []
    for group in _grouped(_signatures(pages)):
        ids, firsts = group[0].pages, defaultdict(list)
        for each in group:
            firsts[each.number].append(each.name)
        sightings = [Sighting(group[0].page, number, firsts[number]) for number in sorted(firsts)]
        traced = next((origins[each.name] for each in group if each.name in origins), [])
        found.append(DistinctDifference([e for e in pages if e.id in ids], sightings, traced))
    return found


def frames_of(page: PageResult) -> list[Frame]:
    return page.verdict.frames if page.verdict else []


def around(boxes: Iterable[Box]) -> Box | None:
    if not (sides := list(zip(*boxes, strict=True))):
        return None
    return min(sides[0]), min(sides[1]), max(sides[2]), max(sides[3])


def _signatures(pages: Sequence[PageResult]) -> list[_Signature]:
    found: dict[str, _Signature] = {}
    for page in pages:
        for number, frame in enumerate(frames_of(page), 1):
            for name in frame.differences:
                signature = found.setdefault(name, _Signature(name, page, number))
                signature.checkpoints.add((page.id, number))
                if (clue := frame.clues.get(name)) and clue.is_changed:
                    signature.element = signature.element or clue.element
    return [*found.values()]


def _grouped(signatures: list[_Signature]) -> Iterator[list[_Signature]]:
    """By element and pages. One without an element joins what shows at the very same moments."""
    by_moments = {
        frozenset(each.checkpoints): (each.element, each.pages)
        for each in reversed(signatures)
        if each.element
    }
    groups: defaultdict[Hashable, list[_Signature]] = defaultdict(list)
    for each in signatures:
        moments = frozenset(each.checkpoints)
        own = (each.element, each.pages) if each.element else by_moments.get(moments, moments)
        groups[own].append(each)
    yield from groups.values()


def _clue(page: PageResult, number: int, signature: str) -> Clue | None:
    """A run from before there were clues knows as much of each page's first difference."""
    frames = frames_of(page)
    if any(frame.clues for frame in frames):
        return frames[number - 1].clues.get(signature)
    first = page.verdict and page.verdict.difference
    if not first or any(frame.differences for frame in frames[: number - 1]):
        return None
    return Clue(**first.model_dump(include={"element", "styles", "vue_source", "react_source"}))
