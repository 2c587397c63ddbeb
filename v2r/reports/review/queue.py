"""The review queue: the pages that wait for a person, grouped by cause."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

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
    def cause(self) -> str:
        if self.kind == "sign-off":
            return "It is verified, and the spec's high risk wants a person's word."
        if self.kind == "spot check":
            return "It is verified, and was drawn for a look. This is optional."
        return self.lead.reason or ""

    def document(self) -> dict[str, Any]:
        pages = [page.document() for page in self.pages]
        return {"name": self.name, "kind": self.kind, "cause": self.cause, "pages": pages}


def review_queue(run: Run) -> list[Item]:
    """Of a run with its decisions. The gravest kind comes first, then what holds up most pages."""
    items: dict[tuple[Kind, str], Item] = {}
    for page in run.pages:
        if kind := _kind(page):
            file = _blamed_file(page)
            cause = file or _symptom(page)
            items.setdefault((kind, cause), Item(kind, file or page.route)).pages.append(page)
    order = get_args(Kind)
    return sorted(items.values(), key=lambda item: (order.index(item.kind), -len(item.pages)))


def item_of(run: Run, page: PageResult) -> Item | None:
    return next((item for item in review_queue(run) if page in item.pages), None)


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
