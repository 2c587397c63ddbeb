"""The plan as two lists that lead to each other: the units, and the pages that use them."""

from dataclasses import dataclass

from v2r.reports.review.queue import Item
from v2r.specs.plan import Plan
from v2r.specs.run import PageResult


@dataclass(frozen=True)
class Unit:
    number: int
    name: str
    files: list[str]
    needs: list[int]
    pages: list[PageResult]
    """Those that use it."""
    items: list[Item]
    """Those of the queue that blame it."""

    @property
    def blocked(self) -> list[PageResult]:
        return [*{page.id: page for item in self.items for page in item.pages}.values()]


def units_of(plan: Plan, pages: list[PageResult], queue: list[Item]) -> list[Unit]:
    """Those that block most pages come first, and the rest keep the order of their migration.

    Besides the shell and the shared units, any other file that is blamed is one.
    """
    results, uses = {page.id: page for page in pages}, {e.id: {*e.uses} for e in plan.pages}
    numbers = {unit.id: number for number, unit in enumerate(plan.shared, 1)}
    parts = [("The app's shell", plan.shell, list[int]())]
    parts += [
        (", ".join(unit.files), unit.files, [numbers[e] for e in unit.needs if e in numbers])
        for unit in plan.shared
    ]
    planned = {file for _, files, _ in parts for file in files}
    blamed = {item.file: None for item in queue if item.file and item.file not in planned}
    parts += [(file, [file], []) for file in blamed]
    units = []
    for number, (name, files, needs) in enumerate(parts):
        items = [item for item in queue if item.file in files]
        blocked = {page.id for item in items for page in item.pages}
        users = [
            results[e] for e, used in uses.items() if e in blocked or not used.isdisjoint(files)
        ]
        units.append(Unit(number, name, files, needs, users, items))
    return sorted(units, key=lambda unit: -len(unit.blocked))
