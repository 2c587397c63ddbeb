"""Whether the route table can be one of React Router's data routers."""

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.kinds import kind_of
from v2r.migrators.compiler.analyse.services.places import (
    At,
    RefusedError,
    access_of,
    around,
    is_assigned,
    sole_value,
)
from v2r.migrators.compiler.analyse.services.root import is_held_plainly, rendered_name
from v2r.migrators.compiler.analyse.services.router.hooks import Router
from v2r.migrators.compiler.analyse.services.router.table import Route
from v2r.migrators.compiler.names import hyphenate, words
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import references
from v2r.migrators.js.syntax import field, items, key_read, members, string_value, text

_OPTIONS = words("mode base routes linkActiveClass linkExactActiveClass")
_ROUTE_OPTIONS = words("path name component children redirect meta props")
_GUARDS = ("beforeRouteEnter", "beforeRouteUpdate", "beforeRouteLeave")
_BASE_URL = re.compile(r"(process|import\.meta)\.env\.BASE_URL")
_TAKE_TEXT = words("Number String parseInt parseFloat encodeURIComponent")

Refusals = Iterator[tuple[At, str]]


def base_of(router: Router) -> str | None:
    """The path that all addresses start with; None if only the running app knows it."""
    given = router.option("base")
    if given is None:
        page = router.app.project.files.peek(router.app.project.html or "")
        return None if re.search(r"(?i)<base\b", page) else "/"
    is_public = _BASE_URL.fullmatch(text(given.node))
    base = router.app.project.public_path if is_public else string_value(given.node)
    return base if base and base.startswith("/") else None


def refusals(router: Router) -> list[RefusedError]:
    """All but those that come from how each component is written."""
    found = []
    checks: tuple[Callable[[Router], Refusals], ...] = (_options, _holders, _table, _app, _values)
    for check in checks:
        try:
            for at, message in check(router):
                found.append(RefusedError(at, message))
        except RefusedError as refused:
            found.append(refused)
    return found


def _options(router: Router) -> Refusals:
    creation = router.service.creation
    for name in (each for each in router.option_names if each not in _OPTIONS):
        yield router.option(name) or creation, f"A data router has no `{name}`."
    if router.option("mode") and router.written("mode") not in ("hash", "history"):
        yield creation, "The router's mode is only known when the app runs."
    base = base_of(router)
    if base is None or (base != "/" and router.written("mode") != "history"):
        yield router.option("base") or creation, "A data router cannot have this base."
    if router.service.options.node.type != "object" or not router.option("routes"):
        yield creation, "The routes are not written among the router's options."


def _holders(router: Router) -> Refusals:
    app, service = router.app, router.service
    for each in service.other_mentions(app):
        access = access_of(each.node)
        what = f"`{key_read(access)}`" if access else "the router as a whole"
        yield each, f"A data router has nothing in place of {what}."
    root = service.option.to(
        next(e for e in syntax.ancestors(service.option.node) if e.type == "object")
    )
    shell = app.component_behind(rendered_name(root.node), root.source)
    if not is_held_plainly(app, service) or service.holder != service.creation:
        yield service.creation, "The router is made by a function."
    if shell is None or root.source.path not in app.project.entries:
        yield root, "The root does more than render one translated component."
    elif not rendered_name(root.node)[0].isupper() or not _is_mounted(root.node):
        yield root, "The root is not mounted where it is made."
    for source in app.sources.values():
        for local, imported in source.imports.items():
            if imported.specifier.partition("/")[0] == "vue-router":
                for node in references(imported.local):
                    is_made = around(node) == service.creation.node
                    if not is_made and not text(around(around(node))).endswith(f".use({local})"):
                        yield At(node, source), "This uses vue-router itself."


def _is_mounted(options: Node) -> bool:
    creation = around(around(options))
    access = access_of(creation)
    is_chained = access and key_read(access) == "$mount" and syntax.arguments(around(access))
    whole = around(access) if access and is_chained else creation
    statement = around(whole)
    is_alone = statement.type == "expression_statement" and around(statement).type == "program"
    return is_alone and bool(is_chained or "el" in members(options))


def _table(router: Router) -> Refusals:
    table = router.table
    for each in table.unknown:
        yield each, "This part of the route table is only known when the app runs."
    for route in table.routes:
        yield from _route(router, route)
    for each in table.holders:
        sole_value(router.app, each)
    table.require_same_matches()


def _route(router: Router, route: Route) -> Refusals:
    app, parent = router.app, route.parent
    for name in (each for each in members(route.at.node) if each not in _ROUTE_OPTIONS):
        yield route.option(name) or route.at, f"A data router's route has no `{name}`."
    is_rest = route.path in ("*", "/*") and not route.children
    if not route.is_simple and not is_rest:
        yield route.at, "React Router has no such pattern."
    if parent and not f"{route.path}/".startswith(f"{parent.path}/"):
        yield route.at, "React Router wants a child's path to start with its parent's."
    if route.is_default and route.children:
        yield route.at, "React Router's index route has no children."
    if redirect := route.option("redirect"):
        target = route.written("redirect") or ""
        if not re.fullmatch(r"/[^:*?#]*", target):
            yield redirect, "This redirect is not to a fixed path."
    page = route.component(app)
    if page is None and (route.children or route.option("component") or not redirect):
        yield route.at, "This route does not show one translated component."
    if (meta := route.option("meta")) and meta.node.type != "object":
        yield meta, "This `meta` is only known when the app runs."
    if props := route.option("props"):
        is_shared = sum(each.component(app) is page for each in router.table.routes) > 1
        if props.node.type != "true" or is_rest or is_shared or route.children:
            yield props, "React Router passes no props to a page."


def _app(router: Router) -> Refusals:
    app = router.app
    for library in sorted(app.libraries)[:1]:
        yield router.service.creation, f"{library} may use the router."
    if app.is_bridged or app.facts.names_router_tags:
        yield router.service.creation, "Code that is not translated as JSX may use the router."
    for source in app.sources.values():
        guards = (e for e in source.script.of_type("property_identifier") if text(e) in _GUARDS)
        for node in guards:
            yield At(node, source), f"A data router has no `{text(node)}`."
        for node in source.code.accesses("pathMatch"):
            yield At(node, source), "React Router has no `pathMatch`."
        for element in source.elements:
            is_ours = is_native(tag_of(element)) or hyphenate(tag_of(element)) == "router-link"
            links = element.attribute("to") or element.attribute("router")
            if links and not is_ours and app.kits.kit_for(element):
                at = At(links.bound.node if links.bound else source.root, source)
                yield at, f"`<{element.tag}>` navigates through the runtime's router."


def _values(router: Router) -> Refusals:
    """vue-router hands on a target's values as they are, and an address holds only text."""
    app = router.app
    is_told = app.remembered(_tells_params_from_text) or any(
        each.option("props") for each in router.table.routes
    )
    for source in app.sources.values():
        for node in source.code.of_type("object"):
            given = members(node)
            route = router.table.named.get(string_value(given.get("name")) or "")
            if "params" in given and "name" in given:
                params = given["params"]
                is_listed = (
                    route and params.type == "object" and all(map(syntax.key_name, items(params)))
                )
                if not (route and is_listed and members(params).keys() <= {*route.parameters}):
                    yield At(params, source), "These parameters may not all be in the address."
                elif is_told and _kinds(params) - {"string"}:
                    yield At(params, source), "These parameters may not be text, as in an address."
            if "query" in given and given.keys() <= {"query", "path", "name", "params", "hash"}:
                kinds = _kinds(given["query"])
                if kinds & {"array", "object"} or (
                    kinds - {"string"} and not router.is_since(3, 4)
                ):
                    yield At(given["query"], source), "This query holds more than text."
        for node in (
            e for e in source.code.accesses("meta") if (a := access_of(e)) and is_assigned(a)
        ):
            yield At(node, source), "This changes a route's `meta`."


def _kinds(values: Node) -> set[str]:
    if values.type != "object":
        return {"unknown"}
    return {kind_of(syntax.member_value(each), lambda _: "unknown") for each in items(values)}


def _tells_params_from_text(app: App) -> bool:
    reads = (node for source in app.sources.values() for node in source.code.accesses("params"))
    return not all(_is_taken_as_text(access_of(e)) for e in reads if "$route" in text(e))


def _is_taken_as_text(node: Node | None) -> bool:
    if node is None:
        return False
    holder = around(node)
    if holder.type == "arguments":
        return text(field(holder.parent, "function")) in _TAKE_TEXT
    if holder.type == "binary_expression":
        is_sum = text(field(holder, "operator")) == "+"
        return is_sum and any(each.type == "string" for each in items(holder))
    is_shown = holder.type == "expression_statement"  # All that there is between `{{` and `}}`.
    return is_shown or holder.type == "template_substitution"
