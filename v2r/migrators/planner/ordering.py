"""Dependency order, with each import cycle as one step."""

from collections.abc import Iterable, Mapping, Sequence

Graph = Mapping[str, Sequence[str]]


def in_dependency_order(graph: Graph) -> list[list[str]]:
    """Groups of files. Each group comes after all those that it imports."""
    importers: dict[str, list[str]] = {path: [] for path in graph}
    for path, targets in graph.items():
        for target in targets:
            importers[target].append(path)
    # Kosaraju's algorithm: the last to finish among importers has no imports outside its cycle.
    order = _finishing_order(importers, sorted(graph, reverse=True), set())
    grouped: set[str] = set()
    groups = (_finishing_order(graph, [path], grouped) for path in reversed(order))
    return [sorted(group) for group in groups if group]


def reachable(graph: Graph, starts: Iterable[str]) -> set[str]:
    return {*_finishing_order(graph, [each for each in starts if each in graph], set())}


def _finishing_order(graph: Graph, starts: list[str], seen: set[str]) -> list[str]:
    finished = []
    stack = [("", iter(starts))]
    while stack:
        path = next((each for each in stack[-1][1] if each not in seen), None)
        if path is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(path)
            stack.append((path, iter(graph[path])))
    return finished[:-1]
