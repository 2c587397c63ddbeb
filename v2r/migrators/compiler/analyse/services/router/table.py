"""The route table, as far as the source shows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.services.places import At, RefusedError, resolve
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, items, members, string_value, text

_SIMPLE_PATH = re.compile(r"(/([\w.~@-]+|:\w+))*(/:\w+\?)?/?", re.ASCII)


@dataclass(eq=False)
class Route:
    at: At
    path: str
    """In full, and without a last slash."""
    parent: "Route | None"
    children: list["Route"] = field(default_factory=list)
    lazy_request: At | None = None
    """The `import(…)` of a component that is `() => import(…)`."""

    def option(self, name: str) -> At | None:
        value = members(self.at.node).get(name)
        return self.at.to(value) if value else None

    def written(self, name: str) -> str | None:
        return string_value(members(self.at.node).get(name))

    @property
    def is_simple(self) -> bool:
        """Whether React Router spells its pattern in the same way."""
        return bool(_SIMPLE_PATH.fullmatch(self.path))

    @property
    def is_default(self) -> bool:
        return self.parent is not None and self.path == self.parent.path

    @property
    def linked_path(self) -> str:
        """What a link to its name leads to. A default child's ends in a slash."""
        is_empty = self.written("path") in ("", "/")
        return f"{self.parent.path}/" if self.parent and is_empty else self.path or "/"

    @property
    def parameters(self) -> list[str]:
        return re.findall(r":(\w+)", self.path)

    def component(self, app: App) -> Component | None:
        source = self.at.source
        if request := self.lazy_request:
            specifier = string_value(arguments(request.node)[0]) or ""
            return app.components.get(app.project.resolve(specifier, request.source.path) or "")
        given = self.option("component")
        return app.component_behind(text(given.node), source) if given else None


class Table:
    def __init__(self, app: App, routes: At | None) -> None:
        self._app = app
        self.routes: list[Route] = []
        """In the order in which vue-router tries them: children before their parent."""
        self.unknown: list[At] = []
        self.holders: list[At] = []
        """Each expression that stands for a route or a list of them."""
        self.top = self._read(routes, None) if routes else []

    def _read(self, given: At, parent: Route | None) -> list[Route]:
        self.holders.append(given)
        listed = resolve(self._app, given)
        if listed.node.type != "array":
            self.unknown.append(given)
            return []
        found = []
        for each in items(listed.node):
            if each.type == "spread_element":
                found += self._read(listed.to(items(each)[0]), parent)
            elif route := self._route(listed.to(each), parent):
                found.append(route)
        return found

    def _route(self, given: At, parent: Route | None) -> Route | None:
        self.holders.append(given)
        at = resolve(self._app, given)
        own = string_value(members(at.node).get("path"))
        if own is None or not all(map(syntax.key_name, items(at.node))):
            self.unknown.append(given)
            return None
        whole = f"{parent.path}/{own}" if parent and not own.startswith("/") else own
        route = Route(at, re.sub("/+", "/", whole).removesuffix("/"), parent)
        page = (own_page := route.option("component")) and resolve(self._app, own_page)
        call = page and page.node.type in syntax.FUNCTIONS and returned(page.node)
        if page and call and text(syntax.field(call, "function")) == "import":
            route.lazy_request = page.to(call)
        if children := route.option("children"):
            route.children = self._read(children, route)
        if route.option("name") and route.written("name") is None:
            self.unknown.append(given)
        self.routes.append(route)
        return route

    @property
    def named(self) -> dict[str, Route]:
        """The first route of a name keeps it."""
        return {name: e for e in reversed(self.routes) if (name := e.written("name"))}

    def require_same_matches(self) -> None:
        """vue-router takes the first route that matches, and React Router the most specific."""
        tried = [each for each in self.routes if each.path != "*"]
        for first, later in combinations(tried, 2):
            if first.parent is later and first.is_default:
                continue
            for ours, theirs in product(_forms(first), _forms(later)):
                if _overlap(ours, theirs) and _rank(ours) <= _rank(theirs):
                    message = f"An earlier route, {first.path or '/'}, matches its addresses too."
                    raise RefusedError(later.at, message)


def _forms(route: Route) -> Iterator[list[str]]:
    segments = route.path.lower().split("/")
    yield segments
    if route.path.endswith("?"):
        yield segments[:-1]


def _overlap(first: list[str], second: list[str]) -> bool:
    if "*" in (first[-1], second[-1]):
        return True
    pairs = zip(first, second, strict=False)
    return len(first) == len(second) and all(a == b or ":" in a + b for a, b in pairs)


def _rank(segments: list[str]) -> int:
    return -1 if segments[-1] == "*" else sum(":" not in each for each in segments)
