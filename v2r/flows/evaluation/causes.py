"""Groups failures, repairs and review decisions by cause, and ranks the causes."""

from collections.abc import Collection
from pathlib import Path

from pydantic import BaseModel

from v2r.records.repairs import RepairRecords
from v2r.records.runs import Records
from v2r.reports.review.decisions import reviewed
from v2r.reports.traces import Repair, cause_of, repairs_in
from v2r.specs.repairs import Cause
from v2r.specs.run import PageResult, Run

Key = tuple[Cause, str]


class Group(BaseModel):
    cause: Cause
    """The part that is to blame."""
    symptom: str
    pages: list[str] = []
    """Each as its app and its route."""
    usd: float = 0
    decisions: list[str] = []


def ranked_causes(home: Path, *, without: Collection[str] = ()) -> list[Group]:
    """Pages count as each app's latest run left them, and repairs from every run."""
    records = Records(home)
    groups: dict[Key, Group] = {}
    seen: set[str] = set()

    def add(key: Key, run: Run, pages: list[PageResult], usd: float = 0) -> None:
        group = groups.setdefault(key, Group(cause=key[0], symptom=key[1]))
        names = (f"{run.source} {page.route}" for page in pages)
        said = (f"{each.outcome}: {each.why}" for page in pages for each in page.decisions)
        group.pages = sorted({*group.pages, *names})
        group.decisions = [*dict.fromkeys([*group.decisions, *said])]
        group.usd += usd

    for entry in records.entries(finished=True):
        stored = records.load(entry.id, finished=True)
        if not stored or entry.source in without:
            continue
        run = reviewed(stored, records)
        repairs = repairs_in(RepairRecords(home).spans(run.id).all())
        for repair in repairs:
            pages = [page for page in run.pages if page.id in repair.pages]
            add(_cause_of_repair(repair, run, pages, home), run, pages, repair.usd)
        for page in run.pages if entry.source not in seen else []:
            if page.status != "pending" and (cause := cause_of(page, repairs)):
                add((cause, _symptom(page)), run, [page])
        seen.add(entry.source)
    return sorted(groups.values(), key=lambda each: (-len(each.pages), -each.usd, each.symptom))


def _symptom(page: PageResult) -> str:
    if page.errors:
        return page.errors[0].code
    if page.verdict and page.verdict.difference:
        return page.verdict.difference.aspect
    if page.verdict and page.verdict.status == "verified":
        return "rejected by a person" if page.needs_attention else "mended since"
    return "no baseline"


def _cause_of_repair(repair: Repair, run: Run, pages: list[PageResult], home: Path) -> Key:
    """A repair that worked is charged to the compiler, which made it necessary."""
    if repair.merged:
        lessons = RepairRecords(home).lessons(run.spec.governance.tenant or run.source).all()
        kinds = (each.kind for each in reversed(lessons) if each.unit == repair.unit)
        return "compiler", next(kinds, "repaired")
    return repair.cause or "environment", next(map(_symptom, pages), "mended since")
