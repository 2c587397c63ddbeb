"""What parents ask of a component through their refs."""

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.kits.refs import members_used
from v2r.migrators.compiler.analyse.plugins import Plugins
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js.syntax import field, text


def asked_of(component: Component, app: App) -> list[str] | None:
    """The methods that they call. None if any code needs more of its instance than that."""
    if component.is_reached_as_parent or component.is_reached_otherwise:
        return None
    asked = [asked_at(site, component, app) for site in component.held_by]
    names = {name for each in asked for name in each or ()}
    return None if None in asked else [e for e in component.definition.methods if e in names]


def asked_at(site: Site, component: Component, app: App) -> list[str] | None:
    """The same for one tag."""
    if _hands_its_refs_on(site.user):
        return None
    found: set[str | None] = set()
    for name, is_certain in members_used(app, site.user, site.element.static("ref")):
        # `$refs[key].x` may be meant for another ref, if this component has no `x`.
        if is_certain or not name or name[0] in "$_" or component.definition.declares(name):
            found.add(name)
    listed = [name for name in component.definition.methods if name in found]
    return listed if len(listed) == len(found) else None


def is_handed_on(use: Use) -> bool:
    """Whether more is done with it than to read a key of it, or to compare it."""
    is_compared = text(field(use.parent, "operator")) in ("==", "===", "!=", "!==")
    return field(use.parent, "object") is None and not is_compared


def _hands_its_refs_on(user: Component) -> bool:
    is_bare = any(map(is_handed_on, user.uses_of("$refs")))
    return bool(is_bare or user.uses_of("") or user.is_inherited or user.is_reached_as_parent)


def changers_of(element: Element, prop: str, user: Component, app: App) -> list[str]:
    """The methods of a kit's component that change this prop in place, and may be called."""
    kit = app.kits.kit_for(element)
    changes = kit[0].tags[kit[1]].changes if kit and element.attribute("ref") else {}
    names = {use.name for use in user.uses}
    is_open = user.definition.bases or user.is_reached or user.is_inherited or "" in names
    shared = app.remembered(Plugins).members
    is_open = is_open or any(shared[name].asks_for for name in names & shared.keys())
    known = app.facts.members if is_open else user.source.members
    return [name for name, changed in changes.items() if changed == prop and name in known]
