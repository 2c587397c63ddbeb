"""Notes on each component how the app uses it: by tag, by route, or in unlisted ways."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, global_calls
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import arguments, field, items, members, string_value, text, walk
from v2r.migrators.project.requests import Import

_INHERITS = re.compile(r"^(extends|[mM]ixins|Vue)$|\.extend$")


def note_usage(app: App) -> None:
    for source in app.sources.values():
        _note_registrations(app, source)
    extends_any = any(_extends_a_parameter(each) for each in app.sources.values())
    for source in app.sources.values():
        for request in app.project.imports(source.path):
            _note_request(app, request, source)
        _note_mentions(app, source, extends_any=extends_any)
        _note_route_props(app, source)
    for component in app.components.values():
        _note_sites(app, component)


def _note_registrations(app: App, source: Source) -> None:
    for call in global_calls(source, "component"):
        first, *rest = arguments(call)
        component = app.component_behind(text(rest[0]), source) if rest else None
        name = string_value(first)
        if component and text(first) == f"{text(rest[0])}.name":
            name = component.definition.name
        if name and rest:
            app.registered[name] = None if name in app.registered else component


def _extends_a_parameter(source: Source) -> bool:
    """As a function does that mounts whichever component it is given."""
    given = (arguments(call)[0] for call in global_calls(source, "extend"))
    return any(each.type == "identifier" and is_local(text(each), each) for each in given)


def _note_request(app: App, request: Import, source: Source) -> None:
    """For a module that is not imported under a plain name."""
    names = {e.name for e in source.imports.values() if e.specifier == request.specifier}
    component = app.components.get(request.target or "")
    if component and (request.lazy or request.context or not names):
        specifier = re.escape(request.specifier)
        is_route = request.lazy and not source.definition and re.search(r"\bpath\s*:", source.text)
        is_export = re.search(rf"""export\b[^;]*?from\s*['"]{specifier}""", source.text)
        component.is_routed |= bool(is_route)
        component.is_open |= not is_route and not is_export
        component.is_inherited |= not request.lazy and ".extend(" in source.text
    elif not component and request.target in app.sources and "*" in names:
        for inner in app.project.imports(str(request.target)):
            if exported := app.components.get(inner.target or ""):
                exported.is_open = True


def _note_mentions(app: App, source: Source, *, extends_any: bool) -> None:
    behind = {name: app.component_behind(name, source) for name in source.imports}
    if not any(behind.values()):
        return
    user = app.components.get(source.path)
    listed = [*user.definition.components.values()] if user else []
    for node in walk(source.root, lambda each: each.type != "import_statement"):
        component = behind.get(text(node)) if node.type in IDENTIFIERS else None
        if component and node not in listed and not is_local(text(node), node):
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
    if source.definition or not re.search(r"\bprops\s*:", source.text):
        return
    for route in (members(each) for each in walk(source.root)):
        if "path" not in route or "props" not in route:
            continue
        named = [*walk(route.get("component") or route.get("components") or route["path"])]
        targets = (app.project.resolve(string_value(e) or "", source.path) for e in named)
        found = [app.component_behind(text(each), source) for each in named]
        found += [app.components.get(target or "") for target in targets]
        for component in [*filter(None, found)] or app.components.values():
            component.gets_route_props = True


def _note_sites(app: App, user: Component) -> None:
    for element in user.elements:
        if child := app.rendered_by(element, user):
            child.sites.append(Site(user, element))
    is_dynamic = any(e.attribute("is") and e.static("is") is None for e in user.elements)
    is_looked_up = "render" in user.definition.hooks or "$createElement" in user.source.text
    if is_dynamic or is_looked_up or user.is_inherited or app.may_inherit_components(user):
        for node in user.definition.components.values():
            if child := app.component_behind(text(node), user.source):
                child.is_open = True
