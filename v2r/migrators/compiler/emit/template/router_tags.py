"""`<router-link>` and `<router-view>`, where they need nothing of the runtime."""

from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.services.router.tags import LINK_PROPS
from v2r.migrators.compiler.emit.services.navigation import from_navigation
from v2r.migrators.compiler.emit.template.tags import Target
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import camelize, hyphenate
from v2r.migrators.compiler.parse.template import Element


def router_target(view: View, element: Element) -> Target | None:
    """None for a tag that stays the runtime's."""
    name = hyphenate(element.tag)
    if name not in ("router-link", "router-view") or view.access.is_inline:
        return None
    if services_of(view.app).why_not_tag(view.component, element):
        return None
    if name == "router-view":
        return Target(view.module.helper("Outlet", "react-router"), is_element=True)
    own = "AppLink" if element.static("tag") in (None, "a") else "LinkBox"
    return Target(from_navigation(view.module, own), is_element=True)


def add_link_props(visit: Visit) -> None:
    """The other attributes are those of its element."""
    if hyphenate(visit.element.tag) != "router-link":
        return
    own = [each for each in visit.attributes if camelize(each.name) in LINK_PROPS]
    visit.attributes = [each for each in visit.attributes if each not in own]
    for each in (e for e in own if (e.name, e.static) != ("tag", "a")):
        is_switch = each.name in ("exact", "replace") and not each.bound
        value = "true" if is_switch else visit.view.attribute(each, visit.element)
        visit.tag.add(camelize(each.name), value)
