"""Tells which failing pages have one cause, and where that cause can lie."""

from dataclasses import dataclass, field

from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult

Cause = tuple[str, str]
_LOOK = ("pixels", "scrollers")


@dataclass(eq=False)
class Failure:
    """Pages that differ in one way."""

    cause: Cause
    pages: list[PlannedPage] = field(default_factory=list)
    near: set[str] = field(default_factory=set)
    """The sources that are the likeliest."""
    errors: list[str] = field(default_factory=list)
    """What React threw or logged."""
    first: PageResult | None = None
    is_in_layout: bool = False
    """Unlike pages fail so on loading. If one of them still does, the cause is still there."""
    thrown_in: set[str] = field(default_factory=set)
    """The app's plain modules, if the error's stack holds nothing else."""

    @property
    def reach(self) -> set[str]:
        """Every source that can be at fault."""
        return self.thrown_in or {source for page in self.pages for source in page.uses}

    @property
    def is_look_alone(self) -> bool:
        difference = self.first and self.first.verdict and self.first.verdict.difference
        others = [each.partition(":")[0] for each in difference.also] if difference else []
        return all(aspect in _LOOK for aspect in (self.cause[0], *others))

    def sighting(self, otherwise: str) -> str:
        """The first page that differs, at the line of the element if that is known."""
        if not (self.first and self.first.verdict and self.first.verdict.difference):
            return f"the app did not start: {self.cause[1]}"
        place = self.first.verdict.difference.vue_source
        at = f"{place.file}:{place.line}" if place else otherwise
        return f"{self.first.route} differed{at and f' at {at}'}: {self.first.reason}"

    def add(self, page: PlannedPage, result: PageResult) -> None:
        assert result.verdict and result.verdict.difference
        self.first = self.first or result
        self.pages.append(page)
        self.errors += result.verdict.difference.errors
        self.near.update(filter(None, [located(result)]))


def cause_of(result: PageResult) -> Cause | None:
    """None unless the browser alone objects."""
    verdict = result.verdict
    if result.errors or not (verdict and (difference := verdict.difference)):
        return None
    # A difference that a second replay did not show would seem cured by any change.
    if verdict.frames and not any(frame.differences for frame in verdict.frames):
        return None
    # The count and the place of the pixels vary with what else is on the page.
    element = difference.element if difference.aspect == "pixels" else None
    return difference.aspect, f"{element} {difference.styles}" if element else difference.detail


def located(result: PageResult) -> str | None:
    """The source of the element at which the page differs."""
    difference = result.verdict and result.verdict.difference
    return difference.vue_source.file if difference and difference.vue_source else None


def failures_among(results: list[tuple[PlannedPage, PageResult]]) -> list[Failure]:
    failures: dict[Cause, Failure] = {}
    for page, result in results:
        if cause := cause_of(result):
            failures.setdefault(cause, Failure(cause)).add(page, result)
    return list(failures.values())
