"""Follows a value of the state forwards, to all that code may do with it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.services.places import (
    At,
    around,
    call_of,
    is_assigned,
    is_part,
)
from v2r.migrators.compiler.analyse.services.store.modules import Handler, Path
from v2r.migrators.compiler.analyse.services.store.templates import Place, item_mentions, places_in
from v2r.migrators.compiler.analyse.services.store.touches import Touch, Touches
from v2r.migrators.compiler.names import words
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost, parameters, references, root_identifier
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, items, key_read, text, unwrap

CHANGE = words("push pop shift unshift splice sort reverse fill copyWithin")
GIVE_AN_ITEM = words("find findLast at pop shift")
GIVE_ITEMS = words("filter slice concat splice sort reverse toSorted toReversed")
_ITERATE = words("map filter forEach some every find findIndex findLast flatMap sort toSorted")
_SEARCH = words("indexOf lastIndexOf includes")
_READ_ONLY = words("""JSON.stringify Object.keys Array.isArray String Number Boolean parseInt
    parseFloat isNaN encodeURIComponent""")
_WRITE_TO_FIRST = words("assign set $set delete $delete")
_CONSUME = words("""unary_expression template_substitution if_statement while_statement
    do_statement for_statement switch_statement switch_case expression_statement
    subscript_expression computed_property_name""")

Kind = Literal["read", "write", "escape", "hold", "compare", "search", "payload", "result", "put"]
"""`hold`: it is kept while the state may change. `put`: it is assigned. `result`: of a getter."""


@dataclass(frozen=True)
class Value:
    path: Path
    wraps: int = 0
    """How many new arrays lie around it, as one does around the items that `filter` keeps."""
    given_to: Handler | None = None
    """The mutation whose payload it came from."""

    def under(self, key: str) -> "Value":
        if self.wraps:
            return replace(self, wraps=self.wraps - 1)
        return replace(self, path=(*self.path, key))

    @property
    def listed(self) -> "Value":
        return replace(self, wraps=self.wraps + 1)


@dataclass(frozen=True)
class Event:
    kind: Kind
    value: Value
    at: At

    @property
    def path(self) -> Path:
        return self.value.path


Events = Iterator[Event]


def key_of(access: Node) -> str:
    name = key_read(access)
    return "*" if name is None or name.isdigit() else name


def is_callback(function: Node) -> bool:
    """Whether an array method calls it at once."""
    holder = around(function)
    callee = field(holder.parent, "function") if holder.type == "arguments" else None
    return callee is not None and key_read(callee) in _ITERATE | {"reduce"}


def function_around(node: Node) -> Node | None:
    return next((each for each in syntax.ancestors(node) if each.type in FUNCTIONS), None)


class Flow:
    """One walk. A place that it has passed with a value gives nothing more."""

    def __init__(self, app: App, touches: Touches) -> None:
        self._app, self._touches = app, touches
        self._seen: set[tuple[Node, Value]] = set()

    def from_touch(self, touch: Touch) -> Events:
        if touch.member == "state":
            yield from self.follow(touch.at, Value(touch.module.path))
        elif touch.member == "getters":
            node, getters = self._touches.getters_at(touch)
            for each in (event for getter in getters for event in self.of_getter(getter)):
                is_result = each.kind == "result"
                if is_result and node == touch.at.node:
                    yield Event("escape", each.value, touch.at)
                else:
                    yield from self.follow(touch.at.to(node), each.value) if is_result else [each]

    def of_getter(self, getter: Handler) -> list[Event]:
        if (getter.at.node, Value(())) in self._seen:
            return []
        inner = Flow(self._app, self._touches)
        inner._seen = {e for e in self._seen if e[0] in self._touches.handler_of}
        inner._seen.add((getter.at.node, Value(())))
        own = (each for each in self._touches.all if each.inside is getter)
        return [event for each in own for event in inner.from_touch(each)]

    def follow(self, at: At, value: Value) -> Events:
        at = at.to(unwrap(at.node))
        if (at.node, value) in self._seen:
            return
        self._seen.add((at.node, value))
        component = self._app.components.get(at.source.path)
        if len(value.path) + value.wraps > 12:
            yield Event("escape", value, at)
        elif component and (place := places_in(component).get(at.node)):
            yield from self._in_template(at, value, component, place)
        elif outermost(at.node).type == "parenthesized_expression" and _is_alone(at):
            yield Event("escape", value, at)  # In a template that is not analysed.
        else:
            yield from self._in_code(at, value)

    def _in_template(self, at: At, value: Value, component: Component, place: Place) -> Events:
        loop, child = place.element.loop, self._app.rendered_by(place.element, component)
        if place.role == "loop" and loop and loop.parameters.nodes[0].type == "identifier":
            for each in item_mentions(component, place.element):
                yield from self.follow(at.to(each), value.under("*"))
            yield Event("read", value.under("*"), at)
        elif place.role == "prop" and child and place.prop in child.definition.props:
            yield from self._member(child, place.prop, value, at)
        else:
            kinds: dict[str, Kind] = {"shown": "read", "handler": "read", "bound": "write"}
            yield Event(kinds.get(place.role, "escape"), value, at)

    def _member(self, component: Component, name: str, value: Value, at: At) -> Events:
        definition = component.definition
        is_seen = component.is_reached or component.is_inherited or definition.bases
        if (
            is_seen
            or component.uses_of("")
            or component.source.names & {"$props", "$watch", "setup"}
        ):
            yield Event("escape", value, at)
        for watcher in (e for e in definition.watchers if e.path.split(".")[0] == name):
            watched = replace(value, path=(*value.path, *watcher.path.split(".")[1:]))
            is_taken = watcher.handler.type not in FUNCTIONS or parameters(watcher.handler)
            yield Event("escape" if is_taken else "hold", watched, at)
        for use in component.uses_of(name):
            node = use.node if name not in definition.methods else call_of(use.node)
            if node and not use.is_write:
                yield from self.follow(At(node, component.source), value)

    def _in_code(self, at: At, value: Value) -> Events:
        node, holder = at.node, around(at.node)
        operator = text(field(holder, "operator"))
        if is_assigned(node):
            yield Event("read" if value.wraps else "write", value, at)
        elif is_part(node, "object"):
            yield from self._opened(at.to(holder), value)
        elif holder.type == "binary_expression" and operator in ("&&", "||", "??"):
            is_test = operator == "&&" and is_part(node, "left")
            yield from [Event("read", value, at)] if is_test else self.follow(at.to(holder), value)
        elif holder.type == "binary_expression":
            yield Event("compare" if operator[:2] in ("==", "!=") else "read", value, at)
        elif holder.type == "ternary_expression" and not is_part(node, "condition"):
            yield from self.follow(at.to(holder), value)
        elif holder.type in _CONSUME or holder.type == "ternary_expression":
            yield Event("read", value, at)
        elif holder.type == "variable_declarator":
            yield from self._bind(at.to(items(holder)[0]), value)
        elif holder.type == "for_in_statement":
            is_of = operator == "of" and field(holder, "kind")
            yield Event("read" if is_of or operator == "in" else "escape", value.under("*"), at)
            if is_of:
                yield from self._bind(at.to(field(holder, "left") or node), value.under("*"))
        elif holder.type == "return_statement" or is_part(node, "body"):
            yield from self._returned(at, value)
        elif holder.type == "arguments" and holder.parent:
            yield from self._passed(at, value, holder.parent)
        else:
            yield from self._stored(at, value, holder)

    def _stored(self, at: At, value: Value, holder: Node) -> Events:
        outer = around(holder)
        if holder.type == "array":
            yield from self.follow(at.to(holder), value.listed)
        elif holder.type == "spread_element" and outer.type == "array":
            yield from self.follow(at.to(outer), value.under("*").listed)
        elif holder.type == "spread_element":
            yield Event("escape", value.under("*"), at)
        elif holder.type == "assignment_expression":
            yield Event("put", value, at)
        else:
            component = self._app.components.get(at.source.path)
            place = component and places_in(component).get(
                outer if holder.type == "pair" else holder
            )
            yield Event("read" if place and place.role == "shown" else "escape", value, at)

    def _opened(self, at: At, value: Value) -> Events:
        """`at` is the `value.x`."""
        name, call = key_of(at.node), call_of(at.node)
        if call is None:
            if name == "length" and not is_assigned(at.node):
                yield Event("read", value.under("length"), at)
            else:
                yield from self.follow(at, value.under(name))
            return
        item = value.under("*")
        kind: Kind = "write" if name in CHANGE and not value.wraps else "read"
        # A method of a string reads nothing that could change in place.
        is_of_arrays = name in CHANGE | GIVE_ITEMS | GIVE_AN_ITEM | _ITERATE | {"reduce", "join"}
        yield Event(
            "search" if name in _SEARCH else kind,
            item if is_of_arrays or name in _SEARCH else value,
            at,
        )
        if name in _ITERATE or name == "reduce":
            yield from self._iterated(at.to(call), item, name)
        if name in GIVE_AN_ITEM | GIVE_ITEMS:
            yield from self.follow(at.to(call), item.listed if name in GIVE_ITEMS else item)
        elif name in ("values", "entries", "flat", "reduceRight", "with", "*"):
            yield Event("escape", item, at)

    def _iterated(self, call: At, item: Value, method: str) -> Events:
        callback = next(map(unwrap, arguments(call.node)), None)
        if callback is None:
            return
        given = parameters(callback) if callback.type in FUNCTIONS else None
        if given is None or len(given) > 2 + (method == "reduce"):
            yield Event("escape", item, call)
        else:
            wanted = {"reduce": given[1:2], "sort": given, "toSorted": given}.get(method, given[:1])
            for each in wanted:
                yield from self._bind(call.to(each), item)

    def _bind(self, pattern: At, value: Value) -> Events:
        node = pattern.node
        if node.type == "object_pattern":
            for each in items(node):
                key = text(field(each, "key") or field(each, "left") or each)
                inner = field(each, "value") or field(each, "left") or each
                yield from self._bind(
                    pattern.to(inner), value.under(key if key.isidentifier() else "*")
                )
        elif "identifier" in node.type and (
            function_around(node) or around(node).type in FUNCTIONS
        ):
            yield Event("read", value, pattern)
            for each in references(node):
                if _may_be_stale(node, each):
                    yield Event("hold", value, pattern.to(each))
                if not is_assigned(each):
                    yield from self.follow(pattern.to(each), value)
        else:
            yield Event("escape", value, pattern)

    def _returned(self, at: At, value: Value) -> Events:
        function = function_around(at.node) or at.node
        component, handler = (
            self._app.components.get(at.source.path),
            self._touches.handler_of.get(function),
        )
        tables = (component.definition.computed, component.definition.methods) if component else ()
        name = next((n for table in tables for n, e in table.items() if e.node == function), None)
        if component and name:
            yield from self._member(component, name, value, at)
        elif handler and handler.table != "actions":
            yield Event("result" if handler.table == "getters" else "read", value, at)
        elif is_callback(function):
            call = around(around(function))
            method = key_read(field(call, "function") or call)
            if method == "map":
                yield from self.follow(at.to(call), value.listed)
            else:
                yield Event("escape" if method in ("reduce", "flatMap") else "read", value, at)
        else:
            yield Event("escape", value, at)

    def _passed(self, at: At, value: Value, call: Node) -> Events:
        callee = field(call, "function") or call
        index = arguments(call).index(outermost(at.node))
        component, sent = self._app.components.get(at.source.path), self._touches.calls.get(call)
        method = component.function_at(callee) if component else None
        if sent and sent.is_known and all(each.table == "mutations" for each in sent.handlers):
            yield Event("payload", value, at.to(call))
            for each in sent.handlers:
                if taken := each.parameter(1):
                    yield from self._bind(each.at.to(taken), replace(value, given_to=each))
        elif component and method and component.parameter_uses(method, index) is not None:
            for taken in parameters(method)[index : index + 1]:
                yield from self._bind(at.to(taken), value)
        elif text(callee) in _READ_ONLY or text(root_identifier(callee)) in ("Math", "console"):
            yield Event("read", value.under("*") if "." in text(callee) else value, at)
        elif key_read(callee) in _SEARCH:
            yield Event("compare", value, at)
        elif index == 0 and _writes_to_first(callee):
            yield Event("write", value.under("*"), at)
        else:
            yield Event("escape", value, at)


def _writes_to_first(callee: Node) -> bool:
    name = key_read(callee) or text(callee)
    is_ours = name[:1] == "$" or text(field(callee, "object")) in ("Object", "Vue")
    return is_ours and name in _WRITE_TO_FIRST


def _is_alone(at: At) -> bool:
    """Whether it is all of an expression that was parsed on its own."""
    return (
        around(at.node).type == "expression_statement" and around(at.node).parent != at.source.root
    )


def _may_be_stale(binding: Node, mention: Node) -> bool:
    """Whether a mutation can run between the two."""
    home = function_around(binding)
    for each in syntax.ancestors(mention):
        if each == home:
            break
        if each.type in FUNCTIONS and not is_callback(each):
            return True
    inside = syntax.walk(home) if home else ()
    before = (
        e for e in inside if binding.end_byte < e.start_byte and e.end_byte <= mention.start_byte
    )
    return any(
        each.type == "await_expression"
        or (each.type == "call_expression" and _may_commit(field(each, "function") or each))
        for each in before
    )


def _may_commit(callee: Node) -> bool:
    is_method = text(field(callee, "object")) == "this"
    return is_method or (key_read(callee) or text(callee)) in ("commit", "dispatch")
