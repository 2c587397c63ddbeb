"""The route table as React Router's route objects, and the entry's data router."""

from functools import partial

from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.services.places import around
from v2r.migrators.compiler.analyse.services.root import rendered_name
from v2r.migrators.compiler.analyse.services.router.data_router import base_of
from v2r.migrators.compiler.analyse.services.router.hooks import Router
from v2r.migrators.compiler.analyse.services.router.table import Route
from v2r.migrators.compiler.emit.services.edits import Edits
from v2r.migrators.compiler.emit.services.navigation import from_navigation
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import IDENTIFIERS
from v2r.migrators.js.syntax import items, key_name, text

_OPENS_HASH = """if (!window.location.hash.startsWith('#/')) {
window.history.replaceState(null, '', `#/${window.location.hash.slice(1)}`);
}
"""
_ANNOUNCES = """
// A roll-out that serves some routes from the Vue app listens for this.
window.dispatchEvent(new CustomEvent('v2r:router', {{ detail: {} }}));"""


def add_edits(edits: Edits, router: Router) -> None:
    module, service = edits.module, router.service
    listed = router.option("routes")
    assert listed
    for route in router.table.routes:
        edits.replace(route.at, partial(_route, edits, route))
    edits.replace(service.creation, partial(edits.code, listed.node))
    holder = around(service.creation.node)
    if edits.is_here(listed) and service.creation.statement == holder.parent:
        # The variable now holds the routes.
        is_named = listed.node.type in IDENTIFIERS and len(items(holder.parent)) == 1
        module.renamed[text(items(holder)[0])] = (
            text(listed.node) if is_named else module.claim("routes", "routeTable")
        )
        if is_named:
            edits.replaced[service.creation.statement] = str
    if edits.is_here(service.option):
        given = text(service.option.node)
        if given in module.source.imports:
            module.renamed[given] = module.claim("routes", "routeTable")
        is_freed = module.renamed.get(given) and given == "router"
        module.data_router = given if is_freed else module.claim("router", "dataRouter")
        edits.precede(service.option, partial(_creation, edits, router))


def _creation(edits: Edits, router: Router) -> str:
    module, option = edits.module, router.service.option
    shell = rendered_name(next(e for e in syntax.ancestors(option.node) if e.type == "object"))
    routes = edits.code(option.node)
    if not any(each.path in ("*", "/*") for each in router.table.routes):
        routes = f"[...{routes}, {{ path: '*', element: null }}]"
    is_hash, base = router.written("mode") != "history", base_of(router)
    create = module.helper("createHashRouter" if is_hash else "createBrowserRouter", "react-router")
    options = "" if base == "/" else f", {{ basename: {quote(str(base))} }}"
    root = f"{{ Component: {shell}, HydrateFallback: {shell}, children: {routes} }}"
    made = f"const {module.data_router} = {create}([{root}]{options});"
    return _OPENS_HASH * is_hash + made + _ANNOUNCES.format(module.data_router)


def _route(edits: Edits, route: Route) -> str:
    written = {
        "path": _path,
        "component": _component,
        "redirect": _redirect,
        "children": _children,
        "meta" if route.option("meta") else "name": _handle,
    }
    entries = (
        edits.entry(each, code)
        for each in items(route.at.node)
        if (write := written.get(key_name(each) or "")) and (code := write(edits, route))
    )
    is_one_line = route.at.node.start_point[0] == route.at.node.end_point[0]
    return ("{ " if is_one_line else "{\n") + "\n".join(entries) + "\n}"


def _path(_edits: Edits, route: Route) -> str:
    if route.is_default:
        return "index: true"
    return f"path: {quote('*' if route.path == '/*' else route.written('path') or '/')}"


def _component(edits: Edits, route: Route) -> str:
    given = route.option("component")
    assert given
    if request := route.lazy_request:
        is_inline = given.node.type in syntax.FUNCTIONS
        loading = edits.code(request.node) if is_inline else f"{edits.code(given.node)}()"
        page = f"(await {loading}).default"
    else:
        page = edits.code(given.node)
    if route.option("props"):
        page = f"{from_navigation(edits.module, 'withParams')}({page})"
    return f"lazy: {{ Component: async () => {page} }}" if request else f"Component: {page}"


def _loader(edits: Edits, route: Route) -> str:
    target = quote(str(route.written("redirect")))
    return f"loader: {from_navigation(edits.module, 'redirectTo')}({target})"


def _redirect(edits: Edits, route: Route) -> str:
    """A parent's loader would run for its children too."""
    return "" if route.option("children") else _loader(edits, route)


def _children(edits: Edits, route: Route) -> str:
    given = route.option("children")
    assert given
    code = edits.code(given.node)
    if route.option("redirect") and not any(each.is_default for each in route.children):
        rest = code[1:] if given.node.type == "array" else f"...{code}]"
        code = f"[{{ index: true, {_loader(edits, route)} }}, {rest}"
    return f"children: {code}"


def _handle(edits: Edits, route: Route) -> str:
    meta, name = route.option("meta"), route.written("name")
    entries = [edits.code(meta.node)[1:-1]] if meta else []
    if name and services_of(edits.module.app).reads_route_names:
        entries.insert(0, f"routeName: {quote(name)}")
    return f"handle: {{{', '.join(entries)}}}" if entries else ""
