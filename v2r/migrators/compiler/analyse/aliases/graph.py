"""Where objects go, as a graph of the places that can hold one.

A set of depths is a mask: bit 0 is the value itself, bit 1 its members or items, and so on.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js.syntax import FUNCTIONS

Place = Hashable
"""A variable, a member of a component, or an argument or result of a function."""

ALL, _DEEPEST = 0b11111, 0b10000
OUTSIDE = "outside"
"""What the browser, a library or the router holds."""
REACTIVE = "reactive"
"""What Vue or one of its plugins changes in place."""
RESULT, RECEIVER = -1, -2


class Where(NamedTuple):
    source: Source
    node: Node


class Part(NamedTuple):
    """What lies `down` levels inside a place, wrapped in `up` levels of new objects."""

    place: Place
    down: int = 0
    up: int = 0
    keys: tuple[str, ...] = ()
    """The way down, as far as it is known."""
    is_late: bool = False
    """Read in a later run than the one that filled the place."""
    is_blurred: bool = False
    """It may be any piece of that, at any depth."""


Value = list[Part]


class Of(NamedTuple):
    """An argument, the `RESULT` or the `RECEIVER` of the functions that a place may hold."""

    function: Place
    position: int


def inside(value: Value, key: str = "") -> Value:
    return [
        each._replace(up=each.up - 1)
        if each.up
        else each._replace(down=each.down + 1, keys=_longer(each, key))
        for each in value
    ]


def _longer(part: Part, key: str) -> tuple[str, ...]:
    return (*part.keys, key) if key and len(part.keys) == part.down else part.keys


def wrapped(value: Value, levels: int = 1) -> Value:
    return [each._replace(up=each.up + levels) for each in value]


def copied(value: Value) -> Value:
    """A new object or array with the same members."""
    return wrapped(inside(value))


def blurred(value: Value) -> Value:
    return [each._replace(up=0, is_blurred=True) for each in value]


def _shifted(mask: int, out: int, into: int, is_blurred: bool) -> int:
    for _ in range(min(out, 5)):
        mask = (mask >> 1) | (mask & _DEEPEST)
    mask = ALL if mask and is_blurred else mask
    for _ in range(min(into, 5)):
        mask = ((mask << 1) | (mask & _DEEPEST)) & ALL
    return mask


def _backward(mask: int, part: Part) -> int:
    return _shifted(mask, part.up, part.down, part.is_blurred)


def _forward(mask: int, part: Part) -> int:
    return _shifted(mask, part.down, part.up, part.is_blurred)


@dataclass
class _Marks:
    """Masks that only grow, each with the code that first caused it."""

    masks: defaultdict[Place, int] = field(default_factory=lambda: defaultdict(int))
    causes: dict[Place, Where | None] = field(default_factory=dict)
    waiting: list[Place] = field(default_factory=list)

    def add(self, place: Place, mask: int, cause: Where | None = None) -> None:
        if mask & ~self.masks[place]:
            self.masks[place] |= mask
            self.causes.setdefault(place, cause)
            self.waiting.append(place)

    def spread(self, step: Callable[[Place, int], Iterable[tuple[Place, int]]]) -> None:
        while self.waiting:
            place = self.waiting.pop()
            for other, mask in step(place, self.masks[place]):
                self.add(other, mask, self.causes[place])


class Graph:
    def __init__(self) -> None:
        self.lasting: set[Place] = {OUTSIDE, REACTIVE}
        """Those that outlive the function that fills them."""
        self.fields: dict[Place, list[tuple[int, Where]]] = {}
        """For each data field, the changes in place that name it."""
        self._into: defaultdict[Place, list[Part]] = defaultdict(list)
        self._out: defaultdict[Place, list[tuple[Part, Place]]] = defaultdict(list)
        self._calls: dict[Of, None] = {}
        self._kept, self._shared, self._changed = _Marks(), _Marks(), _Marks()
        self._forked: defaultdict[Place, int] = defaultdict(int)
        self._holding = _Marks()
        self._holding.add(REACTIVE, ALL)

    def flow(self, value: Value, place: Place) -> None:
        for part in value:
            self._into[place].append(part)
            self._out[part.place].append((part, place))

    def call(self, functions: Value, given: list[Value], receiver: Value | None = None) -> Value:
        callees = [each.place for each in functions if not each.down and not each.up]
        for callee in callees:
            for position, value in [*enumerate(given), (RECEIVER, receiver or [])]:
                if value:
                    self.flow(value, Of(callee, position))
                    self._calls[Of(callee, position)] = None
            self._calls[Of(callee, RESULT)] = None
        return [Part(Of(each, RESULT)) for each in callees]

    def keep(self, value: Value) -> None:
        """Something holds on to it, and would not see a copy take its place."""
        self.flow(value, OUTSIDE)

    def change(self, value: Value, where: Where, *, depths: int = 1, is_late: bool = False) -> None:
        for part in value:
            mask = _backward(depths, part)
            if mask and part.place in self.fields and not is_late:
                self.fields[part.place].append((mask, where))
            elif part.place not in (OUTSIDE, REACTIVE):
                lasts = is_late or part.is_late or part.place in self.lasting
                self._changed.add((part.place, lasts), mask, where)

    def solve(self) -> None:
        self._link_calls()
        for place in self.lasting:
            self._kept.add(place, ALL)
            self._shared.add(place, ALL)
        self._kept.spread(
            lambda place, mask: ((e.place, _backward(mask, e)) for e in self._into[place])
        )
        for place in [*self._out]:
            for target, mask in self._forks(place) if place not in self.lasting else ():
                self._forked[target] |= mask
                self._shared.add(target, mask)
        self._shared.spread(self._onward)
        for place, changes in self.fields.items():
            for mask, where in changes if changes and not self._is_owned(place) else ():
                self._changed.add((place, True), mask, where)
        self._changed.spread(self._to_origins)
        for key, mask in self._changed.masks.items():
            assert isinstance(key, tuple)
            if key[1] and mask:
                self._holding.add(key[0], mask, self._changed.causes[key])
        self._holding.spread(self._onward)

    def is_changed(self, place: Place) -> bool:
        """Whether it may hold an object that is changed in place, other than as a field's own."""
        return bool(self._holding.masks.get(place))

    def cause(self, place: Place) -> Where | None:
        return self._holding.causes.get(place)

    def may_be_a_function(self, place: Place) -> bool:
        """Whether one that the app's code makes is handed on to it, alone or out of a table."""
        return bool(self._functions.masks.get(place, 0) & 1)

    @cached_property
    def _functions(self) -> _Marks:
        def onward(place: Place, mask: int) -> Iterator[tuple[Place, int]]:
            edges = (each for each in self._out[place] if each[1] != OUTSIDE)
            # A key that is written out is as a rule that of some other member.
            return ((to, _forward(mask, e)) for e, to in edges if not (e.is_blurred or e.keys))

        found = _Marks()
        for place in [*self._out]:
            found.add(place, isinstance(place, Node) and place.type in FUNCTIONS)
        found.spread(onward)
        return found

    def _link_calls(self) -> None:
        """A call of a place is a call of each function that flows into it."""
        waiting = [*self._calls]
        for call in waiting:
            origins = (e.place for e in self._into[call.function] if not e.down and not e.up)
            for origin in dict.fromkeys(origins) if call.function != OUTSIDE else ():
                inner = Of(origin, call.position)
                source, target = (inner, call) if call.position == RESULT else (call, inner)
                self.flow([Part(source)], target)
                # Functions that are given to or by other functions are followed two deep.
                is_deep = isinstance(origin, Of) and isinstance(origin.function, Of)
                if inner not in self._calls and not is_deep:
                    self._calls[inner] = None
                    waiting.append(inner)

    def _onward(self, place: Place, mask: int) -> Iterator[tuple[Place, int]]:
        for part, target in self._out[place]:
            if target != OUTSIDE:
                yield target, _forward(mask, part)

    def _to_origins(self, key: Place, mask: int) -> Iterator[tuple[Place, int]]:
        assert isinstance(key, tuple)
        for part in self._into[key[0]]:
            if part.place not in (OUTSIDE, REACTIVE):
                # Each call has a result of its own, unless that comes from a lasting place.
                is_result = isinstance(part.place, Of) and part.place.position == RESULT
                lasts = part.place in self.lasting or part.is_late or (key[1] and not is_result)
                yield (part.place, lasts), _backward(mask, part)

    def _forks(self, place: Place) -> Iterator[tuple[Place, int]]:
        """Where a variable hands one object to two holders."""
        edges = [(e, to) for e, to in self._out[place] if _backward(self._kept.masks[to], e)]
        if len(edges) < 2 or isinstance(place, Of):
            return
        whole = Counter(part.keys for part, _ in edges if not part.up)
        below: defaultdict[tuple[str, ...], int] = defaultdict(int)
        for part, _ in edges:
            for length in range(min(len(part.keys) + 1, part.down)):
                below[part.keys[:length]] |= _shifted(ALL, 0, part.down - length, False)
        for part, target in edges:
            holders = sum(whole[part.keys[:length]] for length in range(len(part.keys) + 1))
            mask = ALL if holders > (not part.up) else below[part.keys]
            yield target, _shifted(mask, 0, part.up, False)

    def _is_owned(self, place: Place) -> bool:
        """Whether nothing else holds the objects that copying on write would replace."""
        replaced = (1 << max(mask for mask, _ in self.fields[place]).bit_length()) - 1
        held = self._forked[place]
        for part, target in self._out[place]:
            held |= _backward(self._kept.masks[target], part) * (target != place)
        for part in self._into[place]:
            held |= _forward(self._shared.masks[part.place], part) * (part.place != place)
        return not held & replaced
