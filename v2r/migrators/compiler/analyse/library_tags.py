"""What the library behind a tag asks of the component that writes it."""

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.libraries import interfaces
from v2r.migrators.compiler.names import camelize, hyphenate, registered_under
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.libraries.interfaces import Interface, is_of_each_instance

_NO_INSTANCE = ("template", "slot", "transition", "keep-alive")
_BUILT_IN = (*_NO_INSTANCE, "transition-group", "router-view", "router-link")


def note_library_parents(app: App) -> None:
    """A component needs an instance where a library's, right inside it, reads from `$parent`."""
    for user in app.components.values() if app.libraries else ():
        outermost = (e for e in user.elements if all(map(_has_no_instance, e.ancestors)))
        members = {
            member
            for element in outermost
            for each in _behind(app, user, element)
            for member in each.read_by(tag_of(element))
        }
        if any(is_of_each_instance(e) or user.definition.declares(e) for e in members):
            user.is_reached_as_parent = True


def props_like_listeners(app: App, user: Component, element: Element) -> set[str]:
    """The library would take a listener that is spelt like one of these for that prop."""
    found = _behind(app, user, element)
    return {camelize(name) for each in found for name in each.props_like_listeners}


def _has_no_instance(element: Element) -> bool:
    return is_native(tag_of(element)) or hyphenate(element.tag) in _NO_INSTANCE


def _behind(app: App, user: Component, element: Element) -> list[Interface]:
    tag = tag_of(element)
    is_built_in = is_native(tag) or hyphenate(tag) in _BUILT_IN
    if is_built_in or app.rendered_by(element, user) or app.kits.kit_for(element):
        return []
    if local := registered_under(tag, user.definition.components):
        return interfaces({*filter(None, [app.library_behind(local, user.source)])}, app.project)
    return interfaces(app.libraries_of_tag(tag), app.project)
