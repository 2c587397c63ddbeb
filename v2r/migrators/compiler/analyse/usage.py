"""Notes on each component how the app uses it: by tag, by route, or in unlisted ways."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, global_calls
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.lookups import Lookups
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import arguments, field, items, members, string_value, text, walk

_INHERITS = re.compile(r"^(extends|[mM]ixins|Vue)$|\.extend$")


def note_usage(app: App) -> None:
    registrations = [e for each in app.sources.values() for e in _note_registrations(app, each)]
    by_name = {mention for mention, _, _ in registrations}
    extends_any = any(_extends_a_parameter(each) for each in app.sources.values())
    for source in app.sources.values():
        _note_requests(app, source)
        _note_mentions(app, source, by_name, extends_any=extends_any)
        _note_route_props(app, source)
    for component in app.components.values():
        _note_sites(app, component)
        component.is_open |= component.definition.registered_as is not None
    lookups = Lookups(app) if registrations else None
    for _, name, component in registrations:
        is_certain = lookups and app.registered[name] is component and not lookups.may_find(name)
        component.is_open |= not is_certain


def _note_registrations(app: App, source: Source) -> Iterator[tuple[Node, str, Component]]:
    """Gives the mention, name and component of each `Vue.component('name', Component)`."""
    for call in global_calls(source, "component"):
        first, *rest = arguments(call)
        component = app.component_behind(text(rest[0]), source) if rest else None
        name = string_value(first)
        if component and text(first) == f"{text(rest[0])}.name":
            name = component.definition.name
        if name and rest:
            app.registered[name] = None if name in app.registered else component
        if name and component and _is_statement(call):
            yield rest[0], name, component


def name_read(node: Node, source: Source, app: App) -> str | None:
    """The value of `Card.name`, which a minifier would change on a function."""
    holder = field(node, "object")
    if holder is None or text(field(node, "property")) != "name" or holder.type != "identifier":
        return None
    is_read = field(node.parent, "left") != node and not is_local(text(holder), holder)
    component = app.component_behind(text(holder), source) if is_read else None
    return component.definition.name if component else None


def _is_statement(call: Node) -> bool:
    return call.parent is not None and call.parent.type == "expression_statement"


def _extends_a_parameter(source: Source) -> bool:
    """As a function does that mounts whichever component it is given."""
    given = (arguments(call)[0] for call in global_calls(source, "extend"))
    return any(each.type == "identifier" and is_local(text(each), each) for each in given)


def _note_requests(app: App, source: Source) -> None:
    """For the modules that are not imported under a plain name."""
    script, names = source.script, defaultdict(set)
    for each in source.imports.values():
        names[each.specifier].add(each.name)
    passed_on = {string_value(field(e, "source")) for e in script.of_type("export_statement")}
    has_routes = not source.definition and bool(script.values("path"))
    for request in app.project.imports(source.path):
        component = app.components.get(request.target or "")
        if component and (request.lazy or request.context or not names[request.specifier]):
            is_route = request.lazy and has_routes
            component.is_routed |= is_route
            component.is_open |= not is_route and request.specifier not in passed_on
            component.is_inherited |= not request.lazy and bool(script.accesses("extend"))
        elif not component and request.target in app.sources and "*" in names[request.specifier]:
            for inner in app.project.imports(str(request.target)):
                if exported := app.components.get(inner.target or ""):
                    exported.is_open = True


def _note_mentions(app: App, source: Source, by_name: set[Node], *, extends_any: bool) -> None:
    behind = {name: app.component_behind(name, source) for name in source.imports}
    if not any(behind.values()):
        return
    user = app.components.get(source.path)
    listed = {*user.definition.components.values()} if user else set()
    for node in walk(source.root, lambda each: each.type != "import_statement"):
        component = behind.get(text(node)) if node.type in IDENTIFIERS else None
        if component and not is_local(text(node), node):
            is_listed = node in listed or node in by_name
            if not is_listed and not name_read(node.parent or node, source, app):
                _note_mention(node, component, extends_any=extends_any)


def _note_mention(node: Node, component: Component, *, extends_any: bool) -> None:
    parent = node.parent or node
    if parent.type in ("export_specifier", "export_statement"):
        return
    around = (each for each in syntax.ancestors(node) if each.type not in ("array", "arguments"))
    holder = next(around, parent)
    callee = text(field(holder, "function") or field(holder, "constructor"))
    context = (syntax.key_name(holder) or "") if holder.type == "pair" else callee
    is_opened = parent.type in ("member_expression", "spread_element")
    is_opened &= text(field(parent, "property")) not in ("name", "install")
    is_base = _INHERITS.search(context) or "heritage" in holder.type or "extends" in holder.type
    if is_opened or is_base:
        component.is_inherited = True
    elif holder.type == "pair" and context == "component" and "path" in members(holder.parent):
        component.is_routed = True
    elif callee in ("h", "createElement") and len(items(parent)) == 1:
        component.is_shown_bare = True
    else:
        component.is_open = True
        component.is_inherited |= extends_any and bool(callee) and not callee.endswith(".component")


def _note_route_props(app: App, source: Source) -> None:
    """A route's `props` may hold more than its component declares."""
    if source.definition or "props" not in source.script.members:
        return
    is_unknown = False
    for route in map(members, source.script.of_type("object")):
        if "path" not in route or "props" not in route:
            continue
        named = [*walk(route.get("component") or route.get("components") or route["path"])]
        targets = (app.project.resolve(string_value(e) or "", source.path) for e in named)
        found = [app.component_behind(text(each), source) for each in named]
        found += [app.components.get(target or "") for target in targets]
        is_unknown |= not any(found)
        for component in filter(None, found):
            component.gets_route_props = True
    for component in app.components.values() if is_unknown else ():
        component.gets_route_props = True


def _note_sites(app: App, user: Component) -> None:
    for element in user.elements:
        if child := app.rendered_by(element, user):
            child.sites.append(Site(user, element))
    is_dynamic = any(e.attribute("is") and e.static("is") is None for e in user.elements)
    is_looked_up = "render" in user.definition.hooks or "$createElement" in user.source.names
    if is_dynamic or is_looked_up or user.is_inherited or app.may_inherit_components(user):
        for node in user.definition.components.values():
            if child := app.component_behind(text(node), user.source):
                child.is_open = True
