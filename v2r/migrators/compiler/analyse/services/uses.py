"""What a use of the router, the store or the translations becomes without the runtime."""

from dataclasses import dataclass
from typing import ClassVar

from tree_sitter import Node


@dataclass(frozen=True)
class ServiceUse:
    node: Node
    """The whole expression that is replaced."""
    reads: ClassVar[str] = ""
    """`$route`, `$store` or `$i18n`, if its value changes with that."""
    writes: ClassVar[str] = ""


@dataclass(frozen=True)
class RouteRead(ServiceUse):
    part: str
    reads = "$route"


@dataclass(frozen=True)
class Navigation(ServiceUse):
    method: str
    argument: Node | None
    writes = "$route"


@dataclass(frozen=True)
class StateRead(ServiceUse):
    module: tuple[str, ...]
    path: tuple[str, ...]
    """The field, and for a getter that only picks from it, the keys below."""
    reads = "$store"


@dataclass(frozen=True)
class GetterRead(ServiceUse):
    module: tuple[str, ...]
    name: str
    reads = "$store"


@dataclass(frozen=True)
class StoreCall(ServiceUse):
    module: tuple[str, ...]
    function: str
    payload: Node | None
    needs_promise: bool = False
    """Whether its result is used as a promise, which the action may not give."""
    writes = "$store"


@dataclass(frozen=True)
class Translation(ServiceUse):
    key: Node
    values: Node | None
    reads = "$i18n"


@dataclass(frozen=True)
class LocaleRead(ServiceUse):
    reads = "$i18n"


@dataclass(frozen=True)
class LocaleWrite(ServiceUse):
    value: Node
    writes = "$i18n"
