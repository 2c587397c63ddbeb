"""Which `<router-link>` and `<router-view>` tags need nothing of the runtime."""

import re
from collections.abc import Iterator

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.services.places import At, RefusedError
from v2r.migrators.compiler.analyse.services.router.hooks import Router
from v2r.migrators.compiler.analyse.sites import may_leave_slot_empty, root_elements
from v2r.migrators.compiler.analyse.whitespace import Outline
from v2r.migrators.compiler.names import camelize, hyphenate, registered_under, words
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element, all_elements
from v2r.migrators.js import syntax

LINK_PROPS = words("to replace exact activeClass exactActiveClass tag")
_OTHER_LINK_PROPS = words("append custom event exactPath ariaCurrentValue ref is")
_WRAPPERS = words("transition transition-group keep-alive")


def router_tags(app: App, component: Component) -> Iterator[Element]:
    for each in component.elements:
        tag = tag_of(each)
        if hyphenate(tag) in ("router-link", "router-view"):
            own = (component.definition.components, app.registered)
            if not any(registered_under(tag, dict.fromkeys(names, True)) for names in own):
                yield each


def why_not_link(router: Router, component: Component, element: Element) -> str | None:
    target, tag = element.attribute("to"), element.attribute("tag")
    other = (e.name for e in element.attributes if camelize(e.name) in _OTHER_LINK_PROPS)
    if name := next(other, None):
        return f"React Router's link has no `{name}`."
    if element.listeners or any(each.name != "show" for each in element.directives):
        return "This link has a listener or a directive."
    if any(each.slot for each in element.elements) or (element.slot and element.slot.on_component):
        return "This link draws itself through a slot."
    if target is None or any(each.dynamic_name for each in element.attributes):
        return "The props of this link are only known when the app runs."
    if element.attribute("target") and element.static("target") not in ("_blank", "_self"):
        return "React Router leaves a link with this `target` to the browser."
    inner = {each.tag for each in all_elements(element.children)}
    if tag and tag.static != "a" and (not is_native(tag.static or "") or inner & {"a", "slot"}):
        return "This link hands its address to an element inside it."
    if why := _why_needs_instance(router.app, component, element):
        return why
    if target.bound and target.bound.filters:
        return "The target of this link passes through a filter."
    try:
        if target.bound:
            router.require_target(At(target.bound.node, component.source), component, element)
    except RefusedError as refused:
        return str(refused)
    return None


def _why_needs_instance(app: App, component: Component, element: Element) -> str | None:
    parent = next((each for each in element.ancestors if each.tag != "template"), None)
    if parent is None:
        sites = (each.element for each in component.sites)
        is_dressed = any(
            each.directives
            or any("native" in listener.modifiers for listener in each.listeners)
            or (each.parent and hyphenate(each.parent.tag) in _WRAPPERS)
            for each in sites
        )
        is_open = component.is_open or component.is_inherited or is_dressed
        return "It is the root of a component that is given more than props." if is_open else None
    if is_native(tag_of(parent)) or app.kits.kit_for(parent):
        return None
    host = app.rendered_by(parent, component)
    if hyphenate(parent.tag) == "router-link" or (host and not host.reads_slots):
        return None
    return f"`<{parent.tag}>` looks at the component inside it."


def why_not_outlet(app: App, component: Component, element: Element) -> str | None:
    if element.attributes or element.listeners or element.directives or element.children:
        return "`<Outlet>` passes nothing on to the page, and has no name or key."
    if may_leave_slot_empty(element):
        return "The component around this view asks whether it shows anything."
    if any(hyphenate(each.tag) in _WRAPPERS for each in element.ancestors):
        return "This view is inside a `<transition>` or `<keep-alive>`."
    if element.parent is None:
        others = (e for e in app.router_views if e.element.parent and component.is_routed)
        is_given = component.sites or component.is_open or component.gets_route_props
        if is_given or any(why_not_outlet(app, e.user, e.element) for e in others):
            return "This view is a root, and passes on what its component is given."
        if component.is_routed and any(e.element.attributes for e in app.router_views):
            return "This view is a root, and passes on what its component is given."
    if component.source.is_scoped and _may_style_a_page(app, component.source, element):
        return "A scoped style of this component may apply to the root of a page."
    return None


def _may_style_a_page(app: App, source: Source, view: Element) -> bool:
    """The root of a page has the scope of the component that shows it too."""
    selected: set[str] = set()
    for block in (each for each in source.styles if each.scoped):
        rules = app.outline(block.content, block.lang or "css")
        is_opaque = re.search(r"@(import|use|include|extend)|&[\w-]", block.content)
        if rules is None or is_opaque or not block.content.strip() or view.parent is None:
            return True
        selected.update(_selected(rules))
    roots = app.remembered(_names_of_page_roots)
    return bool(selected) and bool("*" in selected | roots or selected & roots)


def _selected(rule: Outline) -> Iterator[str]:
    """A name of each element that a selector mentions; `*` where any element will do."""
    for selector in rule["selectors"]:
        bare = re.sub(r"\(.*?\)|\[.*?\]", "", re.sub(r"::v-deep|:deep|/deep/|>>>", " ", selector))
        for compound in re.split(r"[\s>+~]+", bare.strip()) if bare.strip() else ["*"]:
            names = re.findall(r"[\w-]+", re.sub(r"::?[\w-]+", "", compound))
            yield from names[-1:] or ([] if "&" in compound else ["*"])
    for each in rule["rules"]:
        yield from _selected(each)


def _names_of_page_roots(app: App) -> set[str]:
    """Their tags, classes and ids; `*` if some are not known."""
    found = {"*"} if app.opaque else set()
    pages = (each for each in app.components.values() if each.is_routed or each.is_open)
    for page in pages:
        roots = root_elements(page)
        found |= set() if roots else {"*"}
        for root in roots:
            found.add(root.tag if is_native(tag_of(root)) and not root.directive("bind") else "*")
            for each in (e for e in root.attributes if e.name in ("class", "id")):
                keys = [*map(syntax.key_name, syntax.items(each.bound.node))] if each.bound else []
                is_listed = not each.bound or (each.bound.node.type == "object" and all(keys))
                found.update(
                    " ".join(filter(None, [each.static, *keys])).split() if is_listed else "*"
                )
    return found
