"""What is decided about one component. Emit reads nothing else to choose its code."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services.uses import ServiceUse
from v2r.specs.plain import Obstacle
from v2r.specs.translation import Shape

Home = Literal[
    "constant", "module", "once", "state", "ref", "observable", "derived", "memo", "inline",
    "function", "getter", "stable", "prop", "observed-prop",
]  # fmt: skip
HOMES: dict[Home, str] = {
    "constant": "a constant",
    "module": "declared once, outside the component",
    "once": "made once for each component",
    "state": "React state",
    "ref": "a ref",
    "observable": "a field of the observable",
    "derived": "worked out in each render",
    "memo": "kept by `useMemo`",
    "inline": "written out where it is read",
    "function": "a function",
    "getter": "a cached getter of the observable",
    "stable": "a function that keeps its identity",
    "prop": "a prop",
    "observed-prop": "an observed prop",
}


@dataclass(frozen=True)
class Copy:
    """A write in depth, which becomes a write of a copy."""

    name: str
    node: Node
    steps: tuple[Node, ...]
    """Each access from the field down to what is written, or to the array that is changed."""
    action: str
    """`assign`, `bind`, `$set`, `reset` for a kit's form, or the name of an array's method."""


@dataclass(frozen=True)
class Reads:
    """How code that runs outside a render gets current values."""

    live: frozenset[Node] = frozenset()
    """The mentions for which this render's value may be out of date."""
    getters: frozenset[str] = frozenset()
    """The members that get a getter for those."""
    recomputed: frozenset[str] = frozenset()
    """The computed values whose getter works them out again."""
    named: dict[Node, Node] = field(default_factory=dict)
    """For a read that follows a write in the same block, that assignment."""


@dataclass(frozen=True)
class Provided:
    """A plugin's member. With no specifier, it is read from the app's root model."""

    specifier: str = ""
    export: str = ""
    name: str = ""
    takes_refs: bool = False
    """Whether it reads `this.$refs`, and nothing else of its caller."""
    path: str = ""
    is_absent: bool = False
    is_mixed_in: bool = False


@dataclass(frozen=True)
class Decisions:
    shape: Shape
    obstacles: tuple[Obstacle, ...] = ()
    """Why it has a class, or else why it is observed."""
    is_observed: bool = False
    homes: dict[str, Home] = field(default_factory=dict)
    copies: dict[Node, Copy] = field(default_factory=dict)
    reads: Reads = field(default_factory=Reads)
    starts: dict[str, Node] = field(default_factory=dict)
    """By field, the assignment in `created` that becomes its first value."""
    exposed: tuple[str, ...] | None = None
    """The methods that a parent's ref gets, if one is read."""
    provided: dict[str, Provided] = field(default_factory=dict)
    hooks: dict[Node, ServiceUse] = field(default_factory=dict)
    """By mention of a service, or by watcher, what is written without the runtime's stand-in."""
    sorts_attributes: bool = False
    """Whether `observer` tells it what it was passed beside its props, and fills its root."""
    mixin_options: tuple[str, ...] = ()
    """The options with which the global mixins run beside it."""

    @cached_property
    def copied(self) -> set[str]:
        return {each.name for each in self.copies.values()}

    def named(self, *homes: Home) -> list[str]:
        return [name for name, home in self.homes.items() if home in homes]
