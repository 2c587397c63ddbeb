"""What a component's use of the router, the store or the translations becomes without the runtime."""

from dataclasses import dataclass
from typing import ClassVar

from tree_sitter import Node


@dataclass(frozen=True)
class Use:
    node: Node
    """The whole expression that is replaced."""
    reads: ClassVar[str] = ""
    """`$route`, `$store` or `$i18n`, if its value changes with that."""
    writes: ClassVar[str] = ""


@dataclass(frozen=True)
class RouteRead(Use):
    part: str
    reads = "$route"


@dataclass(frozen=True)
class Navigation(Use):
    method: str
    argument: Node | None
    writes = "$route"


@dataclass(frozen=True)
class StateRead(Use):
    module: tuple[str, ...]
    path: tuple[str, ...]
    """The field, and for a getter that only picks from it, the keys below."""
    reads = "$store"


@dataclass(frozen=True)
class GetterRead(Use):
    module: tuple[str, ...]
    name: str
    reads = "$store"


@dataclass(frozen=True)
class StoreCall(Use):
    module: tuple[str, ...]
    function: str
    payload: Node | None
    needs_promise: bool = False
    """Whether its result is used as a promise, which the action may not give."""
    writes = "$store"


@dataclass(frozen=True)
class Translation(Use):
    key: Node
    values: Node | None
    reads = "$i18n"


@dataclass(frozen=True)
class LocaleRead(Use):
    reads = "$i18n"


@dataclass(frozen=True)
class LocaleWrite(Use):
    value: Node
    writes = "$i18n"
