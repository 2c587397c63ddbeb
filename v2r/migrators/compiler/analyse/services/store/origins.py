"""Follows an expression backwards: to a place in the state, or to the code that made its value."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES, kind_of
from v2r.migrators.compiler.analyse.services.places import (
    At,
    around,
    call_of,
    declared_value,
    is_assigned,
    is_part,
)
from v2r.migrators.compiler.analyse.services.store.flow import (
    GIVE_AN_ITEM,
    GIVE_ITEMS,
    Value,
    function_around,
    is_callback,
    key_of,
)
from v2r.migrators.compiler.analyse.services.store.modules import Path
from v2r.migrators.compiler.analyse.services.store.templates import loop_behind, places_in
from v2r.migrators.compiler.analyse.services.store.touches import Touches
from v2r.migrators.compiler.names import camelize
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, binding_of, parameters, references
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, items, key_read, text, unwrap

_MOST_STEPS = 24


@dataclass(frozen=True)
class Maker:
    """One thing that a value may be."""

    kind: Literal["primitive", "missing", "literal", "new", "shared", "state"]
    """`new` is what a call gave, which nothing else keeps. `shared` is also kept elsewhere."""
    at: At
    path: Path = ()
    """Where in the state it is taken from."""


@dataclass
class Origins:
    app: App
    touches: Touches

    def place_of(self, at: At, steps: int = _MOST_STEPS) -> Value | None:
        """The place in the state whose value the expression is certain to have."""
        at = at.to(unwrap(at.node))
        touch = self.touches.at.get(at.node)
        if touch and touch.member == "state":
            return Value(touch.module.path)
        if not steps:
            return None
        if same := self._same_as(at):
            found = {self.place_of(each, steps - 1) if each else None for each in same}
            return found.pop() if len(found) == 1 else None
        if listed := self._list_behind(at):
            whole = self.place_of(listed, steps - 1)
            return whole and whole.under("*")
        callee = field(at.node, "function")
        holder = field(callee or at.node, "object")
        outer = holder and self.place_of(at.to(holder), steps - 1)
        if not outer or callee is None:
            return outer.under(key_of(at.node)) if outer else None
        if key_read(callee) in GIVE_ITEMS - {"concat"}:
            return outer.under("*").listed
        return outer.under("*") if key_read(callee) in GIVE_AN_ITEM else None

    def _same_as(self, at: At) -> list[At | None]:
        """The expressions that give it its value. None for one that is out of sight."""
        node, component = at.node, self.app.components.get(at.source.path)
        touch = self.touches.at.get(field(node, "object") or node)
        if touch and touch.member == "getters":
            getters = self.touches.getters_at(touch)[1]
            return [e.at.to(value) if (value := returned(e.at.node)) else None for e in getters]
        if component and (name := component.member_at(node)):
            return self._of_member(component, name)
        binding = binding_of(node) if node.type in IDENTIFIERS else None
        if binding is None or not function_around(binding):
            return []
        if value := declared_value(node):
            return [at.to(value)]
        is_fixed = not any(map(is_assigned, references(binding)))
        return self._arguments_for(at.to(binding)) if is_fixed else [None]

    def _of_member(self, component: Component, name: str) -> list[At | None]:
        definition = component.definition
        if computed := definition.computed.get(name):
            value = returned(computed.node)
            return [At(value, component.source) if value else None]
        if name not in definition.props or component.is_open or component.is_routed:
            return [None]
        found: list[At | None] = []
        for site in component.sites:
            given = next(
                (e.bound for e in site.element.attributes if camelize(e.name) == name), None
            )
            is_plain = given and not given.filters and not site.element.directive("bind")
            found.append(At(given.node, site.user.source) if given and is_plain else None)
        return found or [None]

    def _arguments_for(self, parameter: At) -> list[At | None]:
        function = function_around(parameter.node)
        given = parameters(function) if function else []
        if function is None or parameter.node not in given or is_callback(function):
            return []
        index = given.index(parameter.node)
        if handler := self.touches.handler_of.get(function):
            sent = self.touches.calls_of(handler)
            return [
                e.at.to(e.payload) if e.payload else None
                for e in sent
                if e.payload or not e.is_known
            ]
        calls = self.calls_of_method(parameter.to(function))
        if calls is None:
            return []
        return [
            each.to(arguments(each.node)[index]) if each and arguments(each.node)[index:] else None
            for each in (call if call.node.type == "call_expression" else None for call in calls)
        ]

    def calls_of_method(self, function: At) -> list[At] | None:
        """Each call of a component's method, or other mention. None if they cannot be listed."""
        component = self.app.components.get(function.source.path)
        if not component or component.is_reached or component.is_inherited:
            return None
        definition = component.definition
        name = next((n for n, e in definition.methods.items() if e.node == function.node), None)
        is_watcher = any(syntax.string_value(e.handler) == name for e in definition.watchers)
        if name is None or is_watcher or definition.bases or component.uses_of(""):
            return None
        return [function.to(call_of(each.node) or each.node) for each in component.uses_of(name)]

    def _list_behind(self, at: At) -> At | None:
        """The list of which a name is an item."""
        if at.node.type not in IDENTIFIERS:
            return None
        component = self.app.components.get(at.source.path)
        element = component and loop_behind(component, at.node)
        if element and element.loop:
            return at.to(element.loop.source)
        binding = binding_of(at.node)
        if (
            binding
            and is_part(binding, "left")
            and text(field(around(binding), "operator")) == "of"
        ):
            return at.to(field(around(binding), "right") or binding)
        function = binding and function_around(binding)
        if not function or not is_callback(function):
            return None
        callee = field(around(around(function)), "function") or function
        is_item = parameters(function)[key_read(callee) == "reduce" :][:1] == [binding]
        return at.to(field(callee, "object") or callee) if is_item else None

    def is_all_of_a_listener(self, call: At, steps: int = _MOST_STEPS) -> bool:
        """Then React has rendered since the last mutation, so the call's values are current."""
        component = self.app.components.get(call.source.path)
        place = component and places_in(component).get(call.node)
        if place:
            return place.role == "handler"
        function = function_around(call.node)
        body = items(field(function, "body"))
        if function is None or not steps or len(body) != 1 or items(body[0]) != [call.node]:
            return False
        calls = self.calls_of_method(call.to(function))
        return calls is not None and all(self.is_all_of_a_listener(e, steps - 1) for e in calls)

    def makers(self, at: At, keys: Path = (), steps: int = _MOST_STEPS) -> Iterator[Maker]:
        """All that the value under `keys` of an expression may be."""
        at = at.to(unwrap(at.node))
        node, component = at.node, self.app.components.get(at.source.path)
        kind = component.kind(node) if component else kind_of(node, lambda _: "unknown")
        if kind in PRIMITIVES or kind == "flag":
            yield from [] if keys else [Maker("primitive", at)]
        elif place := self.place_of(at):
            is_new = len(keys) < place.wraps
            yield (
                Maker("new", at) if is_new else Maker("state", at, place.path + keys[place.wraps :])
            )
        elif not steps:
            yield Maker("shared", at)
        elif node.type in ("object", "array"):
            yield from self._in_literal(at, keys, steps - 1)
        else:
            for inner, below in self._parts(at, keys):
                yield from (
                    [inner] if isinstance(inner, Maker) else self.makers(inner, below, steps - 1)
                )

    def _in_literal(self, at: At, keys: Path, steps: int) -> Iterator[Maker]:
        if not keys:
            yield Maker("literal", at)
            return
        is_found = at.node.type == "array"
        for each in items(at.node):
            if each.type == "spread_element":
                is_found = True
                yield from self.makers(at.to(items(each)[0]), keys, steps)
            elif (
                at.node.type == "array"
                or keys[0] == "*"
                or syntax.key_name(each) in (keys[0], None)
            ):
                is_found = True
                value = each if at.node.type == "array" else syntax.member_value(each)
                yield from self.makers(at.to(value), keys[1:], steps)
        if not is_found and keys[0] != "*":
            yield Maker("missing", at)

    def _parts(self, at: At, keys: Path) -> Iterator[tuple[At | Maker, Path]]:
        node, component = at.node, self.app.components.get(at.source.path)
        if node.type in ("ternary_expression", "binary_expression", "await_expression"):
            yield from ((at.to(each), keys) for each in items(node)[-2:])
        elif node.type in ("call_expression", "new_expression"):
            yield from self._of_call(at, keys)
        elif component and component.member_at(node):
            yield Maker("shared", at), ()
        elif holder := field(node, "object"):
            yield at.to(holder), (key_of(node), *keys)
        elif node.type in IDENTIFIERS:
            yield from self._of_name(at, keys)
        else:
            yield Maker("new" if node.type in FUNCTIONS else "shared", at), ()

    def _of_call(self, at: At, keys: Path) -> Iterator[tuple[At | Maker, Path]]:
        """A function is taken to give something new, unless a list or a component has it."""
        callee = field(at.node, "function") or at.node
        holder, method = field(callee, "object"), key_read(callee)
        component = self.app.components.get(at.source.path)
        if holder and method in GIVE_AN_ITEM:
            yield at.to(holder), ("*", *keys)
        elif holder and method in GIVE_ITEMS and (keys or method in ("sort", "reverse")):
            added = arguments(at.node) if method == "concat" else []
            yield from ((at.to(each), keys) for each in (holder, *added))
        elif text(callee) == "Object.assign":
            yield from ((at.to(e), keys) for e in arguments(at.node)[: None if keys else 1])
        else:
            yield Maker("shared" if component and component.function_at(callee) else "new", at), ()

    def _of_name(self, at: At, keys: Path) -> Iterator[tuple[At | Maker, Path]]:
        binding = binding_of(at.node)
        function = binding and function_around(binding)
        if binding is None or function is None or any(map(_is_kept, references(binding))):
            own = (
                binding
                and (value := declared_value(at.node))
                and kind_of(value, lambda _: "unknown")
            )
            is_stored_only = binding and function and self._is_only_stored(at.to(binding))
            if not is_stored_only:
                yield Maker("primitive" if own in PRIMITIVES else "shared", at), ()
                return
        assert binding and function
        while around(binding).type in ("object_pattern", "pair_pattern"):
            is_named = around(binding).type == "pair_pattern"
            keys = (text(field(around(binding), "key") if is_named else binding), *keys)
            binding = around(around(binding)) if is_named else around(binding)
        callee = field(around(around(function)), "function")
        if is_part(binding, "name") and (first := field(around(binding), "value")):
            yield at.to(first), keys
        elif listed := self._list_behind(at):
            yield listed, ("*", *keys)
        elif callee and key_read(callee) == "then" and binding in parameters(function):
            yield Maker("new", at), ()
        else:
            given = self._arguments_for(at.to(binding))
            is_handler = function in self.touches.handler_of and binding in parameters(function)
            for each in given or ([] if is_handler else [None]):
                yield each or Maker("shared", at), keys

    def _is_only_stored(self, binding: At) -> bool:
        """Whether all that keeps the variable's value is the state."""
        kept = [each for each in references(binding.node) if _is_kept(each)]
        places = (self.place_of(binding.to(items(around(each))[0])) for each in kept)
        return len(kept) == 1 and not any(map(is_assigned, kept)) and all(places)


def _is_kept(mention: Node) -> bool:
    return around(mention).type == "assignment_expression" or is_assigned(mention)
