"""What the tags that render a component pass to it."""

from collections.abc import Iterator

from v2r.migrators.compiler.analyse.app import App, is_native
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.graphs import reachable, reversed_edges
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.compiler.parse.template import (
    Element,
    Text,
    all_elements,
    branches_of,
    expressions_of,
)
from v2r.migrators.js.syntax import walk

_MAY_THROW = ("member_expression", "subscript_expression", "call_expression")
_WRAPPERS = ("transition", "transition-group", "keep-alive", "slot")


def is_lazy_slot(content: Element) -> bool:
    """Whether a slot is a function: it has a scope, or it may throw when it is not shown."""
    bound = content.slot and content.slot.parameters
    if not bound or bound.nodes:
        return bool(bound)
    inside = [*all_elements(content.children)]
    nodes = [node for each in (content, *inside) for node in expressions_of(each)]
    nodes += [each.loop.source for each in inside if each.loop]
    return any(each.type in _MAY_THROW for node in nodes for each in walk(node))


def passed_slots(element: Element) -> Iterator[tuple[str | None, bool]]:
    """Each slot's name, None if that is computed, and whether it is a function."""
    if element.slot and element.slot.on_component:
        yield None if element.slot.dynamic_name else element.slot.name, is_lazy_slot(element)
        return
    for child in element.elements:
        if child.slot and not child.slot.on_component:
            yield None if child.slot.dynamic_name else child.slot.name, is_lazy_slot(child)
        elif child.tag == "template":
            yield from (("default", False), *passed_slots(child))
        else:
            yield "default", False
    if any(isinstance(child, Text) for child in element.children):
        yield "default", False


def is_optional_prop(content: Element, target: Component) -> bool:
    """Whether a slot under a `v-if` can be a prop that is undefined while the test fails."""
    siblings = content.parent.elements if content.parent else []
    names = [each.slot.name if each.slot else "default" for each in siblings]
    is_alone = (
        content.slot and names.count(content.slot.name) == 1 and content.slot.name != "default"
    )
    return bool(is_alone and not (content.branches or content.is_else or target.reads_slots))


def may_leave_slot_empty(element: Element) -> bool:
    """A router view with no route to show is no content, to the component that it is passed to."""
    if hyphenate(element.tag) != "router-view":
        return False
    if any(each.slot and is_lazy_slot(each) for each in (element, *element.ancestors)):
        return False
    holder = element.parent
    while holder and holder.tag == "template":
        holder = holder.parent
    return bool(holder and not is_native(holder.tag) and hyphenate(holder.tag) not in _WRAPPERS)


def root_elements(component: Component) -> list[Element]:
    nodes = component.definition.template or []
    return branches_of([each for each in nodes if isinstance(each, Element)][:1])


def keeps_spaces(app: App, component: Component, element: Element) -> bool:
    """Whether it may be inside something that preserves white space, in any component."""
    return _keeps_spaces_here(app, component, element) or component in app.remembered(_inside_kept)


def _keeps_spaces_here(app: App, user: Component, place: Element) -> bool:
    hosts = filter(None, (app.rendered_by(each, user) for each in (place, *place.ancestors)))
    outlets = (each for host in hosts for each in host.outlets)
    return any(map(app.stylesheets.keeps_runs, (place, *outlets)))


def _inside_kept(app: App) -> dict[Component, None]:
    """The components that are rendered, at any depth, inside something that keeps white space."""
    everyone = app.components.values()
    users = {each: [site.user for site in each.sites] for each in everyone}
    outermost = (
        each
        for each in everyone
        if any(_keeps_spaces_here(app, site.user, site.element) for site in each.sites)
    )
    return reachable(outermost, reversed_edges(users).__getitem__)
