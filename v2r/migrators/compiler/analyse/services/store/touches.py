"""Every place where code takes hold of the state, a getter, `commit` or `dispatch`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services.members import mentions_of_members
from v2r.migrators.compiler.analyse.services.places import (
    At,
    RefusedError,
    access_of,
    call_of,
    constant_text,
)
from v2r.migrators.compiler.analyse.services.root import Service
from v2r.migrators.compiler.analyse.services.store.modules import Handler, Path, StoreModule
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import references, this_owner
from v2r.migrators.js.syntax import arguments, field, items, key_read, string_value, text

_MEMBERS = words("state getters commit dispatch")
_OF_A_CONTEXT = _MEMBERS | words("rootState rootGetters")
_OF_A_GETTER = ("state", "getters", "rootState", "rootGetters")
_HELPERS = {"mapState": "state", "mapGetters": "getters", "mapMutations": "mutations"}
_HELPERS |= {"mapActions": "actions"}
_SENDS = {"commit": "mutations", "dispatch": "actions"}


@dataclass(frozen=True)
class Touch:
    at: At
    """The expression that gives the member, such as `this.$store.state`, or `commit`."""
    member: str
    module: StoreModule
    """The one whose state or names are meant."""
    handle: Node
    """The `$store`, the imported store or the parameter that it comes from."""
    inside: Handler | None = None


@dataclass(frozen=True)
class Call:
    at: At
    handlers: tuple[Handler, ...]
    """Those that it may run."""
    payload: Node | None
    is_known: bool = True
    """Whether its type and its payload are in sight."""


class Touches:
    def __init__(self, app: App, service: Service, modules: list[StoreModule]) -> None:
        self._app, self.modules = app, modules
        self.imported = service.other_mentions(app)
        """The mentions of the store itself, outside of the root's options."""
        handles = [*mentions_of_members(app, "$store"), *self.imported]
        self.all = [self._of_handle(each) for each in handles]
        for handler in (each for module in modules for each in module.handlers):
            self.all += self._of_handler(handler)
        self.at = {each.at.node: each for each in self.all}
        self.by_handle = {each.handle: each for each in self.all}
        self.by_name = [found for source in app.sources.values() for found in self._named(source)]
        """What helpers and watchers ask for where analysis cannot follow: a table, and names."""

    def _of_handle(self, at: At) -> Touch:
        access = access_of(at.node)
        member = (access and key_read(access)) or ""
        if access and member == "moduleState" and (call := call_of(access)):
            wanted = f"{string_value(arguments(call)[0])}/"
            if module := next((e for e in self.modules if e.namespace == wanted), None):
                return Touch(at.to(call), "state", module, at.node)
        if access is None or member not in _MEMBERS:
            what = f"`{member}`" if member else "the store as a whole"
            raise RefusedError(at, f"This uses {what}, which only the runtime's store has.")
        return Touch(at.to(access), member, self.modules[0], at.node)

    def _of_handler(self, handler: Handler) -> Iterator[Touch]:
        at = handler.at
        for node in syntax.walk(at.node):
            if text(node) in ("this", "arguments") and this_owner(node) == at.node:
                raise RefusedError(at.to(node), f"This handler uses `{text(node)}`.")
        if handler.table == "actions":
            named = [*self._context(handler)]
        else:
            count = len(_OF_A_GETTER) if handler.table == "getters" else 1
            given = ((_OF_A_GETTER[index], handler.parameter(index)) for index in range(count))
            named = [(name, e) for name, each in given if each for e in self._mentions(at.to(each))]
        for name, node in named:
            module = self.modules[0] if name.startswith("root") else handler.module
            yield Touch(at.to(node), name.removeprefix("root").lower(), module, node, handler)

    def _context(self, action: Handler) -> Iterator[tuple[str, Node]]:
        given = action.parameter(0)
        if given is None:
            return
        found: list[tuple[str | None, Node]] = []
        if given.type == "object_pattern":
            for each in items(given):
                name = text(field(each, "key") or each)
                found += [
                    (name, e) for e in self._mentions(action.at.to(field(each, "value") or each))
                ]
        else:
            accesses = (access_of(e) or e for e in self._mentions(action.at.to(given)))
            found = [(key_read(each), each) for each in accesses]
        for member, node in found:
            if member not in _OF_A_CONTEXT:
                raise RefusedError(action.at.to(node), "This hands an action's context on.")
            yield str(member), node

    def _mentions(self, parameter: At) -> list[Node]:
        if parameter.node.type not in ("identifier", "shorthand_property_identifier_pattern"):
            raise RefusedError(parameter, "This handler takes its parameter apart.")
        return references(parameter.node)

    def _named(self, source: Source) -> Iterator[tuple[At, str, set[str]]]:
        script, component = source.script, self._app.components.get(source.path)
        for node in script.of_type("string"):
            first, *path = (string_value(node) or "").split(".")
            if first == "$store" and path:
                yield At(node, source), path[0], {*path[1:]}
        if "createNamespacedHelpers" in source.names:
            raise RefusedError(At(source.root, source), "This file makes its own helpers.")
        for call in script.of_type("call_expression") if source.names & _HELPERS.keys() else ():
            table = _HELPERS.get(text(field(call, "function")).removeprefix("Vuex."))
            is_own = component and At(call, source).statement in source.replaced
            if table is None or (component and is_own and component.definition.is_expanded):
                continue
            *_, mapping = arguments(call) or [call]
            values = (At(syntax.member_value(each), source) for each in items(mapping))
            names = {constant_text(self._app, each) for each in values}
            is_listed = mapping.type in ("array", "object") and None not in names
            listed = {str(each).rpartition("/")[2] for each in names}
            yield At(call, source), table, listed if is_listed else set()

    @cached_property
    def _by_type(self) -> defaultdict[tuple[str, str], list[Handler]]:
        found = defaultdict(list)
        for each in (handler for module in self.modules for handler in module.handlers):
            found[each.table, each.module.namespace + each.name].append(each)
        return found

    def handlers(self, table: str, names: set[str] | None = None) -> list[Handler]:
        found = (each for module in self.modules for each in module.tables[table].values())
        return [each for each in found if not names or each.name.rpartition("/")[2] in names]

    def getters_at(self, touch: Touch) -> tuple[Node, list[Handler]]:
        """The expression that reads a getter, and all that it may be."""
        access = access_of(touch.at.node)
        if access and (name := key_read(access)):
            return access, self._by_type["getters", touch.module.namespace + name][:1]
        return access or touch.at.node, self.handlers("getters")

    def call_at(self, touch: Touch) -> Call:
        table, call = _SENDS[touch.member], call_of(touch.at.node)
        first, *rest = (call and arguments(call)) or [touch.at.node]
        name = constant_text(self._app, touch.at.to(first)) if call else None
        if (
            call is None
            or name is None
            or rest[1:]
            or any(e.type == "spread_element" for e in rest)
        ):
            return Call(touch.at.to(call or first), (*self.handlers(table),), None, is_known=False)
        handlers = self._by_type[table, touch.module.namespace + name]
        return Call(touch.at.to(call), (*handlers,), rest[0] if rest else None)

    @cached_property
    def calls(self) -> dict[Node, Call]:
        found = [self.call_at(each) for each in self.all if each.member in _SENDS]
        for at, table, names in self.by_name:
            if table in _SENDS.values():
                found.append(Call(at, (*self.handlers(table, names),), None, is_known=False))
        return {each.at.node: each for each in found}

    def calls_of(self, handler: Handler) -> list[Call]:
        return [each for each in self.calls.values() if handler in each.handlers]

    @cached_property
    def handler_of(self) -> dict[Node, Handler]:
        """By its function."""
        return {each.at.node: each for module in self.modules for each in module.handlers}

    def module_at(self, path: Path) -> StoreModule:
        """The innermost one that holds the path."""
        return [each for each in self.modules if path[: len(each.path)] == each.path][-1]
