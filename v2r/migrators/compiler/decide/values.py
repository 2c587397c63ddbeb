"""The literals that a field is given, which tell what keys it has and whether it may be null."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import is_local, outermost
from v2r.migrators.js.syntax import field, items, key_read, text, unwrap

_LITERALS = ("object", "array", "null", "undefined", "string", "number", "true", "false")


def given_to(name: str, component: Component) -> list[Node]:
    """Its first value, then each that is assigned. A bound one stands for its unknown values."""
    found = [component.definition.data[name].node]
    for use in component.uses_of(name):
        if use.is_write or use.is_bound:
            is_plain = use.parent.type == "assignment_expression"
            found.append(items(use.parent)[1] if is_plain else use.node)
    return found


def literals(value: Node, component: Component) -> Iterator[Node | None]:
    """What an expression may give. None for anything that is not written out."""
    value = unwrap(value)
    given = syntax.arguments(value)
    is_copy = text(field(value, "function")) == "Object.assign" and len(given) == 2
    if value.type == "ternary_expression":
        yield from (each for branch in items(value)[1:] for each in literals(branch, component))
    elif is_copy and text(given[0]) == "{}":
        yield from literals(given[1], component)
    elif value.type == "object" and [each.type for each in items(value)] == ["spread_element"]:
        yield from literals(items(items(value)[0])[0], component)
    elif value.type == "identifier" and not is_local(text(value), value):
        declared = component.source.declaration(text(value))
        yield declared if declared and declared.type in _LITERALS else None
    else:
        yield value if value.type in _LITERALS else None


def at_path(value: Node, keys: list[str], component: Component) -> Iterator[Node | bool]:
    """What lies there: a literal, True for something unknown, or False for nothing."""
    for each in literals(value, component):
        members = syntax.members(each)
        if each is None or not keys:
            yield True if each is None else each.type not in ("null", "undefined") and each
        elif keys[0] in members:
            yield from at_path(members[keys[0]], keys[1:], component)
        elif each.type == "array" and keys[0].isdigit():
            yield int(keys[0]) < len(items(each))
        else:
            yield each.type not in ("object", "null", "undefined") or len(members) < len(
                items(each)
            )


def accesses_from(mention: Node) -> list[Node]:
    """Each `.key` and `[key]` that follows it."""
    found, node = [], outermost(mention)
    while node.parent and field(node.parent, "object") == node:
        found.append(node.parent)
        node = outermost(node.parent)
    return found


def key_of(access: Node) -> str | None:
    index = field(access, "index")
    return text(index) if index and index.type == "number" else key_read(access)
