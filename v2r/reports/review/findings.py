"""The things that a person decides on, each with the pages that it speaks against."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from v2r.reports.review.decisions import state_of
from v2r.reports.review.differences import DistinctDifference, differences_of, frames_of
from v2r.specs.run import Decision, Origin, PageResult, error_key, short_hash
from v2r.specs.translation import Diagnostic

Kind = Literal["error", "difference", "rejected", "no baseline", "sign-off", "spot check"]


@dataclass(frozen=True)
class Finding:
    kind: Kind
    text: str
    pages: list[PageResult]
    keys: tuple[str, ...] = ()
    """Among those of each page's `findings`. With none, it is about the whole page."""
    error: Diagnostic | None = None
    difference: DistinctDifference | None = None

    @cached_property
    def hashes(self) -> tuple[str, ...] | None:
        return tuple(map(short_hash, self.keys)) or None

    @property
    def id(self) -> str:
        return short_hash(self.keys[0] if self.keys else self.pages[0].id)[:8]

    @property
    def words(self) -> list[str]:
        return self.difference.words if self.difference else [self.text]

    @property
    def can_be_decided(self) -> bool:
        return all(page.fingerprint for page in self.pages)

    @property
    def states(self) -> list[str]:
        return [state_of(page, self.hashes) for page in self.pages]

    def decision(self, page: PageResult) -> Decision | None:
        """The one in force on that page."""
        if not (page.decisions and self.hashes):
            return page.decision
        held = [page.decision_on(each) for each in self.hashes]
        return (
            held[0] if all(e and held[0] and e.outcome == held[0].outcome for e in held) else None
        )

    def is_open(self, page: PageResult) -> bool:
        decision = self.decision(page)
        return not decision or decision.outcome != "accepted"

    @property
    def open_pages(self) -> list[PageResult]:
        return list(filter(self.is_open, self.pages))

    @property
    def earlier_word(self) -> Decision | None:
        """The last that anyone said on it, whether or not that still holds."""
        about = (
            each
            for page in self.pages
            for each in page.decisions
            if each.covers(self.hashes[0] if self.hashes else None) and not page.is_undone(each)
        )
        return max(about, key=lambda each: each.when, default=None)

    def on(self, pages: list[PageResult]) -> "Finding":
        return replace(self, pages=pages)


def findings_of(
    pages: Sequence[PageResult], origins: Mapping[str, list[Origin]] = {}
) -> list[Finding]:
    """Of pages with their decisions: all that there is, decided or not. Errors come first."""
    errors: dict[str, Finding] = {}
    for page in pages:
        for key, error in {error_key(each): each for each in page.errors}.items():
            errors.setdefault(key, Finding("error", str(error), [], (key,), error)).pages.append(
                page
            )
    differences = [
        Finding("difference", str(each), each.pages, tuple(each.signatures), difference=each)
        for each in differences_of(pages, origins)
    ]
    return [*errors.values(), *differences, *(e for page in pages for e in _of_one_page(page))]


def _of_one_page(page: PageResult) -> Iterator[Finding]:
    findings = page.findings
    if not any(frame.differences for frame in frames_of(page)):
        # A difference that the second replay did not show is known by its words alone.
        differs = page.verdict and page.verdict.status == "needs_review"
        for doubt in findings.keys() - {*map(error_key, page.errors)}:
            yield Finding("difference" if differs else "no baseline", doubt, [page], (doubt,))
    if page.rejection or (not findings and page.status == "needs_review"):
        yield Finding("rejected", str(page.rejection or page.reason or ""), [page])
    elif not findings and page.status == "unverified":
        yield Finding("no baseline", "", [page])
    elif page.waiting or page.spot_check:
        yield Finding("sign-off" if page.waiting else "spot check", "It is verified.", [page])
