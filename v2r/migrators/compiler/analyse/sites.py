"""What the tags that render a component pass to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.uses import expressions_of
from v2r.migrators.compiler.names import camelize, hyphenate
from v2r.migrators.compiler.parse.template import Comment, Element, Text, all_elements, branches_of
from v2r.migrators.syntax import walk

_PLAIN_ATTRIBUTE = re.compile(r"id|title|role|alt|name|placeholder|type|(data|aria)-.*")
_MAY_THROW = ("member_expression", "subscript_expression", "call_expression")


def is_lazy_slot(content: Element) -> bool:
    """Whether a slot is passed as a function: it has a scope, or it may throw if it is not shown."""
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
        else:
            yield "default", False
    if any(isinstance(child, Text) for child in element.children):
        yield "default", False


@dataclass
class Passed:
    """The sum over all of a component's sites."""

    class_name: bool = False
    style: bool = False
    attributes: bool = False
    is_irregular: bool = False
    """Something is passed that needs the runtime to sort it from the attributes."""
    is_open: bool = False
    """Its sites cannot be listed."""
    lazy_slots: frozenset[str] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not (self.class_name or self.style or self.attributes or self.is_irregular)


def passed_to(component: Component, app: App) -> Passed:
    outlets = {
        each.static("name") or "default" for each in component.elements if each.tag == "slot"
    }
    is_unused = not component.sites and not component.is_routed
    is_open = component.is_open or component.is_inherited or is_unused
    passed = Passed(is_irregular=is_open, is_open=is_open)
    if component.is_routed:
        passed.is_irregular |= _routes_pass_attributes(app)
    has_strays = False
    for site in component.sites:
        element = site.element
        given = {each.name for each in element.attributes} - {"key", "ref", "is"}
        passed.class_name |= "class" in given
        passed.style |= "style" in given or element.directive("show") is not None
        undeclared = {camelize(name) for name in given} - {
            *component.definition.props,
            "class",
            "style",
        }
        passed.attributes |= bool(undeclared) or _is_scoped(element, site.user, app)
        slots = [*passed_slots(element)]
        passed.lazy_slots |= {name or "*" for name, is_lazy in slots if is_lazy or name is None}
        events = {each.event for each in element.listeners}
        events |= {
            f"update:{camelize(a.name)}" for a in element.attributes if "sync" in a.modifiers
        }
        prop, event = component.definition.model
        binds_nothing = element.directive("model") and (
            prop not in component.definition.props or event not in component.emitted
        )
        passed.is_irregular |= bool(
            binds_nothing
            or any(
                a.bound or not _PLAIN_ATTRIBUTE.fullmatch(a.name)
                for a in element.attributes
                if camelize(a.name) in undeclared and a.name in given
            )
            or any(each.dynamic_name or "once" in each.modifiers for each in element.listeners)
            or any("native" in each.modifiers for each in element.listeners)
            or any(each.dynamic_name for each in element.attributes)
            or element.directive("bind")
            or element.directive("on")
            or _is_root(element)
            or any(name is None for name, _ in slots)
            or any(
                e.slot and (e.condition or e.is_else or e.loop) and e.slot.parameters
                for e in element.elements
            )
        )
        has_strays |= bool(events - {*component.emitted} or {name for name, _ in slots} - outlets)
    passed.is_irregular |= passed.attributes and has_strays
    return passed


def _is_root(element: Element) -> bool:
    """What falls through to its own component falls on through it."""
    return all(hyphenate(each.tag) in ("transition", "keep-alive") for each in element.ancestors)


def _is_scoped(element: Element, user: Component, app: App) -> bool:
    hosts = (
        app.rendered_by(each, user) for each in element.ancestors if not is_native(tag_of(each))
    )
    return user.source.is_scoped or any(host is None or host.source.is_scoped for host in hosts)


def _routes_pass_attributes(app: App) -> bool:
    views = [
        (user, element)
        for user in app.components.values()
        for element in user.elements
        if hyphenate(element.tag) == "router-view"
    ]
    return app.mentions(
        r"\bprops\s*:\s*(true|\(?\w*\)?\s*=>|\{\s*default\s*:\s*true)|path\s*:[^{}]*\bprops\s*:"
    ) or any(
        user.source.is_scoped
        or _is_root(element)
        or element.directives
        or element.listeners
        or any(
            a.name not in ("key", "name")
            for e in (element, *element.ancestors)
            if not is_native(e.tag)
            for a in e.attributes
            if e is element or a.name in ("class", "style")
        )
        for user, element in views
    )


def root_elements(component: Component) -> list[Element]:
    nodes = [each for each in component.definition.template or [] if not isinstance(each, Comment)]
    return branches_of([each for each in nodes if isinstance(each, Element)][:1])


def keeps_spaces(app: App, component: Component, element: Element) -> bool:
    """Whether it may be inside something that preserves white space, in any component."""
    places = [(component, element)]
    seen: set[Component] = set()
    for user, place in places:
        if app.stylesheets.keeps_runs(place):
            return True
        hosts = (app.rendered_by(each, user) for each in (place, *place.ancestors))
        outlets = (
            each for host in filter(None, hosts) for each in host.elements if each.tag == "slot"
        )
        if any(map(app.stylesheets.keeps_runs, outlets)):
            return True
        if user not in seen:
            seen.add(user)
            places += [(site.user, site.element) for site in user.sites]
    return False
