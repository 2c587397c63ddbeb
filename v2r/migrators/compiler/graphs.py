"""Walks of a graph, in time linear in its size."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def reachable(starts: Iterable[T], following: Callable[[T], Iterable[T]]) -> dict[T, None]:
    """The starts and all that they lead to, nearest first."""
    found = dict.fromkeys(starts)
    waiting = [*found]
    for each in waiting:
        added = [inner for inner in dict.fromkeys(following(each)) if inner not in found]
        found |= dict.fromkeys(added)
        waiting += added
    return found


def reversed_edges(edges: Mapping[T, Iterable[T]]) -> defaultdict[T, list[T]]:
    found = defaultdict(list)
    for start, ends in edges.items():
        for end in ends:
            found[end].append(start)
    return found
