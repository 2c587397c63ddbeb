"""What the tags and routes that render a component pass to it, beside its props."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.sites import is_optional_prop, passed_slots, root_elements
from v2r.migrators.compiler.names import camelize, hyphenate, slot_prop
from v2r.migrators.compiler.parse.template import Attribute, Element
from v2r.migrators.js.names import is_identifier
from v2r.specs.plain import Obstacle

_SAME_ON_AN_ELEMENT = re.compile(r"id|title|role|alt|name|placeholder|type|(data|aria)-.*")
_NOT_ATTRIBUTES = ("key", "ref", "is", "class", "style")
_WRAPPERS = ("transition", "keep-alive")


@dataclass
class Passed:
    class_name: bool = False
    style: bool = False
    scope: bool = False
    """The attribute by which a parent's scoped styles find the root."""
    attributes: bool = False
    is_irregular: bool = False
    """Something is passed that cannot be spread onto the root as it is."""
    is_open: bool = False
    """Its sites cannot be listed."""
    lazy_slots: set[str] = field(default_factory=set)
    """The slots that may arrive as functions; `*` for any."""
    obstacles: list[Obstacle] = field(default_factory=list)
    """What is passed in a spelling that only the runtime reads, so that it needs `observer`."""

    def take(self, outer: "Passed") -> bool:
        """Adds what falls through a component whose root this is. Says whether any was new."""
        before = self._falling
        self.class_name |= outer.class_name
        self.style |= outer.style
        self.scope |= outer.scope
        self.is_irregular |= outer.is_irregular or outer.attributes
        return self._falling != before

    @property
    def _falling(self) -> tuple[bool, ...]:
        return self.class_name, self.style, self.scope, self.is_irregular


def passed_to(component: Component, app: App) -> Passed:
    return app.remembered(_passed_to_each).get(component) or Passed(is_irregular=True, is_open=True)


def way_to_root(component: Component, app: App) -> Literal["props", "withRootProps", "withAttrs"]:
    """As the root's own props, or else through this function."""
    passed, roots = passed_to(component, app), root_elements(component)
    is_empty = not (passed.class_name or passed.style or passed.scope or passed.attributes)
    if is_empty and not passed.is_irregular:
        return "props"
    if any(e.tag in ("template", "slot") or e.loop or e.attribute("is") for e in roots):
        return "withAttrs"
    # An attribute that is passed on to a component must not be taken for one of its props.
    is_direct = not passed.attributes or all(is_native(each.tag) for each in roots)
    return "props" if is_direct and not passed.is_irregular else "withRootProps"


def takes_model(component: Component) -> bool:
    """Whether `v-model` on its tag is a prop and a listener that can be named."""
    prop, event = component.definition.model
    return prop in component.definition.props and (component.is_plain or event in component.emitted)


def _passed_to_each(app: App) -> dict[Component, Passed]:
    by_views = Passed()
    for site in app.router_views:
        if services_of(app).why_not_tag(site.user, site.element):  # An outlet passes nothing.
            by_views.take(_passed_by(site, None, app))
    found = {each: _passed_directly(each, app) for each in app.components.values()}
    routed = [each for each in found if each.is_routed]
    # What falls through to a root that is a component falls on through it.
    waiting: list[Component | None] = [None, *found]
    while waiting:
        user = waiting.pop()
        if user is None:
            waiting += [each for each in routed if found[each].take(by_views)]
            continue
        for element in _rendered_as_root(user):
            if hyphenate(element.tag) == "router-view":
                waiting += [None] if by_views.take(found[user]) else []
            elif (child := app.rendered_by(element, user)) and found[child].take(found[user]):
                waiting.append(child)
    for component, passed in found.items():
        # Spread onto the root with the attributes, a listener or a slot would land on it too.
        sites = [*component.sites, *(_busy_views(app) if component.is_routed else ())]
        if passed.attributes or passed.scope:
            passed.is_irregular |= any(_has_strays(each.element, component) for each in sites)
    return found


def _busy_views(app: App) -> list[Site]:
    return app.remembered(_views_with_listeners_or_slots)


def _views_with_listeners_or_slots(app: App) -> list[Site]:
    return [e for e in app.router_views if e.element.listeners or e.element.elements]


def _rendered_as_root(component: Component) -> list[Element]:
    found = root_elements(component)
    for each in found:
        found += each.elements if hyphenate(each.tag) in (*_WRAPPERS, "template") else []
    return found


def _passed_directly(component: Component, app: App) -> Passed:
    is_open = component.is_open or component.is_inherited
    router = services_of(app).router
    is_routed_to = component.is_routed and component.gets_route_props
    is_routed_to = is_routed_to and not (router and router.passes_only_props(component))
    passed = Passed(is_irregular=is_open or is_routed_to, is_open=is_open)
    if not (component.sites or component.is_routed or component.is_shown_bare):
        scoped = (each for each in component.outlets if _has_scope(each))
        passed.lazy_slots = {each.static("name") or "default" for each in scoped}
    for site in (*component.sites, *(_busy_views(app) if component.is_routed else ())):
        given = _passed_by(site, component, app)
        passed.attributes |= given.attributes
        given.attributes = False
        passed.take(given)
        slots = passed_slots(site.element)
        passed.lazy_slots |= {name or "*" for name, is_lazy in slots if is_lazy or name is None}
        passed.obstacles += [
            Obstacle(
                code="passing", line=site.element.line, message=why, file=site.user.source.path
            )
            for why in _only_for_the_runtime(site.element, component)
        ]
    if is_open and (model := component.definition.options.get("model")):
        why = "It has a `model` option, and is rendered in ways that cannot be listed."
        line = component.source.line(model.node)
        passed.obstacles.append(Obstacle(code="passing", line=line, message=why))
    return passed


def _has_scope(outlet: Element) -> bool:
    return bool(outlet.directive("bind")) or any(e.name != "name" for e in outlet.attributes)


def _passed_by(site: Site, component: Component | None, app: App) -> Passed:
    element, wrappers = site.element, []
    for each in element.ancestors:
        if hyphenate(each.tag) not in _WRAPPERS:
            break
        wrappers.append(each)
    undeclared = _undeclared(element, component)
    tags = (element, *wrappers)
    return Passed(
        class_name=any(each.attribute("class") for each in tags),
        style=any(each.attribute("style") or each.directive("show") for each in tags),
        scope=_is_scoped(site, app),
        attributes=bool(undeclared),
        is_irregular=bool(
            any(element.directive(name) for name in ("bind", "on", "html", "text"))
            or any(e.bound or not _SAME_ON_AN_ELEMENT.fullmatch(e.name) for e in undeclared)
            or _may_be_given_more(site, app)
            or any("native" in each.modifiers for each in element.listeners)
            or (component and element.directive("model") and not takes_model(component))
        ),
    )


def _undeclared(element: Element, component: Component | None) -> list[Attribute]:
    own = (*_NOT_ATTRIBUTES, *(["name"] if hyphenate(element.tag) == "router-view" else []))
    given = (each for each in element.attributes if each.name not in own or each.dynamic_name)
    declared = component.definition.props if component else {}
    return [each for each in given if each.dynamic_name or camelize(each.name) not in declared]


def _only_for_the_runtime(element: Element, component: Component) -> Iterator[str]:
    tag, spread = f"<{element.tag}>", element.directive("bind")
    if element.directive("model") and not takes_model(component):
        yield f"{tag} has a `v-model` whose prop it does not declare."
    if element.directive("on") or (spread and "sync" in spread.modifiers):
        yield f"{tag} gets its listeners as an object."
    heard = (each for each in element.listeners if "native" not in each.modifiers)
    if any(each.dynamic_name or "once" in each.modifiers for each in heard):
        yield f"{tag} has a listener with `.once`, or with a computed name."
    names = [name for name, _ in passed_slots(element)]
    functions = (each for each in element.elements if each.slot and each.slot.parameters)
    optional = (each for each in functions if each.loop or each.condition or each.is_else)
    is_named = all(name and is_identifier(slot_prop(name)) for name in names)
    if not is_named or any(each.loop or not is_optional_prop(each, component) for each in optional):
        yield f"Which slots {tag} gets is only known when it renders."


def _may_be_given_more(site: Site, app: App) -> bool:
    """A render function may add classes, attributes and listeners to a node of its slot."""
    holder = next((e for e in site.element.ancestors if e.tag != "template"), None)
    if holder is None or is_native(tag_of(holder)) or hyphenate(holder.tag) in _WRAPPERS:
        return False
    known = app.rendered_by(holder, site.user)
    return known.definition.template is None if known else not app.kits.kit_for(holder)


def _is_scoped(site: Site, app: App) -> bool:
    around = (each for each in site.element.ancestors if not is_native(tag_of(each)))
    around = (e for e in around if hyphenate(e.tag) not in _WRAPPERS and not app.kits.kit_for(e))
    hosts = (app.rendered_by(each, site.user) for each in around)
    return site.user.source.is_scoped or any(not each or each.source.is_scoped for each in hosts)


def _has_strays(element: Element, component: Component) -> bool:
    events = {each.event for each in element.listeners}
    events |= {f"update:{camelize(e.name)}" for e in element.attributes if "sync" in e.modifiers}
    events |= {component.definition.model[1]} if element.directive("model") else set()
    outlets = {e.static("name") or "default" for e in component.outlets}
    return bool(events - {*component.emitted} or {n for n, _ in passed_slots(element)} - outlets)
