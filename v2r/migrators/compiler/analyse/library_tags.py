"""What the library behind a tag asks of the component that writes it."""

from v2r.migrators.compiler.analyse.app import App, global_calls, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.libraries import interfaces
from v2r.migrators.compiler.names import camelize, hyphenate, registered_under
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js.syntax import arguments, string_value
from v2r.migrators.libraries.interfaces import Interface, is_of_each_instance

_NO_INSTANCE = ("template", "slot", "transition", "keep-alive")
_BUILT_IN = (*_NO_INSTANCE, "transition-group", "router-view", "router-link")


def note_library_parents(app: App) -> None:
    """A component needs an instance where a library's, right inside it, reads from `$parent`."""
    for user in app.components.values() if app.libraries else ():
        outermost = (e for e in user.elements if all(map(_has_no_instance, e.ancestors)))
        for element in outermost:
            read = (
                e for each in _behind(app, user, element) for e in each.read_by(tag_of(element))
            )
            if asked := sorted(
                e for e in read if is_of_each_instance(e) or user.definition.declares(e)
            ):
                why = f"A library's `<{element.tag}>` may read `$parent.{asked[0]}`."
                user.reach(user.source.path, element.line, why, as_parent=True)


def props_like_listeners(app: App, user: Component, element: Element) -> set[str]:
    """The library would take a listener that is spelt like one of these for that prop."""
    found = _behind(app, user, element)
    return {camelize(name) for each in found for name in each.props_of(tag_of(element))}


def counts_renders(app: App, user: Component, element: Element) -> bool:
    """Whether a library's component has a hook that runs after each render of its user."""
    return any(each.counts_renders(tag_of(element)) for each in _behind(app, user, element))


def _has_no_instance(element: Element) -> bool:
    return is_native(tag_of(element)) or hyphenate(element.tag) in _NO_INSTANCE


def _behind(app: App, user: Component, element: Element) -> list[Interface]:
    tag = tag_of(element)
    is_built_in = is_native(tag) or hyphenate(tag) in _BUILT_IN
    if is_built_in or app.rendered_by(element, user) or app.kits.kit_for(element):
        return []
    if local := registered_under(tag, user.definition.components):
        return interfaces({*filter(None, [app.library_behind(local, user.source)])}, app.project)
    if library := registered_under(tag, app.remembered(registered_from_libraries)):
        return interfaces({library}, app.project)
    found = interfaces(app.libraries_of_tag(tag), app.project)
    return [each for each in found if each.has(tag)] or found


def registered_from_libraries(app: App) -> dict[str, str]:
    """The library behind each tag that the app registers for one of a library's components."""
    calls = ((e, arguments(c)) for e in app.sources.values() for c in global_calls(e, "component"))
    found = ((string_value(given[0]), app.library_behind(given[-1], e)) for e, given in calls)
    return {tag: library for tag, library in found if tag and library}
