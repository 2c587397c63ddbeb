"""Notes which components other code gets hold of: by a ref, `$parent` or `$children`."""

import re
from collections.abc import Iterator

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.names import file_stem, hyphenate, registered_under
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.syntax import text


def note_reach(app: App) -> None:
    for user in app.components.values():
        for child in _held_by(app, user):
            child.is_reached = True
    for source in app.sources.values():
        for component in _reached_from(app, source):
            component.is_reached = True


def _held_by(app: App, user: Component) -> Iterator[Component]:
    render = user.definition.hooks.get("render")
    if render and re.search(r"\bref\b", text(render.node)):
        yield from (each for each in app.components.values() if each.is_open)
    for element in user.elements:
        has_hook = any(each.event.startswith("hook:") for each in element.listeners)
        if has_hook or element.attribute("ref"):
            yield from _may_be_rendered(app, element, user)


def _may_be_rendered(app: App, element: Element, user: Component) -> list[Component]:
    everyone, tag = app.components.values(), tag_of(element)
    if known := app.rendered_by(element, user):
        return [known]
    if hyphenate(tag) == "router-view":
        return [each for each in everyone if each.is_routed or each.is_open]
    if element.attribute("is"):
        return [each for each in everyone if each.is_open]
    if registered_under(tag, user.definition.components):
        return [each for each in _imported_by(app, user.source) if each.is_open]
    return [] if is_native(tag) else [e for e in everyone if e.is_open and _goes_by(app, e, tag)]


def _goes_by(app: App, component: Component, tag: str) -> bool:
    """A loop that registers components takes their names from their options or their files."""
    stem = file_stem(component.source.path)
    names = (stem, app.name_of(component))
    return any(_letters(tag).endswith(_letters(name)) for name in names)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _imported_by(app: App, source: Source) -> list[Component]:
    found = (app.components.get(each.target or "") for each in app.project.imports(source.path))
    return [*filter(None, found)]


def _reached_from(app: App, source: Source) -> Iterator[Component]:
    if (source.inline or source.path in app.opaque) and re.search(r"\sref=", source.text):
        yield from _imported_by(app, source)
    looks_up = re.search(r"\$parent\b|\bfunctional\b[\s\S]*\bparent\b", source.text)
    opens_slots = "$slots" in source.text and ".componentInstance" in source.text
    looks_down = opens_slots or "$children" in source.text
    if not looks_up and not looks_down:
        return
    climbs = source.text.count("$parent") > 1
    climbs &= re.search(r"\$parent\.\$parent|\bwhile\b", source.text) is not None
    holders = [app.components[source.path]] if source.path in app.components else []
    if not holders:
        holders = [each for each in app.components.values() if _imports(app, each, source)]
        yield from holders
    for holder in holders or app.components.values():
        if looks_up:
            yield from _above(app, holder, climbs=climbs)
        if looks_down:
            yield from (each for each in app.components.values() if holder in _parents(app, each))


def _imports(app: App, user: Component, source: Source) -> bool:
    return any(each.target == source.path for each in app.project.imports(user.source.path))


def _above(app: App, component: Component, *, climbs: bool) -> list[Component]:
    found = [*dict.fromkeys(_parents(app, component))]
    for each in found if climbs else []:
        found += [parent for parent in dict.fromkeys(_parents(app, each)) if parent not in found]
    return found


def _parents(app: App, component: Component) -> Iterator[Component]:
    for site in component.sites:
        yield site.user
        yield from filter(None, (app.rendered_by(e, site.user) for e in site.element.ancestors))
    for other in app.components.values() if component.is_routed or component.is_open else []:
        shows_routes = any(hyphenate(each.tag) == "router-view" for each in other.elements)
        is_dynamic = any(each.attribute("is") for each in other.elements)
        has_tag = any(
            not is_native(e.tag) and _goes_by(app, component, e.tag) for e in other.elements
        )
        may_show = is_dynamic or has_tag or _imports(app, other, component.source)
        if (component.is_routed and shows_routes) or (component.is_open and may_show):
            yield other
