"""Lays the plan out as a graph: shared units in dependency order from the left, then the pages."""

from collections import Counter
from dataclasses import dataclass

from v2r.specs.plan import Plan
from v2r.specs.run import PageResult, Status

NODE_WIDTH, NODE_HEIGHT = 220, 26
_COLUMN, _ROW = NODE_WIDTH + 70, NODE_HEIGHT + 8
# A unit is as good as the best page that shows it.
_BEST_FIRST: list[Status] = [
    *("verified", "accepted", "needs_review"),
    *("unverified", "pending", "skipped"),
]


@dataclass(frozen=True)
class Node:
    label: str
    status: Status
    x: int
    y: int
    page: PageResult | None = None


@dataclass(frozen=True)
class Graph:
    nodes: list[Node]
    edges: list[tuple[Node, Node]]
    """From what is needed to what needs it."""

    @property
    def size(self) -> tuple[int, int]:
        return (
            max(node.x for node in self.nodes) + NODE_WIDTH,
            max(node.y for node in self.nodes) + NODE_HEIGHT,
        )


def plan_graph(plan: Plan, pages: list[PageResult]) -> Graph:
    results = {page.id: page for page in pages}
    uses = {page.id: set(page.uses) for page in plan.pages}
    rows: Counter[int] = Counter()
    graph = Graph([], [])

    def add(
        label: str, status: Status, column: int, needs: list[Node], page: PageResult | None = None
    ) -> Node:
        node = Node(label, status, column * _COLUMN, rows[column] * _ROW, page)
        rows[column] += 1
        graph.nodes.append(node)
        graph.edges.extend((needed, node) for needed in needs)
        return node

    def status_of(files: list[str]) -> Status:
        users = [results[id_].status for id_, used in uses.items() if used.intersection(files)]
        return min(users, key=_BEST_FIRST.index, default="skipped")

    shell = add("shell", status_of(plan.shell), 0, [])
    units: dict[str, Node] = {}
    for unit in plan.shared:
        needs = [units[id_] for id_ in unit.needs if id_ in units] or [shell]
        column = max(node.x for node in needs) // _COLUMN + 1
        units[unit.id] = add(", ".join(unit.files), status_of(unit.files), column, needs)
    last = max(rows) + 1
    for page in plan.pages:
        used = [unit for unit in plan.shared if unit.files[0] in uses[page.id]]
        indirect = {id_ for unit in used for id_ in unit.needs}
        needs = [units[unit.id] for unit in used if unit.id not in indirect] or [shell]
        add(page.route, results[page.id].status, last, needs, results[page.id])
    return graph
