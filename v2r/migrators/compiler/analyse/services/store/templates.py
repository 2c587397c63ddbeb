"""What a template does with the value of each of its expressions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.uses import bound_targets
from v2r.migrators.compiler.names import camelize, hyphenate
from v2r.migrators.compiler.parse.template import Element, Text, all_elements, code_of
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import text, unwrap

Role = Literal["shown", "bound", "loop", "prop", "handler", "other"]


@dataclass(frozen=True)
class Place:
    role: Role
    element: Element
    prop: str = ""


@lru_cache(maxsize=512)
def places_in(component: Component) -> dict[Node, Place]:
    """By whole expression."""
    return {unwrap(n): place for each in component.elements for n, place in _places(each)}


def _places(element: Element) -> Iterator[tuple[Node, Place]]:
    """A later entry for a node takes the place of an earlier."""
    yield from ((each, Place("other", element)) for each in code_of(element))
    shown = [element.condition]
    shown += [e.value for e in element.directives if e.name in ("show", "text", "html")]
    parts = (e for child in element.children if isinstance(child, Text) for e in child.parts)
    shown += [each.node for each in parts if not isinstance(each, str) and not each.filters]
    only_shows = is_native(tag_of(element)) or hyphenate(element.tag) == "router-link"
    for each in element.attributes:
        if each.bound and not each.bound.filters and element.tag != "slot":
            is_shown = only_shows or each.name in ("key", "class", "style")
            yield (
                each.bound.node,
                Place("shown" if is_shown else "prop", element, camelize(each.name)),
            )
    yield from ((each, Place("shown", element)) for each in shown if each)
    yield from ((each, Place("bound", element)) for each in bound_targets(element))
    for listener in (each for each in element.listeners if len(each.statements) == 1):
        yield listener.statements[0], Place("handler", element)
    if element.loop:
        yield element.loop.source, Place("loop", element)


def place_around(component: Component, node: Node) -> Place | None:
    places = places_in(component)
    return next((places[e] for e in (node, *syntax.ancestors(node)) if e in places), None)


def loop_behind(component: Component, mention: Node) -> Element | None:
    """The element whose `v-for` has this name for its item."""
    place = place_around(component, mention)
    if place is None or is_local(text(mention), mention):
        return None
    for each in [*([] if place.role == "loop" else [place.element]), *place.element.ancestors]:
        if each.slot and each.slot.parameters and text(mention) in each.slot.parameters.names:
            return None
        if each.loop and text(mention) in each.loop.parameters.names:
            return each if text(each.loop.parameters.nodes[0]) == text(mention) else None
    return None


def item_mentions(component: Component, loop: Element) -> list[Node]:
    inside = (each for element in (loop, *all_elements(loop.children)) for each in code_of(element))
    names = (e for node in inside for e in syntax.walk(node) if e.type in IDENTIFIERS)
    return [each for each in names if loop_behind(component, each) is loop]
