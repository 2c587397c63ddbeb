"""The pages of a build's further HTML files, each of which may have a router of its own."""

from collections.abc import Iterator
from dataclasses import dataclass

from v2r.migrators.planner.ordering import Graph, reachable
from v2r.migrators.planner.pages import page_routes
from v2r.migrators.planner.routes import RouteTable, read_routes
from v2r.migrators.project import Project
from v2r.specs.plan import PlannedPage


@dataclass(frozen=True)
class Document:
    filename: str
    entries: list[str]
    table: RouteTable

    @property
    def prefix(self) -> str | None:
        """None if no URL tells its routes from those of the first HTML file."""
        if self.table.mode == "hash":
            return f"/{self.filename}#"
        place = self.filename.removesuffix(".html").removesuffix("/index")
        is_apart = self.table.mode == "history" and self.table.base.endswith(f"/{place}")
        return self.table.base if is_apart else None


def further_documents(project: Project) -> Iterator[Document]:
    for html in project.build.pages[1:]:
        found = (project.resolve(each, "") for each in html.entries)
        entries = [each for each in found if each in project.entries and each]
        tables = (read_routes(project, each) for each in reversed(entries))
        table = next((each for each in tables if each.mode != "none"), RouteTable())
        yield Document(html.filename, entries, table)


def pages_of(document: Document, project: Project, graph: Graph) -> list[PlannedPage]:
    prefix, entries, routes = document.prefix, document.entries, document.table.routes
    if not (prefix and (found := [*page_routes(routes, project)])):
        views = (file for route in routes for file in route.components)
        uses, url = sorted(reachable(graph, [*entries, *views])), f"/{document.filename}"
        return [PlannedPage(id="", route=url, url=url, uses=uses)]
    return [
        PlannedPage(
            id="",
            route=f"{prefix}/{route.path.removeprefix('/')}",
            url=path and prefix + path,
            name=route.name,
            aliases=[prefix + each for each in route.aliases],
            components=route.components,
            layouts=route.layouts,
            uses=sorted(reachable(graph, [*entries, *route.layouts, *route.components])),
            added_at_run_time=route.added_at_run_time,
            prefix=prefix,
        )
        for route, path in found
    ]
