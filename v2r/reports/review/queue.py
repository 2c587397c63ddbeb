"""The review queue: the pages that wait for a person, grouped by cause."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from v2r.specs.evidence import Frame
from v2r.specs.run import PageResult, Run

Kind = Literal["error", "difference", "rejected", "no baseline", "sign-off", "spot check"]


@dataclass
class Item:
    kind: Kind
    name: str
    """The file that its pages trace to, else the route of the first."""
    pages: list[PageResult] = field(default_factory=list)

    @property
    def lead(self) -> PageResult:
        return self.pages[0]

    @property
    def covered(self) -> list[PageResult]:
        """The pages against which nothing speaks that the lead does not show.

        One that the browser never compared is not like one that it did.
        """
        shown = self.lead.findings.keys()
        alike = (page for page in self.pages if bool(page.verdict) == bool(self.lead.verdict))
        return [page for page in alike if page.findings.keys() <= shown]

    @property
    def others(self) -> list[PageResult]:
        """They share the cause, and each has more to show."""
        covered = {page.id for page in self.covered}
        return [page for page in self.pages if page.id not in covered]

    @property
    def cause(self) -> str:
        if self.kind == "sign-off":
            return "It is verified, and the spec's high risk wants a person's word."
        if self.kind == "spot check":
            return "It is verified, and was drawn for a look. This is optional."
        return self.lead.reason or ""

    def document(self) -> dict[str, Any]:
        pages = [e.document() | {"findings": [*e.findings.values()]} for e in self.pages]
        covers = [page.id for page in self.covered]
        facts = {"name": self.name, "kind": self.kind, "cause": self.cause}
        return facts | {"pages": pages, "covers": covers}


def review_queue(run: Run) -> list[Item]:
    """Of a run with its decisions. The gravest kind comes first, then what holds up most pages."""
    causes: dict[tuple[Kind, str], list[PageResult]] = {}
    for page in run.pages:
        if kind := _kind(page):
            causes.setdefault((kind, _blamed_file(page) or _symptom(page)), []).append(page)
    groups = ((kind, _commonest_first(pages)) for (kind, _), pages in causes.items())
    items = [Item(kind, _blamed_file(pages[0]) or pages[0].route, pages) for kind, pages in groups]
    order = get_args(Kind)
    return sorted(items, key=lambda item: (order.index(item.kind), -len(item.pages)))


def telling_frames(page: PageResult) -> list[tuple[int, Frame, list[str]]]:
    """Each checkpoint at which a difference first shows: its number, itself, and what is new."""
    found, known = [], set[str]()
    for number, frame in enumerate(page.verdict.frames if page.verdict else [], 1):
        if new := [words for key, words in frame.differences.items() if key not in known]:
            found.append((number, frame, new))
            known |= frame.differences.keys()
    return found


def item_of(run: Run, page: PageResult) -> Item | None:
    return next((item for item in review_queue(run) if page in item.pages), None)


def _commonest_first(pages: list[PageResult]) -> list[PageResult]:
    """What pages have in common is decided first, so that it hides nothing of any one's own."""
    found = {page.id: frozenset(page.findings) for page in pages}
    counts = Counter(found.values())
    return sorted(pages, key=lambda page: (-counts[found[page.id]], len(found[page.id])))


def _kind(page: PageResult) -> Kind | None:
    if page.status == "needs_review":
        is_different = page.verdict and page.verdict.difference
        return "error" if page.errors else "difference" if is_different else "rejected"
    if page.status == "unverified":
        return "no baseline"
    return "sign-off" if page.waiting else "spot check" if page.spot_check else None


def _blamed_file(page: PageResult) -> str | None:
    if page.errors:
        return page.errors[0].file
    difference = page.verdict and page.verdict.difference
    return difference.vue_source.file if difference and difference.vue_source else None


def _symptom(page: PageResult) -> str:
    """With no file to blame, pages that go wrong in the very same way share a cause."""
    frames = page.verdict.frames if page.verdict else []
    signatures = (signature for frame in frames for signature in frame.differences)
    return next(signatures, page.status == "unverified" and page.reason) or page.id
