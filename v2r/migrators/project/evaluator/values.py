"""JavaScript values. Null, booleans, numbers, strings, arrays and objects are Python's own."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeAlias

from tree_sitter import Node

Value: TypeAlias = Any


class _Undefined(Enum):
    undefined = "undefined"


UNDEFINED = _Undefined.undefined


class Object(dict[str, Value]):
    """An object that knows where it was written."""

    file = ""
    line = 1


@dataclass(eq=False)
class Opaque:
    """A value that only running would give: a package, a member of one, or the result of a call."""

    name: str = "?"
    parent: "Opaque | None" = None
    args: list[Value] | None = None
    file: str = ""
    line: int = 1
    members: dict[str, Value] = field(default_factory=dict)

    def chain(self) -> Iterator["Opaque"]:
        """This value and those it was reached through, last step first."""
        step: Opaque | None = self
        while step:
            yield step
            step = step.parent

    @property
    def path(self) -> str:
        """For instance `webpack.DefinePlugin()`."""
        names = [step.name for step in self.chain()]
        return ".".join(reversed(names)).replace(".()", "()")

    @property
    def origin(self) -> str:
        return [*self.chain()][-1].name


@dataclass
class Pattern:
    source: str
    flags: str = ""

    def compiled(self) -> re.Pattern[str]:
        source = re.sub(r"\(\?<(?=\w)", "(?P<", self.source).replace("[^]", r"[\s\S]")
        return re.compile(source, re.IGNORECASE if "i" in self.flags else 0)


@dataclass(eq=False)
class Scope:
    file: str
    parent: "Scope | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    is_block: bool = False

    def block(self) -> "Scope":
        return Scope(self.file, self, is_block=True)

    def owner(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.parent
        return scope


@dataclass(eq=False)
class Closure:
    node: Node
    scope: Scope
    members: dict[str, Value] = field(default_factory=dict)


@dataclass(eq=False)
class Native:
    call: Callable[..., Value]
    members: dict[str, Value] = field(default_factory=dict)


@dataclass
class Promise:
    value: Value


@dataclass
class Deferred:
    """An imported name, whose module is evaluated only if the name is read."""

    read: Callable[[], Value]


def settle(value: Value) -> Value:
    return value.read() if isinstance(value, Deferred) else value


def truthy(value: Value) -> bool:
    return isinstance(value, list | dict) or (value is not UNDEFINED and bool(value))


def nullish(value: Value) -> bool:
    return value is None or value is UNDEFINED


def is_data(value: Value) -> bool:
    """Whether JSON can hold it."""
    if isinstance(value, list | dict):
        return all(map(is_data, value.values() if isinstance(value, dict) else value))
    return value is None or isinstance(value, str | int | float)


def to_text(value: Value) -> str | None:
    """What `String(value)` gives, if that is known."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | int | float):
        return str(int(value) if isinstance(value, float) and value.is_integer() else value)
    if nullish(value):
        return "null" if value is None else "undefined"
    if isinstance(value, list):
        parts = [to_text(each) for each in value]
        return None if None in parts else ",".join(map(str, parts))
    return None


def dig(value: Value, *keys: str) -> Value:
    """A nested member, or None."""
    for key in keys:
        holder = value.members if isinstance(value, Opaque) else value
        value = settle(holder.get(key)) if isinstance(holder, dict) else None
    return None if value is UNDEFINED else value


def as_list(value: Value) -> list[Value]:
    """Options often take one value or several."""
    return value if isinstance(value, list) else [] if nullish(value) else [value]
