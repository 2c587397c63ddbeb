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


def post_order(start: T, following: Callable[[T], Iterable[T]]) -> list[T]:
    """Each after all that it leads to, as modules run. A cycle is cut where it closes."""
    seen, order, stack = {start}, [], [(start, iter(following(start)))]
    while stack:
        inner = next((each for each in stack[-1][1] if each not in seen), None)
        if inner is None:
            order.append(stack.pop()[0])
        else:
            seen.add(inner)
            stack.append((inner, iter(following(inner))))
    return order


def reversed_edges(edges: Mapping[T, Iterable[T]]) -> defaultdict[T, list[T]]:
    found = defaultdict(list)
    for start, ends in edges.items():
        for end in ends:
            found[end].append(start)
    return found
