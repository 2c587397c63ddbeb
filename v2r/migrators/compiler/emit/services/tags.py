"""`<router-link>` and `<router-view>`, where they need nothing of the runtime."""

from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.services.router.tags import LINK_PROPS
from v2r.migrators.compiler.emit.services.navigation import from_navigation
from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import camelize, hyphenate
from v2r.migrators.compiler.parse.template import Attribute, Element


def router_component(view: View, element: Element) -> str | None:
    """None for a tag that stays the runtime's."""
    is_routers = hyphenate(element.tag) in ("router-link", "router-view")
    if not is_routers or services_of(view.app).why_not_tag(view.component, element):
        return None
    if hyphenate(element.tag) == "router-view":
        return view.module.helper("Outlet", "react-router")
    return from_navigation(
        view.module, "AppLink" if element.static("tag") in (None, "a") else "LinkBox"
    )


def add_link_props(
    view: View, element: Element, tag: Tag, attributes: list[Attribute]
) -> list[Attribute]:
    """Returns the attributes that are left for its element."""
    own = [each for each in attributes if camelize(each.name) in LINK_PROPS]
    for each in (e for e in own if (e.name, e.static) != ("tag", "a")):
        is_switch = each.name in ("exact", "replace") and not each.bound
        tag.add(camelize(each.name), "true" if is_switch else view.attribute(each, element))
    return [each for each in attributes if each not in own]
