"""The review queue: one item for each cause, ranked by the pages that it holds up."""

import re
import shlex
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args
from urllib.parse import quote

from v2r.reports.review.findings import Finding, Kind, findings_of
from v2r.specs.run import Origin, PageResult, Run, short_hash

MOST_DIFFERENCES = 20
_END_OF_SENTENCE = re.compile(r"(?<=\.) (?=[A-Z])")
_OF_A_TEST = ("test-failed", "end-to-end-failed")
_WHY_IT_WAITS = {
    "sign-off": "Verified, and the spec's high risk wants a person's word.",
    "spot check": "Verified, and drawn for a look. This is optional.",
}


@dataclass(frozen=True)
class Item:
    id: str
    findings: list[Finding]
    """Each with the pages on which it is open, the most widespread first."""

    @property
    def kind(self) -> Kind:
        return self.findings[0].kind

    @property
    def shown(self) -> list[Finding]:
        """A decision on the item covers these, and no others."""
        return self.findings[:MOST_DIFFERENCES] if self.kind == "difference" else self.findings

    @cached_property
    def pages(self) -> list[PageResult]:
        return [*{page.id: page for each in self.findings for page in each.pages}.values()]

    @property
    def lead(self) -> PageResult:
        return self.pages[0]

    @property
    def is_optional(self) -> bool:
        return self.kind == "spot check"

    @property
    def can_be_decided(self) -> bool:
        return any(each.can_be_decided for each in self.shown)

    @cached_property
    def covered(self) -> list[PageResult]:
        """The pages against which nothing else speaks."""
        hashes = {each for finding in self.shown for each in finding.hashes or [None]}
        return [page for page in self.pages if None in hashes or _open_hashes(page) <= hashes]

    @property
    def others(self) -> list[PageResult]:
        """They stay in the queue for something else."""
        covered = {page.id for page in self.covered}
        return [page for page in self.pages if page.id not in covered]

    @property
    def origin(self) -> Origin | None:
        difference = self.findings[0].difference
        return difference.origins[0] if difference and difference.origins else None

    @property
    def file(self) -> str | None:
        """The one that is blamed, by its Vue name if it has one."""
        first = self.findings[0]
        if first.error:
            return first.error.file
        if self.origin:
            return self.origin.source or self.origin.file
        place = first.difference and first.difference.shows_at[0]
        return place.file if place else None

    @property
    def name(self) -> str:
        return self.file or self.lead.route

    @property
    def cause(self) -> str:
        first, more = self.findings[0], len(self.findings) - 1
        if self.kind in _WHY_IT_WAITS:
            return _WHY_IT_WAITS[self.kind]
        if self.kind == "no baseline":
            alike = f" {more} more {'are' if more > 1 else 'is'} like it." if more else ""
            return symptom_and_cure(first.text)[0] + alike
        is_repeated = self.kind == "rejected" or (first.error and first.error.code in _OF_A_TEST)
        return first.text + (f" (and {more} more)" if more and not is_repeated else "")

    @property
    def cure(self) -> str:
        first, page = self.findings[0], shlex.quote(self.lead.id)
        accept = f"`v2r review accept {self.id} --reason TEXT`"
        verify = f"commit, and run `v2r verify{'' if self.pages[1:] else f' {page}'}`"
        if self.kind in _WHY_IT_WAITS:
            return f"Look at the pictures, then run {accept}."
        if self.kind == "no baseline":
            cure = symptom_and_cure(first.text)[1]
            return cure or f"Compare the two apps yourself, then run {accept}."
        if first.error and "conflict" in first.error.code:
            return f"Carry the change over on the branch, {verify}."
        if first.error and first.error.kind == "bad-input":
            return f"Mend {first.error.file} in the Vue app, commit, and run `v2r migrate` again."
        if first.error:
            by_model = f"Or ask Claude: `v2r rerun {page} --coder claude`."
            return f"Mend it in react/ on the branch, {verify}. {by_model}"
        mend = f"Mend {self.origin.place if self.origin else 'it'} on the branch, {verify}."
        is_acceptable = self.kind == "difference" and self.can_be_decided
        return f"{mend} If it is meant, run {accept}." if is_acceptable else mend

    @property
    def states(self) -> list[str]:
        return [state for each in self.shown if each.can_be_decided for state in each.states]

    def document(self) -> dict[str, Any]:
        return {
            **{key: getattr(self, key) for key in ("id", "name", "kind", "cause", "cure")},
            "findings": list(map(_document, self.shown)),
            "pages": [e.document() | {"findings": [*e.findings.values()]} for e in self.pages],
            "covers": [page.id for page in self.covered],
        }


def review_queue(run: Run) -> list[Item]:
    """Of a run with its decisions."""
    return items_of(run.pages, run.origins)


def items_of(pages: Sequence[PageResult], origins: Mapping[str, list[Origin]] = {}) -> list[Item]:
    findings = list(_open(findings_of(pages, origins)))
    reach: defaultdict[Hashable, set[str]] = defaultdict(set)
    for each in findings:
        reach[_element(each)] |= {page.id for page in each.pages}
    causes: defaultdict[Hashable, list[Finding]] = defaultdict(list)
    for each in sorted(findings, key=lambda each: -len(each.pages)):
        causes[each.kind, _cause(each, is_shared=len(reach[_element(each)]) > 1)].append(each)
    items = [Item(short_hash(cause)[:8], found) for cause, found in causes.items()]
    order = get_args(Kind)
    return sorted(
        items, key=lambda e: (e.kind in _WHY_IT_WAITS, -len(e.pages), order.index(e.kind))
    )


def item_for_page(run: Run, page: PageResult) -> Item | None:
    """All that is open on one page, whatever its causes."""
    found = [
        each.on([page])
        for each in findings_of(run.pages, run.origins)
        if any(other.id == page.id for other in each.pages) and each.is_open(page)
    ]
    return _WholePage(page.id, found) if found else None


class _WholePage(Item):
    @property
    def shown(self) -> list[Finding]:
        return self.findings


def symptom_and_cure(reason: str) -> tuple[str, str]:
    """An unverified page's reason begins with a sentence on what it shows."""
    symptom, *cure = _END_OF_SENTENCE.split(reason, maxsplit=1)
    return symptom, "".join(cure)


def _open(findings: list[Finding]) -> Iterator[Finding]:
    """What the browser sees on a page with an error most likely follows from it, and so waits."""
    has_error: set[str] = set()
    for finding in findings:
        pages = finding.open_pages
        if finding.kind == "error":
            has_error |= {page.id for page in pages}
        else:
            pages = [page for page in pages if page.id not in has_error]
        if pages:
            yield finding.on(pages)


def _open_hashes(page: PageResult) -> set[str | None]:
    hashes = [*map(short_hash, page.findings), *([None] if page.rejection else [])]
    held = {each: page.decision_on(each) for each in hashes}
    return {each for each, word in held.items() if not word or word.outcome != "accepted"}


def _cause(finding: Finding, *, is_shared: bool) -> Hashable:
    page, difference = finding.pages[0], finding.difference
    if error := finding.error:
        # A failing test is filed under each of the sources that it tests.
        return error.message if error.code in _OF_A_TEST else error.file
    if finding.kind == "no baseline":
        return _for_any_page(finding.text, page)
    if finding.kind == "rejected":
        return page.rejection.id if page.rejection else page.id
    if finding.kind != "difference":
        return None
    if difference and difference.origins:
        return difference.origins[0].file, difference.origins[0].line
    if is_shared and (element := _element(finding)):
        return element
    return tuple(each.id for each in finding.pages)


def _element(finding: Finding) -> Hashable:
    difference = finding.difference
    if not (difference and difference.element):
        return None
    return difference.element, str(difference.shows_at[0])


def _for_any_page(reason: str, page: PageResult) -> str:
    """The cure, else the symptom, without the page's own address."""
    symptom, cure = symptom_and_cure(reason)
    own = {page.route, page.url or page.route, quote(page.route, safe="")}
    names = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    return re.sub(rf"(?<![\w/])(?:{names})(?![\w/-])", "PAGE", cure or symptom)


def _document(finding: Finding) -> dict[str, Any]:
    difference = finding.difference
    return {
        "words": finding.words,
        "pages": [page.id for page in finding.pages],
        "steps": difference.sightings[0].steps if difference else [],
        "causes": [each.model_dump() for each in difference.origins] if difference else [],
        "shows_at": [*map(str, filter(None, difference.shows_at))] if difference else [],
    }
