"""Every place where a component's code touches one of its own members."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
from v2r.migrators.js.scopes import IDENTIFIERS, is_local, outermost, references, this_owner
from v2r.migrators.js.syntax import FUNCTIONS, field, text, unwrap, walk
from v2r.migrators.js.syntax import key_read as key_read

TEMPLATE_GLOBALS = words("""Infinity undefined NaN isFinite isNaN parseFloat parseInt decodeURI
    decodeURIComponent encodeURI encodeURIComponent Math Number Date Array Object Boolean String
    RegExp Map Set JSON Intl BigInt require arguments $event""")
RUN_AT_ONCE = words("""map filter forEach some every find findIndex findLast reduce reduceRight
    sort flatMap replace from""")
SPELLING = "(this)"
"""Names a use that only gives `this` another spelling: `const self = this` or `.bind(this)`."""
_NAMED_ENTRIES = ("shorthand_property_identifier_pattern", "pair_pattern")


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


def is_run_at_once(callback: Node) -> bool:
    """Whether it is given to `map` or one of its kin."""
    given = outermost(callback).parent
    call = given.parent if given and given.type == "arguments" else None
    return text(field(field(call, "function"), "property")) in RUN_AT_ONCE


def is_later(node: Node, run: Node | None) -> bool:
    """`run` is the function whose call counts as now."""
    for function in syntax.ancestors(node):
        if function.type not in FUNCTIONS:
            continue
        first_pause = _first_pause(function)
        if first_pause is not None and (first_pause <= node.start_byte or _is_in_loop(node)):
            return True
        if function == run:
            return False
        if not is_run_at_once(function):
            return True
    return False


def script_uses(top: Node, owner: object, *, is_value: bool = False) -> Iterator[Use]:
    """`top` is a member's function, or with `is_value` the value of a field."""
    is_own = top.type in FUNCTIONS - {"arrow_function"} and not is_value
    home = top if is_own else this_owner(top)
    for node in walk(top):
        if node.type == "this" and _stands_for(this_owner(node), home):
            for name, found in _read_from(node):
                yield Use(name, found, owner, is_later(found, home if is_value else top))


def _stands_for(binder: Node | None, home: Node | None) -> bool:
    """Whether a function's `this` is that of `home`, by `bind` or because Vue calls it so."""
    while binder is not None and binder != home:
        call = outermost(binder).parent
        call = call and call.parent
        callee = field(call, "function")
        is_given = callee and this_member(callee) in ("$nextTick", "$watch", "$on", "$once")
        if not call or not (is_given or _binds_this(call)):
            return False
        binder = this_owner(call)
    return binder == home


def _binds_this(call: Node) -> bool:
    given = [text(each) for each in syntax.arguments(call)]
    return given == ["this"] and text(field(field(call, "function"), "property")) == "bind"


def _read_from(mention: Node) -> Iterator[tuple[str, Node]]:
    """The members that are taken from `this`, or from a variable that holds it."""
    whole = outermost(mention)
    around = whole.parent or whole
    target = field(around, "name") if field(around, "value") == whole else None
    entries = syntax.items(target) if target and target.type == "object_pattern" else []
    if field(around, "object") == whole and (name := key_read(around)):
        yield name, around
    elif around.type == "arguments" and around.parent and _binds_this(around.parent):
        yield SPELLING, around.parent
    elif around.type == "variable_declarator" and target and target.type == "identifier":
        yield SPELLING, around
        for each in references(target):
            yield from _read_from(each)
    elif entries and all(each.type in _NAMED_ENTRIES for each in entries):
        yield from ((text(field(each, "key") or each), each) for each in entries)
    else:
        yield "", mention


def bound_targets(element: Element) -> list[Node]:
    synced = [a.bound.node for a in element.attributes if a.bound and "sync" in a.modifiers]
    return [*synced, *(d.value for d in element.directives if d.name == "model" and d.value)]


def _uses_in(top: Node, element: Element, bound: set[str], owner: Listener | None) -> Iterator[Use]:
    targets = bound_targets(element)
    for node in walk(top):
        if name := template_member(node, bound):
            yield Use(name, node, owner, is_later(node, top), element, node in targets)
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
    for value in definition.data_parts:
        uses += script_uses(value.node, value, is_value=True)
    tables = (definition.computed, definition.methods, definition.hooks)
    for member in [
        *(each for table in tables for each in table.values()),
        definition.data_function,
    ]:
        for each in filter(None, (member, member and member.as_setter)):
            uses += script_uses(each.node, each)
    for watcher in definition.watchers:
        uses += script_uses(watcher.handler, watcher)
    return [_through_data(each, definition) for each in uses]


def _through_data(use: Use, definition: Definition) -> Use:
    """In a script, `this.$data.x` is `this.x`."""
    if use.name not in ("$data", "_data") or use.element or field(use.parent, "object") is None:
        return use
    name = key_read(use.parent) or ""
    is_field = name in definition.data and name not in {*definition.props, *definition.methods}
    return replace(use, name=name, node=use.parent) if is_field else use
