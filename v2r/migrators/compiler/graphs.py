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


def spread_bits(seeds: Mapping[T, int], following: Mapping[T, Iterable[T]]) -> defaultdict[T, int]:
    """For each node, the bits of all the seeds that lead to it."""
    found: defaultdict[T, int] = defaultdict(int, seeds)
    for group in _rings(seeds, following):
        bits = 0
        for each in group:
            bits |= found[each]
        for each in group:
            found[each] = bits
            for inner in following.get(each, ()):
                found[inner] |= bits
    return found


def _rings(starts: Iterable[T], following: Mapping[T, Iterable[T]]) -> list[list[T]]:
    """The strongly connected groups, each before those that it leads to (Kosaraju)."""
    order = ordered(starts, lambda each: following.get(each, ()))
    before, left = reversed_edges({each: following.get(each, ()) for each in order}), {*order}
    groups = []
    for start in reversed(order):
        if start in left:
            groups.append([*reachable([start], lambda at: (e for e in before[at] if e in left))])
            left.difference_update(groups[-1])
    return groups


def ordered(starts: Iterable[T], following: Callable[[T], Iterable[T]]) -> list[T]:
    """The starts in their order, but each after all that it leads to."""
    top: list[T | None] = [*starts]
    found = post_order(None, lambda each: top if each is None else following(each))
    return [each for each in found if each is not None]
