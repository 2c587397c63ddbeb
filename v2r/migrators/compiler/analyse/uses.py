"""Every place where a component's code touches one of its own members."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.definition import Definition
from v2r.migrators.compiler.parse.template import (
    Child,
    Element,
    Listener,
    all_elements,
    expressions_of,
)
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, is_local, outermost, this_owner
from v2r.migrators.js.syntax import FUNCTIONS, field, text, unwrap, walk
from v2r.migrators.js.syntax import key_read as key_read

TEMPLATE_GLOBALS = words("""Infinity undefined NaN isFinite isNaN parseFloat parseInt decodeURI
    decodeURIComponent encodeURI encodeURIComponent Math Number Date Array Object Boolean String
    RegExp Map Set JSON Intl BigInt require arguments $event""")
_RUN_AT_ONCE = words("""map filter forEach some every find findIndex findLast reduce reduceRight
    sort flatMap replace from""")


@dataclass(frozen=True, eq=False)
class Use:
    name: str
    """Empty where `this` is used as a whole."""
    node: Node
    owner: object
    """The member, watcher or listener that it is in; None while the template renders."""
    is_later: bool = False
    """Inside a callback or after an `await`: it may run long after its owner was called."""
    element: Element | None = None
    is_bound: bool = False
    """The target of `v-model` or `.sync`."""

    @property
    def parent(self) -> Node:
        return outermost(self.node).parent or self.node

    @property
    def is_write(self) -> bool:
        if self.parent.type == "update_expression":
            return True
        is_assignment = self.parent.type.endswith("assignment_expression")
        return is_assignment and field(self.parent, "left") == outermost(self.node)

    @property
    def is_read(self) -> bool:
        return not self.is_write or self.parent.type != "assignment_expression"

    @property
    def is_call(self) -> bool:
        return field(self.parent, "function") == outermost(self.node)


def tested_slot(use: Use) -> str | None:
    """The `x` of `$slots.x`, where the template only asks whether there is such a slot."""
    condition = use.element.condition if use.element else None
    if use.name not in ("$slots", "$scopedSlots") or condition is None:
        return None
    test = outermost(use.parent)
    while test.parent and text(field(test.parent, "operator")) in ("&&", "||", "!"):
        test = outermost(test.parent)
    return key_read(use.parent) if test == outermost(condition) else None


def this_member(node: Node) -> str | None:
    """The `x` of `this.x`."""
    target = field(node, "object")
    return key_read(node) if target and unwrap(target).type == "this" else None


def template_member(node: Node, bound: set[str]) -> str | None:
    """The member that a name in a template stands for."""
    if node.type not in IDENTIFIERS:
        return this_member(node) if this_owner(node) is None else None
    name = text(node)
    return None if name in TEMPLATE_GLOBALS or name in bound or is_local(name, node) else name


@lru_cache(maxsize=64)
def _first_pause(function: Node) -> int | None:
    """Where its first `await` or `yield` ends."""
    inner = walk(function, lambda each: each.type not in FUNCTIONS)
    pauses = (each for each in inner if each.type in ("await_expression", "yield_expression"))
    return min((each.end_byte for each in pauses), default=None)


def _is_in_loop(node: Node) -> bool:
    return any(each.type.startswith(("for", "while", "do_")) for each in syntax.ancestors(node))


def _is_later(node: Node, top: Node) -> bool:
    for function in syntax.ancestors(node):
        if function.type not in FUNCTIONS:
            continue
        first_pause = _first_pause(function)
        if first_pause is not None and (first_pause <= node.start_byte or _is_in_loop(node)):
            return True
        if function == top:
            return False
        call = function.parent.parent if function.parent else None
        if text(field(field(call, "function"), "property")) not in _RUN_AT_ONCE:
            return True
    return False


def script_uses(top: Node, owner: object) -> Iterator[Use]:
    """`top` is a member's function, or the value of a field."""
    home = top if top.type in FUNCTIONS - {"arrow_function"} else this_owner(top)
    for node in walk(top):
        if node.type != "this":
            continue
        binder, around = this_owner(node), outermost(node).parent
        if binder != home:
            # These call a plain function with the component as its `this`.
            call = binder.parent.parent if binder and binder.parent else None
            if text(field(call, "function")).endswith(("$nextTick", "$watch", "$on", "$once")):
                yield Use("", node, owner)
        elif around and (name := this_member(around)):
            yield Use(name, around, owner, _is_later(node, top))
        else:
            yield Use("", node, owner)


def bound_targets(element: Element) -> list[Node]:
    synced = [a.bound.node for a in element.attributes if a.bound and "sync" in a.modifiers]
    return [*synced, *(d.value for d in element.directives if d.name == "model" and d.value)]


def _uses_in(top: Node, element: Element, bound: set[str], owner: Listener | None) -> Iterator[Use]:
    targets = bound_targets(element)
    for node in walk(top):
        if name := template_member(node, bound):
            yield Use(name, node, owner, _is_later(node, top), element, node in targets)
        elif node.type == "this" and not (node.parent and this_member(node.parent)):
            yield Use("", node, owner, element=element)


def template_uses(template: list[Child]) -> Iterator[Use]:
    for element in all_elements(template):
        bound = element.bound_names
        if element.loop:
            outer = element.parent.bound_names if element.parent else set()
            yield from _uses_in(element.loop.source, element, outer, None)
        for node in expressions_of(element):
            yield from _uses_in(node, element, bound, None)
        for listener in element.listeners:
            for node in listener.statements:
                yield from _uses_in(node, element, bound, listener)


def all_uses(definition: Definition) -> list[Use]:
    uses = [*template_uses(definition.template or [])]
    tables = (definition.data, definition.computed, definition.methods, definition.hooks)
    functions = [definition.data_function] if definition.data_function else []
    for member in [*(each for table in tables for each in table.values()), *functions]:
        for node in filter(None, (member.node, member.setter)):
            uses += script_uses(node, member)
    for watcher in definition.watchers:
        uses += script_uses(watcher.handler, watcher)
    return uses
