"""Chooses for the app as a whole, once each component has said which hooks it takes."""

from collections.abc import Callable, Iterator, Mapping

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.services import MEMBERS, Services, StoreUse, files_of
from v2r.migrators.compiler.analyse.services.loading import can_import
from v2r.migrators.compiler.analyse.services.places import At, RefusedError, around
from v2r.migrators.compiler.analyse.services.router.hooks import (
    OF_THE_TABLE,
    Router,
)
from v2r.migrators.compiler.analyse.services.store.flow import function_around
from v2r.migrators.compiler.analyse.services.store.hooks import Store
from v2r.migrators.compiler.analyse.services.uses import (
    RouteRead,
    ServiceUse,
)
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.specs.plain import Obstacle


def settle(services: Services, taken_by: Callable[[Component], Mapping[Node, ServiceUse]]) -> bool:
    """False if components were promised a data router, and must be decided again."""
    components = services.app.components.values()
    users = (each for each in components if _uses_a_service(each))
    services.taken = {node: use for each in users for node, use in taken_by(each).items()}
    if services.router:
        services.obstacles["router"] += _needing_the_router(services, services.router)
    asked = (each.part for each in services.taken.values() if isinstance(each, RouteRead))
    if not services.has_data_router and not OF_THE_TABLE.isdisjoint(asked):
        services.asked.clear()
        return False
    if services.store:
        _settle_store(services, services.store)
    return True


def _needing_the_router(services: Services, router: Router) -> Iterator[Obstacle]:
    app = services.app
    for at in services.without_hooks("$route", "$router"):
        own = services.asked.get(at.node)
        why = "This is in code that cannot call React Router's hooks."
        yield own if isinstance(own, Obstacle) else at.obstacle("router", why)
    for path, source in app.sources.items():
        component = app.components.get(path)
        for each in (
            e for e in source.elements if hyphenate(e.tag) in ("router-link", "router-view")
        ):
            if refusal := services.why_not_tag(component, each) if component else "This stays Vue.":
                yield Obstacle(code="router", file=path, line=each.line, message=refusal)
        watchers = component.definition.watchers if component else []
        taken = sum(e.path.startswith("$route") for e in watchers if e.handler in services.taken)
        for node in [*_watched_routes(source)][taken:]:
            yield At(node, source).obstacle("router", "This watches the route without a hook.")
    if any(each.lazy_request or each.option("redirect") for each in router.table.routes):
        yield from _early_readers(services, router)


def _early_readers(services: Services, router: Router) -> Iterator[Obstacle]:
    """Until the first page has loaded, vue-router shows `/` and a data router the address."""
    pages = [e.source.path for each in router.table.routes if (e := each.component(services.app))]
    for path in services.app.project.reach(services.app.project.entries, stop=pages):
        if component := services.app.components.get(path):
            definition = component.definition
            runs_once = definition.hooks or definition.watchers or definition.data
            for each in component.uses_of("$route")[:1] if runs_once else ():
                why = "This may read the route before the first page has loaded."
                yield At(each.node, component.source).obstacle("router", why)


def _settle_store(services: Services, store: Store) -> None:
    services.in_scripts = dict(_direct_scripts(services, store))
    own = (each for each in services.taken.values() if isinstance(each, StoreUse))
    used = {
        e.module for e in (*own, *(use for uses in services.in_scripts.values() for use in uses))
    }
    used |= {each.path for each in services.on_drafts.values()}
    found = [each.obstacle("store") for refused in store.refused.values() for each in refused]
    for at in services.without_hooks("$store"):
        asked = services.asked.get(at.node)
        why = "This is in code that cannot call a store's hook."
        found.append(asked if isinstance(asked, Obstacle) else at.obstacle("store", why))
    others = [e for e in store.touches.imported if e.source.path not in services.in_scripts]
    others += [at for at, _, _ in store.touches.by_name]
    others += [
        e.at
        for m in store.modules.values()
        if m not in store.refused
        for e in m.handlers
        if e.table != "getters"
    ]
    found += [each.obstacle("store", "This needs the store's Vuex API.") for each in others]
    if shared := services.why_root_is_shared:
        found.append(store.service.option.obstacle("store", shared))
    files = {path for each in store.modules.values() for path in files_of(each)}
    if files & services.tested:
        found.append(store.service.creation.obstacle("store", "A unit test loads a part of it."))
    services.obstacles["store"] += found
    services.converted = [each for each in store.refused if each.path in used or not found]


def _direct_scripts(services: Services, store: Store) -> Iterator[tuple[str, list[StoreUse]]]:
    """Those whose reads no render can depend on, such as a guard's or an interceptor's."""
    maker = store.service.creation.source.path
    for path in dict.fromkeys(each.source.path for each in store.touches.imported):
        mentions = [each for each in store.touches.imported if each.source.path == path]
        if mentions[0].source.definition or path == maker or path in services.app.project.entries:
            continue
        try:
            uses = [services.of_store(store, each, follows=False) for each in mentions]
        except RefusedError:
            continue
        is_late = all(function_around(e.node) and (e.writes or _is_in_a_hook(e.node)) for e in uses)
        if is_late and can_import(services.app, path, maker, maker):
            yield path, uses


def _uses_a_service(component: Component) -> bool:
    watched = (each.path.partition(".")[0] for each in component.definition.watchers)
    return any(map(component.uses_of, MEMBERS)) or not MEMBERS.keys().isdisjoint(watched)


def _watched_routes(source: Source) -> Iterator[Node]:
    """Each key and each string that names the route, or a part of it."""
    if "$route" in source.names:
        for node in source.script.of_type("string", "property_identifier"):
            is_meant = (syntax.string_value(node) or syntax.text(node)).partition(".")[
                0
            ] == "$route"
            if is_meant and around(node).type not in ("member_expression", "subscript_expression"):
                yield node


def _is_in_a_hook(node: Node) -> bool:
    """Whether it is in a guard or an interceptor that a statement of the module registers."""
    *_, outermost = (each for each in syntax.ancestors(node) if each.type in syntax.FUNCTIONS)
    call = around(around(outermost))
    name = syntax.key_read(syntax.field(call, "function") or call)
    return (
        name in ("use", "beforeEach", "afterEach", "beforeResolve")
        and around(call).type == "expression_statement"
    )
