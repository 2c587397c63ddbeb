"""The values that an expression of a template can have, where the code spells them all out."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.uses import bound_targets
from v2r.migrators.compiler.parse.template import Element, all_elements, code_of
from v2r.migrators.js.scopes import IDENTIFIERS
from v2r.migrators.js.syntax import (
    field,
    items,
    key_name,
    members,
    string_value,
    text,
    unwrap,
    walk,
)


def primitive(node: Node) -> str | float | None:
    """The value of a string, or of a whole number."""
    return float(text(node)) if text(node).isdecimal() else string_value(node)


def primitives(node: Node, element: Element, component: Component) -> list[str | float] | None:
    """One for each turn of the loops that it depends on."""
    values = [*map(primitive, _literals(node, element, component) or [])]
    known = [each for each in values if each is not None]
    return known if known and len(known) == len(values) else None


def _literals(node: Node, element: Element | None, component: Component) -> list[Node] | None:
    node = unwrap(node)
    if name := component.member_at(node):
        return _of_data(name, component)
    if node.type == "member_expression" and (holder := field(node, "object")):
        # What lies deeper than an item's own keys may be changed by whoever is given it.
        objects = (holder.type == "identifier" and _literals(holder, element, component)) or []
        is_listed = all(e.type == "object" and all(map(key_name, items(e))) for e in objects)
        values = [members(each).get(text(field(node, "property"))) for each in objects]
        return [*filter(None, values)] if objects and is_listed and all(values) else None
    if node.type == "identifier":
        return _of_item(text(node), element, component) if element else None
    return [node] if node.type in ("array", "object") or primitive(node) is not None else None


def _of_data(name: str, component: Component) -> list[Node] | None:
    declared = component.definition.data.get(name)
    if declared is None or not component.is_closed or unwrap(declared.node).type != "array":
        return None
    is_flat = all(primitive(each) is not None for each in items(unwrap(declared.node)))
    for use in component.uses_of(name):
        row = use.element
        if not (row and row.loop and row.loop.source == use.node and (is_flat or _only_reads(row))):
            return None
    return [unwrap(declared.node)]


def _of_item(name: str, element: Element, component: Component) -> list[Node] | None:
    for row in (element, *element.ancestors):
        if row.slot and row.slot.parameters and name in row.slot.parameters.names:
            return None
        if row.loop and name in row.loop.parameters.names:
            is_inner = row.loop.source.type != "array" and not component.member_at(row.loop.source)
            lists = (not is_inner and _literals(row.loop.source, row.parent, component)) or []
            is_item = text(row.loop.parameters.nodes[0]) == name
            found = [unwrap(each) for one in lists for each in items(one)]
            is_listed = is_item and lists and all(each.type == "array" for each in lists)
            is_flat = all(primitive(each) is not None for each in found)
            return found if is_listed and (is_flat or _only_reads(row)) else None
    return None


def _only_reads(row: Element) -> bool:
    """Whether nothing in a loop can set a key of its item."""
    assert row.loop
    name = text(row.loop.parameters.nodes[0])
    for element in (row, *all_elements(row.children)):
        nodes = (each for code in code_of(element) for each in walk(code))
        for mention in (e for e in nodes if e.type in IDENTIFIERS and text(e) == name):
            read = mention.parent
            if read is None or field(read, "object") != mention or read in bound_targets(element):
                return False
            around = read.parent or read
            if (
                around.type.endswith(("assignment_expression", "update_expression"))
                and items(around)[0] == read
            ):
                return False
    return True
