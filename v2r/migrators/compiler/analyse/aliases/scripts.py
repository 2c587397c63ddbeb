"""Follows the objects in a piece of code, in one walk from the top."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.aliases.graph import (
    OUTSIDE,
    REACTIVE,
    RECEIVER,
    RESULT,
    Graph,
    Of,
    Part,
    Place,
    Value,
    Where,
    copied,
    inside,
    wrapped,
)
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.modules import declaration_of, is_of_vue
from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import BLOCKS, IDENTIFIERS, bindings, parameters
from v2r.migrators.js.syntax import FUNCTIONS, items, key_read, text

_WRAPPERS = ("parenthesized_expression", "non_null_expression", "jsx_expression")
_ASSERTIONS = ("as_expression", "satisfies_expression")
_INERT = ("string", "number", "comment", "regex", "import_statement", "type_annotation")
_RELATIVES = ("$parent", "$root", "$children", "$refs")
_PLUGINS = ("$route", "$router", "$store", "$el", "$t", "$tc", "$nextTick", "$slots", "$options")


def member_place(component: Component, name: str) -> Place:
    return "member", component.source.path, name


def by_name(kind: str, name: str | None) -> Value:
    """All the functions, members, props or events of the app that have this name."""
    return [Part((kind, name))]


@dataclass
class Follower(ABC):
    """A method that is named after a type of node follows that type."""

    graph: Graph
    app: App
    source: Source
    component: Component | None = None
    scopes: list[dict[str, Value]] = field(default_factory=list)
    function: Node | None = None
    receiver: Node | None = None
    """The function that gives `this` its meaning."""
    _run: Node | None = None
    """The nearest function that is not called at once."""
    _runs: dict[Place, Node | None] = field(default_factory=dict)
    _pauses: int = 0
    _handed_on: dict[Place, int] = field(default_factory=dict)
    """For each variable, the pauses before it first went to a lasting place."""

    def where(self, node: Node) -> Where:
        return Where(self.source, node)

    def follow(self, node: Node | None) -> Value:
        if node is None or node.type in _INERT:
            return []
        kind = node.type
        if kind in IDENTIFIERS or kind in ("member_expression", "subscript_expression"):
            name = self.component.member_at(node) if self.component else None
            if name and text(node) not in ("$event", "arguments"):
                return self.member(name)
            return self._variable(text(node)) if kind in IDENTIFIERS else self._access(node)
        if kind in FUNCTIONS:
            return self.define(node)
        if kind in _WRAPPERS or kind in _ASSERTIONS:
            return self.follow(next(iter(items(node)), None))
        if step := getattr(self, f"_{kind}", None):
            return step(node) or []
        with self.scope(bindings(node) if kind in BLOCKS else {}):
            for child in node.named_children:
                self.follow(child)
        return []

    @abstractmethod
    def call(self, node: Node) -> Value: ...

    def member(self, name: str) -> Value:
        assert self.component
        place, definition = member_place(self.component, name), self.component.definition
        if name in definition.computed:
            return self.graph.call([Part(place)], [])
        if name in definition.visible_imports and not definition.declares(name):
            return self._variable(name)
        if name[0] == "$" and not definition.declares(name):
            return [Part(OUTSIDE if name in (*_PLUGINS, *_RELATIVES) else REACTIVE)]
        return [Part(place)]

    @contextmanager
    def scope(self, declared: dict[str, Node]) -> Iterator[None]:
        self.scopes.append({name: [Part(each)] for name, each in declared.items()})
        self._runs.update(dict.fromkeys(declared.values(), self._run))
        yield
        self.scopes.pop()

    def define(self, node: Node, *, runs_at_once: bool = False) -> Value:
        name = syntax.field(node, "name")
        if name and node.type.endswith("declaration"):
            self.store(name, [Part(node)])
        elif node.type == "method_definition" and node.parent and node.parent.type == "class_body":
            self.graph.flow([Part(node)], ("function", text(name)))
        outer = self.function, self.receiver, self._run
        self.function, self._run = node, self._run if runs_at_once else node
        self.receiver = self.receiver if node.type == "arrow_function" else node
        with self.scope(bindings(node)):
            for position, each in enumerate(parameters(node)):
                self.store(each, [Part(Of(node, position))])
            self.graph.flow(self.follow(syntax.field(node, "body")), Of(node, RESULT))
        self.function, self.receiver, self._run = outer
        return [Part(node)]

    def store(self, target: Node | None, value: Value, cause: Node | None = None) -> None:
        """To a variable, a pattern, a member of the component, or a key of an object."""
        if target is None:
            return
        target = syntax.unwrap(target)
        kind, inner = target.type, syntax.field
        name = self.component.member_at(target) if self.component and cause else None
        if name and self.component:
            place = member_place(self.component, name)
            if name in self.component.definition.computed:
                self.graph.call([Part(("setter", place))], [value])
            else:
                self._fill([Part(place)], value)
        elif kind in ("identifier", "shorthand_property_identifier_pattern"):
            self._fill(self._variable(text(target)), value)
        elif kind in ("member_expression", "subscript_expression"):
            self._store_in_object(target, value, cause or target)
        elif kind in ("object_pattern", "array_pattern"):
            for each in items(target):
                self.store(each, self._picked(each, value), cause)
        elif kind in ("assignment_pattern", "object_assignment_pattern"):
            self.store(inner(target, "left"), value + self.follow(inner(target, "right")), cause)
        elif kind == "pair_pattern":
            self.store(inner(target, "value"), value, cause)
        elif kind in ("required_parameter", "optional_parameter", "rest_pattern"):
            given = wrapped(value) if kind == "rest_pattern" else value
            self.store(inner(target, "pattern") or items(target)[0], given, cause)

    def change(self, holder: Value, added: Value, cause: Node) -> None:
        if not services_of(self.app).writes_to_a_copy(cause):
            self.graph.change(holder, self.where(cause))
        for part in (each for each in holder if not each.up):
            self._fill([Part(part.place)], wrapped(added, part.down + 1))
            if self._is_parameter(part.place):
                self.graph.keep(added)

    def _is_parameter(self, place: Place) -> bool:
        around = place.parent if isinstance(place, Node) else None
        return bool(around and (around.type in FUNCTIONS or "parameter" in around.type))

    def _fill(self, places: Value, value: Value) -> None:
        for each in places:
            self.graph.flow(value, each.place)
            if each.place in self.graph.lasting:
                for part in value:
                    self._handed_on.setdefault(part.place, self._pauses)

    def _picked(self, entry: Node, value: Value) -> Value:
        name = self.component.member_at(entry) if self.component else None
        key = text(syntax.field(entry, "key") or entry)
        return self.member(name) if name else inside(value, key if key.isidentifier() else "")

    def _store_in_object(self, target: Node, value: Value, cause: Node) -> None:
        holder, key = syntax.field(target, "object"), key_read(target)
        self.follow(syntax.field(target, "index"))
        self.change(self.follow(holder), value, cause)
        self._fill(self._named(holder, key), value)
        self.graph.flow(value, ("function", key))

    def _variable(self, name: str) -> Value:
        for scope in reversed(self.scopes):
            if name in scope:
                return [self._as_read(each) for each in scope[name]]
        if name not in self.source.module_names:
            return [] if name in ("undefined", "NaN") else [Part(OUTSIDE)]
        if is_of_vue(name, self.source, self.app):
            return [Part(REACTIVE)]
        found = declaration_of(name, self.source, self.app)
        place = ("module", found.source.path, found.name) if found else OUTSIDE
        self.graph.lasting.add(place)
        return [Part(place)]

    def _as_read(self, part: Part) -> Part:
        is_old = self._handed_on.get(part.place, self._pauses) < self._pauses
        if is_old or self._runs.get(part.place, self._run) != self._run:
            self.graph.keep([part])
            return part._replace(is_late=True)
        return part

    def _access(self, node: Node) -> Value:
        holder, key = syntax.field(node, "object"), key_read(node)
        self.follow(syntax.field(node, "index"))
        value = self.follow(holder)
        return [] if key == "length" else inside(value, key or "") + self._named(holder, key)

    def _named(self, holder: Node | None, key: str | None) -> Value:
        """What a key stands for, of the store or of a component that is not known."""
        if holder is None or key is None:
            return []
        holder = syntax.unwrap(holder)
        outer = syntax.field(holder, "object") or syntax.field(holder, "function") or holder
        names = [
            key_read(e) or (text(e) if e.type == "identifier" else "") for e in (holder, outer)
        ]
        if names[0] in ("getters", "rootGetters"):
            return self.graph.call(by_name("function", key.rpartition("/")[2]), [])
        is_instance = holder.type == "this" or names[0] in ("vm", "context")
        if {*names} & {"state", "rootState", "moduleState"}:
            found = by_name("store", key)
        elif is_instance or {*names} & {*_RELATIVES}:
            found = by_name("member", key)
        else:
            return []
        self.graph.lasting.add(found[0].place)
        return found

    def _this(self, _: Node) -> Value:
        return [Part(Of(self.receiver, RECEIVER))] if self.receiver else []

    def follow_all(self, nodes: Iterable[Node | None]) -> Value:
        return [part for each in nodes for part in self.follow(each)]

    def _array(self, node: Node) -> Value:
        return wrapped(self.follow_all(items(node)))

    def _spread_element(self, node: Node) -> Value:
        return inside(self.follow_all(items(node)))

    def _object(self, node: Node) -> Value:
        found: Value = []
        for entry in items(node):
            key = syntax.key_name(entry)
            value = self.follow(syntax.field(entry, "value") if entry.type == "pair" else entry)
            self.graph.flow(value, ("function", key))
            if key in ("props", "propsData", "attrs"):
                self.graph.flow(inside(value), ("prop", None))
            found += value if entry.type != "method_definition" else []
        return wrapped(found)

    def _jsx_attribute(self, node: Node) -> None:
        self.graph.flow(self.follow_all(items(node)[1:]), ("prop", None))

    def _ternary_expression(self, node: Node) -> Value:
        test, *branches = items(node)
        self.follow(test)
        return self.follow_all(branches)

    def _binary_expression(self, node: Node) -> Value:
        # Not by recursion down the left side, as a sum can be very long.
        sides, passes = [], True
        while node.type == "binary_expression":
            operator = text(syntax.field(node, "operator"))
            passes &= operator in ("&&", "||", "??")
            node, right = items(node)[0], items(node)[-1]
            sides.append((right, passes))
            passes &= operator != "&&"
        values = [(self.follow(each), is_result) for each, is_result in [(node, passes), *sides]]
        return [part for value, is_result in values if is_result for part in value]

    def _sequence_expression(self, node: Node) -> Value:
        return [self.follow(each) for each in items(node)][-1]

    def _await_expression(self, node: Node) -> Value:
        value = self.follow_all(items(node))
        self._pauses += 1
        return value

    def _assignment_expression(self, node: Node) -> Value:
        value = self.follow(syntax.field(node, "right"))
        self.store(syntax.field(node, "left"), value, node)
        return value

    def _augmented_assignment_expression(self, node: Node) -> None:
        value = self.follow(syntax.field(node, "right"))
        is_logical = text(syntax.field(node, "operator")) in ("||=", "&&=", "??=")
        self.store(syntax.field(node, "left"), value if is_logical else [], node)

    def _update_expression(self, node: Node) -> None:
        self.store(syntax.field(node, "argument"), [], node)

    def _unary_expression(self, node: Node) -> None:
        if text(syntax.field(node, "operator")) == "delete":
            self._update_expression(node)
        else:
            self.follow_all(items(node))

    def _variable_declarator(self, node: Node) -> None:
        name, value = syntax.field(node, "name"), self.follow(syntax.field(node, "value"))
        if self.component and name:
            # A write to the field may follow, and the variable would keep the old object.
            own = [each for each in value if each.place in self.graph.fields]
            self.graph.keep(own if name.type == "identifier" else inside(own))
        self.store(name, value)

    def _for_in_statement(self, node: Node) -> None:
        value = self.follow(syntax.field(node, "right"))
        with self.scope(bindings(node)):
            is_of = text(syntax.field(node, "operator")) == "of"
            self.store(syntax.field(node, "left"), inside(value) if is_of else [], node)
            self.follow(syntax.field(node, "body"))

    def _return_statement(self, node: Node) -> None:
        self.graph.flow(self.follow_all(items(node)), Of(self.function, RESULT))

    def _export_statement(self, node: Node) -> None:
        declared = syntax.field(node, "declaration")
        value = self.follow(syntax.field(node, "value") or declared)
        if any(each.type == "default" for each in node.children):
            self.graph.lasting.add(place := ("module", self.source.path, "default"))
            self.graph.flow(value, place)

    def _call_expression(self, node: Node) -> Value:
        return self.call(node)

    def _new_expression(self, node: Node) -> Value:
        name = text(syntax.field(node, "constructor"))
        made = self.follow(syntax.field(node, "constructor"))
        given = [self.follow(each) for each in syntax.arguments(node)]
        if name == "Promise":
            return [Part(Of(Of(each.place, 0), 0)) for value in given[:1] for each in value]
        held = [part for value in given for part in value]
        if name in ("Set", "Map", "Array"):
            return copied(held)
        if name in ("Date", "RegExp", "Error", "URL", "URLSearchParams", "FormData", "Blob"):
            return []
        self.graph.keep(held)
        # The methods of a package's class are out of sight.
        imported = self.source.imports.get(name)
        is_foreign = imported and not declaration_of(name, self.source, self.app)
        is_reactive = is_foreign or any(each.place == REACTIVE for each in made)
        return [Part(REACTIVE if is_reactive else OUTSIDE), *wrapped(held)]
