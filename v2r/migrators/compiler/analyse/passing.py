"""What the tags and routes that render a component pass to it, beside its props."""

import re
from dataclasses import dataclass, field

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.sites import passed_slots
from v2r.migrators.compiler.names import camelize, hyphenate
from v2r.migrators.compiler.parse.template import Attribute, Element

_SAME_ON_AN_ELEMENT = re.compile(r"id|title|role|alt|name|placeholder|type|(data|aria)-.*")
_NOT_ATTRIBUTES = ("key", "ref", "is", "class", "style")


@dataclass
class Passed:
    class_name: bool = False
    style: bool = False
    attributes: bool = False
    is_irregular: bool = False
    """Something is passed that needs the runtime to sort it from the attributes."""
    is_open: bool = False
    """Its sites cannot be listed."""
    lazy_slots: set[str] = field(default_factory=set)
    """The slots that may arrive as functions; `*` for any."""

    @property
    def is_empty(self) -> bool:
        return not (self.class_name or self.style or self.attributes or self.is_irregular)


def passed_to(component: Component, app: App) -> Passed:
    is_unused = not (component.sites or component.is_routed or component.is_shown_bare)
    is_open = component.is_open or component.is_inherited or is_unused
    passed = Passed(is_irregular=is_open, is_open=is_open)
    sites = [*component.sites]
    if component.is_routed:
        passed.is_irregular |= component.gets_route_props
        sites += app.router_views
    for site in sites:
        element = site.element
        slots = [*passed_slots(element)]
        passed.class_name |= element.attribute("class") is not None
        passed.style |= bool(element.attribute("style") or element.directive("show"))
        passed.attributes |= bool(_undeclared(element, component)) or _is_scoped(site, app)
        passed.lazy_slots |= {name or "*" for name, is_lazy in slots if is_lazy or name is None}
        passed.is_irregular |= _is_irregular(element, component) or _passes_on(site)
    # Spread onto the root with the attributes, a listener or a slot would land on it too.
    passed.is_irregular |= passed.attributes and any(
        _has_strays(e.element, component) for e in sites
    )
    return passed


def _undeclared(element: Element, component: Component) -> list[Attribute]:
    own = (*_NOT_ATTRIBUTES, *(["name"] if hyphenate(element.tag) == "router-view" else []))
    given = (each for each in element.attributes if each.name not in own)
    return [each for each in given if camelize(each.name) not in component.definition.props]


def _is_irregular(element: Element, component: Component) -> bool:
    prop, event = component.definition.model
    takes_model = prop in component.definition.props and event in component.emitted
    undeclared = _undeclared(element, component)
    optional = (each for each in element.elements if each.condition or each.is_else or each.loop)
    return bool(
        (element.directive("model") and not takes_model)
        or element.directive("bind")
        or element.directive("on")
        or element.directive("html")
        or any(each.bound or not _SAME_ON_AN_ELEMENT.fullmatch(each.name) for each in undeclared)
        or any(e.dynamic_name or {"once", "native"} & {*e.modifiers} for e in element.listeners)
        or any(name is None for name, _ in passed_slots(element))
        or any(each.slot and each.slot.parameters for each in optional)
    )


def _passes_on(site: Site) -> bool:
    """What falls through to a wrapper, or to the root of its user, falls on through it."""
    wrappers = []
    for each in site.element.ancestors:
        if hyphenate(each.tag) not in ("transition", "keep-alive"):
            break
        wrappers.append(each)
    is_root = len(wrappers) == len([*site.element.ancestors])
    may_get_more = site.user.sites or site.user.is_open or site.user.gets_route_props
    is_view = hyphenate(site.element.tag) == "router-view"
    has_looks = any(each.attribute("class") or each.attribute("style") for each in wrappers)
    return bool(has_looks or (is_root and (may_get_more or not is_view)))


def _is_scoped(site: Site, app: App) -> bool:
    around = (each for each in site.element.ancestors if not is_native(tag_of(each)))
    around = (each for each in around if hyphenate(each.tag) not in ("transition", "keep-alive"))
    hosts = (app.rendered_by(each, site.user) for each in around)
    return site.user.source.is_scoped or any(not each or each.source.is_scoped for each in hosts)


def _has_strays(element: Element, component: Component) -> bool:
    events = {each.event for each in element.listeners}
    events |= {f"update:{camelize(e.name)}" for e in element.attributes if "sync" in e.modifiers}
    outlets = {e.static("name") or "default" for e in component.elements if e.tag == "slot"}
    return bool(events - {*component.emitted} or {n for n, _ in passed_slots(element)} - outlets)
