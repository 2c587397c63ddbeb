"""Divides an app into a shell, shared units and pages, from its router and its import graph."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from v2r.migrators.planner import patterns
from v2r.migrators.planner.documents import further_documents, pages_of
from v2r.migrators.planner.ordering import Graph, in_dependency_order, reachable
from v2r.migrators.planner.pages import fits, page_at, page_routes, unique_ids
from v2r.migrators.planner.routes import Route, RouteTable, read_routes
from v2r.migrators.project import Import, Project
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.project.resolver import package_name
from v2r.specs.plan import Plan, PlannedPage, SharedUnit

__all__ = ["fits", "page_at", "plan_project"]


def plan_project(
    project: Project, live_routes: Sequence[str] = (), views: Mapping[str, str] | None = None
) -> Plan:
    """`live_routes` are the patterns of the running router's pages, which may be more.

    `views` names the component of those for which it is known.
    """
    table, documents = read_routes(project, project.entry), [*further_documents(project)]
    tables = [table, *(each.table for each in documents)]
    graph = _graph(project, tables)
    shell = sorted({*project.entries, *(e for each in tables for e in each.files)} & {*graph})
    plan = Plan(mode=table.mode, base=table.base, shell=shell, shared=[], pages=[])
    drafts = _draft_pages(project, table, plan, graph, live_routes, views or {})
    # The first file's routes come last, as one of them may match any path.
    drafts = [page for each in documents for page in pages_of(each, project, graph)] + drafts
    counts = Counter(path for page in drafts for path in page.uses)
    # With a router, what the entry reaches is needed by all pages, however few there are.
    common = reachable(graph, [project.entry or ""]) if table.mode != "none" else set()
    shared = ({path for path, count in counts.items() if count > 1} | common) - {*shell}
    ids = unique_ids(page.route for page in drafts)
    pages = [
        page.model_copy(
            update={
                "id": ids[page.route],
                "files": [path for path in page.uses if path not in shared and path not in shell],
                "libraries": _libraries(page.uses, project),
            }
        )
        for page in drafts
    ]
    found = {
        "pages": pages,
        "shared": _shared_units({path: [*shared & {*graph[path]}] for path in shared}),
        "unreachable": sorted({*graph} - {*counts} - shared - {*shell}),
        "libraries": _libraries([*counts, *shared, *shell], project),
        "risks": [*project.build.diagnostics, *(e for each in tables for e in each.risks)],
    }
    return plan.model_copy(update=found)


def _graph(project: Project, tables: list[RouteTable]) -> Graph:
    """The imports between sources, without those by which the router loads its pages."""
    sources = {*project.sources}
    files = {file for table in tables for file in table.files}
    views = {file for table in tables for route in table.routes for file in route.components}
    below_views = {*project.reach(views, stop=files)}

    def loads_page(importer: str, found: Import) -> bool:
        if importer in files:
            return found.target in (below_views if found.context else views)
        return found.context and found.lazy and found.target in below_views and "rout" in importer

    return {
        path: sorted(
            {e.target for e in project.imports(path) if not loads_page(path, e) and e.target}
            & sources
        )
        for path in project.sources
    }


def _draft_pages(
    project: Project,
    table: RouteTable,
    plan: Plan,
    graph: Graph,
    live_routes: Sequence[str],
    known_views: Mapping[str, str],
) -> list[PlannedPage]:
    entry = [*filter(None, [project.entry])]

    def page(route: Route, path: str | None) -> PlannedPage:
        return PlannedPage(
            id="",
            route=route.path,
            url=path and plan.url(path),
            name=route.name,
            aliases=route.aliases,
            components=route.components,
            layouts=route.layouts,
            uses=sorted(reachable(graph, [*entry, *route.layouts, *route.components])),
            added_at_run_time=route.added_at_run_time,
        )

    known = {route.path for route in table.routes}
    added = dict.fromkeys(patterns.join(None, each) for each in live_routes)
    # Nothing says which component such a route shows, so it may use any file that is left.
    views = [file for route in table.routes for file in route.components]
    spare = sorted(_bundled(project) - reachable(graph, views) | reachable(graph, entry))
    unread = [Route(path, None, [], [], [], True, True) for path in added if path not in known]
    routes = sorted([*table.routes, *unread], key=lambda route: route.path == "*")

    def added_later(route: Route) -> dict[str, list[str]]:
        if (view := known_views.get(route.path, "")) not in graph:
            return {"uses": spare}
        others = reachable(graph, known_views.values()) - reachable(graph, [*entry, view])
        return {"components": [view], "uses": sorted({*spare, *reachable(graph, [view])} - others)}

    pages = [
        page(route, path).model_copy(update=added_later(route) if route in unread else {})
        for route, path in page_routes(routes, project)
    ]
    return pages or [page(Route("/", None, [], [], [], True, False), "/")]


def _bundled(project: Project) -> set[str]:
    """Not a file that nothing imports, whose faults would otherwise be charged to pages."""
    sources = {*project.sources}
    if not project.record:
        return sources
    recorded = {file for meant in project.record.imports.values() for file in meant.values()}
    return {*project.reach([*project.entries, *recorded & sources])} & sources


def _shared_units(graph: Graph) -> list[SharedUnit]:
    groups = in_dependency_order({path: sorted(targets) for path, targets in graph.items()})
    ids = unique_ids(group[0] for group in groups)
    unit_of = {path: ids[group[0]] for group in groups for path in group}
    return [
        SharedUnit(
            id=ids[group[0]],
            files=group,
            needs=sorted({unit_of[e] for path in group for e in graph[path] if e not in group}),
        )
        for group in groups
    ]


def _libraries(files: Iterable[str], project: Project) -> list[str]:
    outside = (each for path in files for each in project.imports(path) if each.target is None)
    names = {name for each in outside if (name := package_name(each.specifier))}
    return sorted(name for name in names - REPLACED_PACKAGES if project.is_vue_library(name))
