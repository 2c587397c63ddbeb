"""The store's definition: its modules, their state and their handlers."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services.places import At, RefusedError, entries_of, resolve
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import parameters

Path = tuple[str, ...]
"""Keys from the root state down. `*` is any item or key."""
TABLES = ("getters", "mutations", "actions")
_OPTIONS = (*TABLES, "state", "modules", "namespaced", "strict")


@dataclass(eq=False)
class Handler:
    """A getter, a mutation or an action."""

    table: str
    name: str
    at: At
    entry: Node
    """Its member of the table."""
    module: "StoreModule"

    def parameter(self, index: int) -> Node | None:
        given = parameters(self.at.node)
        return given[index] if index < len(given) else None

    def holds(self, at: At) -> bool:
        own = self.at.node
        is_inside = own.start_byte <= at.node.start_byte < own.end_byte
        return is_inside and at.source is self.at.source and own in syntax.ancestors(at.node)


@dataclass(eq=False)
class StoreModule:
    path: Path
    namespace: str
    given: At
    """As its parent names it."""
    at: At
    options: dict[str, At]
    tables: dict[str, dict[str, Handler]] = field(default_factory=dict)
    state: At | None = None
    """The object literal that its state starts as."""

    @property
    def fields(self) -> dict[str, Node]:
        return syntax.members(self.state.node) if self.state else {}

    @property
    def handlers(self) -> list[Handler]:
        return [each for table in self.tables.values() for each in table.values()]


def read_modules(app: App, given: At, path: Path = (), outer: str = "") -> Iterator[StoreModule]:
    """Parents first. It refuses a store whose handlers are not all in sight."""
    at = resolve(app, given)
    options = entries_of(app, at)
    if other := next((name for name in options if name not in _OPTIONS), None):
        raise RefusedError(options[other], f"Zustand has nothing in place of `{other}`.")
    flag = options.get("namespaced")
    if flag and flag.node.type not in ("true", "false"):
        raise RefusedError(flag, "This is only known when the app runs.")
    namespace = f"{outer}{path[-1]}/" if path and flag and flag.node.type == "true" else outer
    module = StoreModule(path, namespace, given, at, options)
    module.state = literal_behind(app, options["state"]) if "state" in options else None
    for table in TABLES:
        listed = entries_of(app, resolve(app, options[table])) if table in options else {}
        module.tables[table] = {e: _handler(app, table, e, listed[e], module) for e in listed}
    yield module
    inner = entries_of(app, resolve(app, options["modules"])) if "modules" in options else {}
    for name, each in inner.items():
        yield from read_modules(app, each, (*path, name), namespace)


def _handler(app: App, table: str, name: str, given: At, module: StoreModule) -> Handler:
    at = resolve(app, given)
    if at.node.type not in syntax.FUNCTIONS:
        raise RefusedError(given, "This handler is only known when the app runs.")
    around = (given.node, *syntax.ancestors(given.node))
    entry = next(each for each in around if each.parent and each.parent.type == "object")
    return Handler(table, name, at, entry, module)


def literal_behind(app: App, given: At) -> At | None:
    """The object with fixed keys that an expression is, or that the function behind it returns."""
    at = resolve(app, given)
    if at.node.type == "call_expression" and not syntax.arguments(at.node):
        at = resolve(app, at.to(syntax.field(at.node, "function") or at.node))
    if at.node.type in syntax.FUNCTIONS:
        at = at.to(syntax.unwrap(returned(at.node) or at.node))
    is_fixed = at.node.type == "object" and all(map(syntax.key_name, syntax.items(at.node)))
    return at if is_fixed else None
