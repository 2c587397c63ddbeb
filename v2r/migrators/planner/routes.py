"""Reading the route table, by evaluating the modules that make the router."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.planner import patterns
from v2r.migrators.project import Project
from v2r.migrators.project.evaluator import Closure, Native, Opaque, Value, as_list, dig
from v2r.migrators.project.evaluator.values import settle, truthy
from v2r.specs.translation import Diagnostic

_MAX_NESTING = 20
_ROUTERS = ("vue-router()", "VueRouter()")


@dataclass(frozen=True)
class Route:
    path: str
    name: str | None
    aliases: list[str]
    components: list[str]
    layouts: list[str]
    renders: bool
    added_at_run_time: bool


@dataclass
class RouteTable:
    mode: Literal["hash", "history", "none"] = "none"
    base: str = "/"
    routes: list[Route] = field(default_factory=list)
    """In the order in which the router tries them."""
    files: set[str] = field(default_factory=set)
    """The modules in which the routes are written."""
    risks: list[Diagnostic] = field(default_factory=list)


def read_routes(project: Project, entry: str | None) -> RouteTable:
    return _Reader(project, entry).read()


class _Reader:
    def __init__(self, project: Project, entry: str | None) -> None:
        self.project = project
        self.evaluator = project.evaluator()
        self.table = RouteTable()
        self.seen: set[int] = set()
        self.reached = project.reach([entry] if entry else [])

    def read(self) -> RouteTable:
        makers = [
            path
            for path in self.reached
            if not path.endswith(".vue")
            and any(each.specifier == "vue-router" for each in self.project.imports(path))
        ]
        for path in [*self.reached[:1], *makers]:
            self.evaluator.load(path)
        if not _chosen_router(self.evaluator.calls):
            self._call_factories(makers)
        calls = [*self.evaluator.calls]
        if router := _chosen_router(calls):
            self._read_router(router, calls)
        elif makers:
            self.table.mode = "hash"
            self._unknown("the router's options", Opaque(file=makers[0]))
        if self.table.mode != "none" and (not router or self._adds_routes()):
            self._read_spare_lists(makers)
        self.table.routes.sort(key=lambda route: route.path == "*")
        return self.table

    def _call_factories(self, makers: list[str]) -> None:
        """The entry may call one only after an `await`, or be written by the build."""
        for path in makers:
            exports = self.evaluator.load(path)
            for value in map(settle, exports.values() if isinstance(exports, dict) else []):
                if isinstance(value, Closure):
                    self.evaluator.result(value, Opaque())

    def _read_router(self, router: Opaque, calls: list[Opaque]) -> None:
        options = next(iter(router.args or []), None)
        self.table.files.add(router.file)
        self.table.mode = "history" if dig(options, "mode") == "history" else "hash"
        base = dig(options, "base")
        if isinstance(base, str) and not base.startswith(".") and "//" not in base:
            self.table.base = "/" + base.strip("/")
        self._add(as_list(dig(options, "routes")), None, [], late=False)
        for call in calls:
            if call.parent and call.parent.parent is router and call.args:
                self._read_call(call.parent.name, call.args)

    def _read_call(self, method: str, args: list[Value]) -> None:
        if method not in ("addRoute", "addRoutes"):
            return
        parent = next((each for each in self.table.routes if each.name == args[0]), None)
        layouts = [*parent.layouts, *parent.components] if parent else []
        self._add(as_list(args[-1]), parent.path if parent else None, layouts, late=False)

    def _adds_routes(self) -> bool:
        texts = (self.project.files.peek(path) for path in self.reached)
        return any(re.search(r"\.addRoutes?\(", text) for text in texts)

    def _read_spare_lists(self, makers: list[str]) -> None:
        """Lists of routes that the router did not start with are those that it is given later."""
        nearby = [path for path in self.reached if "route" in path and not path.endswith(".vue")]
        for path in dict.fromkeys([*makers, *nearby]):
            exports = self.evaluator.load(path)
            held = [*exports.values()] if isinstance(exports, dict) else []
            for value in map(settle, held):
                if isinstance(value, list) and any(map(_is_record, value)) and not _is_menu(value):
                    self._add([e for e in value if id(e) not in self.seen], None, [], late=True)

    def _add(
        self, records: list[Value], parent: str | None, layouts: list[str], late: bool
    ) -> None:
        for record in records:
            path = dig(record, "path")
            if not isinstance(path, str) or len(layouts) > _MAX_NESTING:
                if truthy(record):
                    self._unknown("a route", record)
                continue
            if id(record) in self.seen and parent is not None and parent.count("/") > _MAX_NESTING:
                continue
            self.seen.add(id(record))
            self.table.files |= {getattr(record, "file", "")} - {""}
            if re.match(r"[a-z]+:|//", path):
                continue
            full, views = patterns.join(parent, path), _views(record)
            components = [file for view in views for file in self._files(view, record)]
            self._add(as_list(dig(record, "children")), full, [*layouts, *components], late)
            name = dig(record, "name")
            aliases = [each for each in as_list(dig(record, "alias")) if isinstance(each, str)]
            route = Route(
                path=full,
                name=name if isinstance(name, str) else None,
                aliases=[patterns.join(parent, each) for each in aliases],
                components=[*dict.fromkeys(components)],
                layouts=layouts,
                renders=bool(views) and dig(record, "redirect") in (None, ""),
                added_at_run_time=late,
            )
            self.table.routes.append(route)

    def _files(self, view: Value, record: Value) -> Iterator[str]:
        if isinstance(view, Closure | Native):
            resolved: list[Value] = []
            returned = self.evaluator.result(view, Native(resolved.append), Opaque())
            view = resolved[0] if resolved else dig(returned, "component") or returned
        view = self.evaluator.default(self.evaluator.result(view))
        file = getattr(view, "file", "")
        if file and file != getattr(record, "file", ""):
            yield file
        elif not isinstance(view, dict):
            self._unknown(f"the component of the route {dig(record, 'path')}", record)

    def _unknown(self, what: str, where: Value) -> None:
        file = getattr(where, "file", "") or min(self.table.files, default="package.json")
        risk = diagnostic("route-unknown", file, getattr(where, "line", 1), what=what)
        if risk not in self.table.risks:
            self.table.risks.append(risk)


def _chosen_router(calls: list[Opaque]) -> Opaque | None:
    """The one that the root instance is given, else the first."""
    routers = [call for call in calls if call.path in _ROUTERS]
    given = (dig(call.args[0], "router") for call in calls if call.args)
    return next((each for each in given if each in routers), next(iter(routers), None))


def _views(record: Value) -> list[Value]:
    named = dig(record, "components")
    views = [*named.values()] if isinstance(named, dict) else [dig(record, "component")]
    return [view for view in views if view is not None]


def _is_record(value: Value) -> bool:
    has_content = any(dig(value, key) for key in ("components", "children", "redirect"))
    has_component = not isinstance(dig(value, "component"), str | None)
    return isinstance(dig(value, "path"), str) and (has_content or has_component)


def _is_menu(records: list[Value], depth: int = 0) -> bool:
    """A server's menu, or a mock of one, looks like routes but only names their components."""
    return depth < _MAX_NESTING and any(
        isinstance(dig(record, "component"), str)
        or _is_menu(as_list(dig(record, "children")), depth + 1)
        for record in records
    )
