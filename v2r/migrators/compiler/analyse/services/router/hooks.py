"""Where React Router's hooks do what `$route` and `$router` did, whichever router is above them."""

import re
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.services.places import (
    At,
    RefusedError,
    access_of,
    around,
    call_of,
    is_assigned,
    is_part,
    resolve,
)
from v2r.migrators.compiler.analyse.services.root import Service
from v2r.migrators.compiler.analyse.services.router.table import Table
from v2r.migrators.compiler.analyse.services.uses import Navigation, RouteRead
from v2r.migrators.compiler.analyse.uses import bound_targets
from v2r.migrators.compiler.names import hyphenate, words
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, field, items, key_read, members, text, unwrap
from v2r.migrators.project.manifest import Manifest

OF_THE_ADDRESS = words("path fullPath hash query params")
OF_THE_TABLE = words("meta name")
_METHODS = {"push": 1, "replace": 1, "go": 1, "back": 0, "forward": 0}
_TARGET_KEYS = words("path name params query hash")


def old_release(manifest: Manifest) -> str | None:
    """That of vue-router, if it is before 3.4. Those differ in ways that an app can see."""
    wanted = manifest.locked.get("vue-router") or manifest.dependencies.get("vue-router", "")
    if found := re.fullmatch(r"[=~]?((\d+)\.(\d+)\.\d+)", wanted):
        return found[1] if (int(found[2]), int(found[3])) < (3, 4) else None
    return "2.8.1" if manifest.major("vue-router") == 2 else None


@dataclass
class Router:
    """One whose addresses React Router reads and writes as it does."""

    app: App
    service: Service

    def __post_init__(self) -> None:
        options = self._options
        if options.node.type != "object" or not all(map(syntax.key_name, items(options.node))):
            raise RefusedError(options, "The router's options are only known when the app runs.")
        for name in ("parseQuery", "stringifyQuery"):
            if own := self.option(name):
                raise RefusedError(own, f"The router has its own `{name}`.")
        for name in ("linkActiveClass", "linkExactActiveClass"):
            if (own := self.option(name)) and self.written(name) is None:
                raise RefusedError(own, f"`{name}` is only known when the app runs.")
        if self.written("mode") == "abstract":
            raise RefusedError(options, "The router does not use the address bar.")
        self._require_own_methods()

    @cached_property
    def _options(self) -> At:
        return resolve(self.app, self.service.options)

    def option(self, name: str) -> At | None:
        value = members(self._options.node).get(name)
        return self._options.to(value) if value else None

    def written(self, name: str) -> str | None:
        return syntax.string_value(members(self._options.node).get(name))

    @property
    def option_names(self) -> list[str]:
        return [*members(self._options.node)]

    @cached_property
    def table(self) -> Table:
        return Table(self.app, self.option("routes"))

    def is_since(self, *release: int) -> bool:
        old = old_release(self.app.project.manifest)
        return old is None or tuple(map(int, old.split("."))) >= release

    def passes_only_props(self, page: Component) -> bool:
        """Whether each parameter that a route hands to the page is one that it declares."""
        own = (each for each in self.table.routes if each.component(self.app) is page)
        handing = [(each, props) for each in own if (props := each.option("props"))]
        return bool(handing and self._knows_all_names) and all(
            props.node.type == "true"
            and each.is_simple
            and not each.children
            and {*each.parameters} <= page.definition.props.keys()
            for each, props in handing
        )

    def _require_own_methods(self) -> None:
        """Many apps wrap `push` only to silence its rejections, which changes no navigation."""
        for source in self.app.sources.values():
            replaced = (
                e for name in _METHODS for e in source.script.accesses(name) if is_assigned(e)
            )
            for node in (e for e in replaced if "router" in text(e).lower()):
                wrapper = items(around(node))[-1]
                calls = (e for e in syntax.walk(wrapper) if e.type == "call_expression")
                called = {key_read(field(each, "function") or each) for each in calls}
                is_quiet = called and called <= {"call", "apply", "catch"}
                if not is_quiet or syntax.contains(wrapper, "assignment_expression"):
                    raise RefusedError(At(node, source), "This replaces a method of the router.")

    @cached_property
    def keeps_pages(self) -> bool:
        views = self.app.router_views
        return any(hyphenate(e.tag) == "keep-alive" for v in views for e in v.element.ancestors)

    def read_at(self, at: At, element: Element | None) -> RouteRead:
        """`at` is the `$route`."""
        access = access_of(at.node)
        part = key_read(access) if access else None
        if access is None or part not in OF_THE_ADDRESS | OF_THE_TABLE:
            what = f"`$route.{part}`" if part else "`$route` as a whole"
            raise RefusedError(at, f"React Router has nothing in place of {what}.")
        inner: Node | None = access
        while inner:
            if is_assigned(inner) or (element and inner in bound_targets(element)):
                raise RefusedError(at, "This changes the current route in place.")
            inner = access_of(inner)
        return RouteRead(access, str(part))

    def navigation_at(self, at: At, component: Component, element: Element | None) -> Navigation:
        """`at` is the `$router`."""
        access = access_of(at.node)
        call, method = access and call_of(access), (access and key_read(access)) or ""
        if call is None or method not in _METHODS:
            what = f"`$router.{method}`" if method else "`$router` as a whole"
            raise RefusedError(at, f"React Router has nothing in place of {what}.")
        given = arguments(call)[: _METHODS[method]]
        has_callbacks = method in ("push", "replace") and arguments(call)[1:]
        if has_callbacks or len(given) < _METHODS[method]:
            raise RefusedError(at, "React Router calls nothing back after a navigation.")
        whole = _with_quiet_catch(call)
        if method in ("push", "replace"):
            if not _is_dropped(whole):
                raise RefusedError(at, "This uses the promise of a navigation.")
            self.require_target(at.to(given[0]), component, element)
        if method == "go" and not re.fullmatch(r"-?[1-9]\d*", text(given[0])):
            raise RefusedError(at, "This may load the page again.")
        return Navigation(whole, method, given[0] if given else None)

    def require_target(self, at: At, component: Component, element: Element | None) -> None:
        """That `toUrl` gives the address which the router would."""
        node = unwrap(at.node)
        if node.type == "ternary_expression":
            for each in items(node)[1:]:
                self.require_target(at.to(each), component, element)
            return
        if component.kind(node, element) == "string":
            return
        keys = {syntax.key_name(each) for each in items(node)} if node.type == "object" else None
        if (keys and not keys <= _TARGET_KEYS) or keys == {"params"}:
            raise RefusedError(at, "React Router has no such kind of target.")
        if keys is not None and "name" not in keys:
            return
        name = syntax.string_value(members(node).get("name"))
        route = self.table.named.get(name or "")
        if not (route and route.is_simple) and (name or not self._knows_all_names):
            raise RefusedError(at, "The path behind this target is only known when the app runs.")

    @cached_property
    def _knows_all_names(self) -> bool:
        is_open = self.table.unknown or self.app.reads("addRoutes", "addRoute", "matcher")
        return not is_open and all(each.is_simple for each in self.table.named.values())


def _with_quiet_catch(call: Node) -> Node:
    access = access_of(call)
    catch = access and key_read(access) == "catch" and call_of(access)
    handler = next(iter(arguments(catch)), None) if catch else None
    body = field(handler, "body")
    is_quiet = body and (body.type == "identifier" or not items(body))
    return catch if catch and is_quiet else call


def _is_dropped(call: Node) -> bool:
    """Whether nothing looks at its result."""
    holder = around(call)
    if holder.type == "expression_statement":
        return True
    if holder.type in ("binary_expression", "ternary_expression"):
        return not (is_part(call, "left") or is_part(call, "condition")) and _is_dropped(holder)
    if holder.type != "arrow_function":
        return False
    outer = around(holder)
    return _is_dropped(around(outer) if outer.type == "arguments" else holder)
