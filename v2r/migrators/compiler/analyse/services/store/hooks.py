"""What a use of the store becomes, where its module is a Zustand store."""

from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import is_async
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES, kind_of
from v2r.migrators.compiler.analyse.services.loading import can_import
from v2r.migrators.compiler.analyse.services.places import At, RefusedError, access_of, around
from v2r.migrators.compiler.analyse.services.root import Service, is_held_plainly
from v2r.migrators.compiler.analyse.services.store.flow import Flow, Value, function_around
from v2r.migrators.compiler.analyse.services.store.modules import (
    Handler,
    Path,
    StoreModule,
    read_modules,
)
from v2r.migrators.compiler.analyse.services.store.touches import Call, Touch, Touches
from v2r.migrators.compiler.analyse.services.store.zustand import Facts, refusals
from v2r.migrators.compiler.analyse.services.uses import (
    GetterRead,
    ServiceUse,
    StateRead,
    StoreCall,
)
from v2r.migrators.compiler.names import capitalize, pascal_case
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.names import identifier, is_identifier
from v2r.migrators.js.syntax import field, key_read, text


class Store:
    def __init__(self, app: App, service: Service) -> None:
        self.app, self.service = app, service
        if not is_held_plainly(app, service):
            raise RefusedError(service.creation, "The store is made by a function.")
        for source in app.sources.values():
            for each in source.imports.values():
                if each.specifier in ("vuex-class", "vuex-module-decorators"):
                    raise RefusedError(
                        At(each.node, source), "This uses the store through decorators."
                    )
        self.modules = {each.path: each for each in read_modules(app, service.options)}
        self.touches = Touches(app, service, [*self.modules.values()])
        self.facts = Facts(app, self.touches)
        with_state = (e for e in self.modules.values() if "state" in e.options)
        self.refused = {each: refusals(self.facts, each) for each in with_state}
        """By module that has state, all that keeps it from being a Zustand store."""
        self._names: dict[object, str] = {}

    def _name(self, key: object, wanted: str) -> str:
        """One that no module of the app has."""
        while key not in self._names:
            if wanted in self.app.facts.names or wanted in self._names.values():
                wanted += "_"
            else:
                self._names[key] = wanted
        return self._names[key]

    def hook_name(self, module: StoreModule) -> str:
        return self._name(module, f"use{''.join(map(pascal_case, module.path))}Store")

    def selector_name(self, getter: Handler) -> str:
        return self._name(getter, identifier(f"select {getter.name}"))

    def function_name(self, handler: Handler) -> str:
        """Its key in the Zustand store, which the fields and the other handlers share."""
        module, name = handler.module, handler.name
        is_mutation = handler.table == "mutations"
        if name in module.fields or (is_mutation and name in module.tables["actions"]):
            return ("commit" if is_mutation else "dispatch") + capitalize(name)
        return name

    def use_of(self, handle: At, *, follows: bool = True) -> StateRead | GetterRead | StoreCall:
        """`handle` is the `$store`. With `follows`, its value is rendered by a hook."""
        touch = self.touches.by_handle[handle.node]
        use, home = self._use(touch)
        module = self.modules[use.module]
        if found := self.refused.get(module):
            raise found[0]
        if module not in self.refused:
            raise RefusedError(handle, "This module has no state.")
        if not can_import(self.app, handle.source.path, home, self.service.creation.source.path):
            raise RefusedError(
                handle, f"To import {home} here would load modules in another order."
            )
        if follows and use.reads:
            self._require_unchanging(touch, use)
        return use

    def _use(self, touch: Touch) -> tuple[StateRead | GetterRead | StoreCall, str]:
        """With the file that it needs."""
        if touch.member == "getters":
            node, getters = self.touches.getters_at(touch)
            if len(getters) != 1 or node == touch.at.node or not key_read(node):
                raise RefusedError(touch.at, "This does not name one getter of the store.")
            if not (path := self.picked_by(getters[0])):
                if getters[0] not in self.selectors:
                    raise RefusedError(getters[0].at, "This getter reads more than its own module.")
                return GetterRead(node, getters[0].module.path, getters[0].name), getters[
                    0
                ].at.source.path
        elif touch.member == "state":
            node, path = touch.at.node, touch.module.path
            while (
                path in self.modules and (access := access_of(node)) and (key := key_read(access))
            ):
                node, path = access, (*path, key)
        else:
            call = self.touches.call_at(touch)
            if not call.is_known or len(call.handlers) != 1:
                raise RefusedError(touch.at, "This does not name one handler of the store.")
            return self.call_of(call), call.handlers[0].module.at.source.path
        module = self.touches.module_at(path)
        own = path[len(module.path) :]
        if not own or own[0] not in module.fields:
            raise RefusedError(touch.at, "This does not name a field that the state starts with.")
        return StateRead(node, module.path, own), module.at.source.path

    def call_of(self, call: Call) -> StoreCall:
        handler = call.handlers[0]
        is_awaited = around(call.at.node).type in ("expression_statement", "await_expression")
        needs_promise = handler.table == "actions" and not is_awaited
        needs_promise = (
            needs_promise and not _gives_promise(handler.at.node) and self._is_chained(call.at)
        )
        name = self.function_name(handler)
        return StoreCall(call.at.node, handler.module.path, name, call.payload, needs_promise)

    def _is_chained(self, call: At) -> bool:
        """Whether its result may be used, also by the callers of the method that returns it."""
        function = function_around(call.node)
        if function is None or returned(function) != call.node:
            return True
        calls = self.facts.origins.calls_of_method(call.to(function))
        return calls is None or any(access_of(each.node) for each in calls)

    def picked_by(self, getter: Handler) -> Path | None:
        """The path, of a getter that only reads one."""
        node, keys = returned(getter.at.node), list[str]()
        while node and node.type == "member_expression" and "?." not in text(node):
            node, keys = field(node, "object"), [text(field(node, "property")), *keys]
        touch = self.touches.at.get(node) if node else None
        return (*touch.module.path, *keys) if touch and touch.member == "state" and keys else None

    @cached_property
    def selectors(self) -> list[Handler]:
        """The getters that can be functions of their own module's state."""
        getters = self.touches.handlers("getters")
        found = [
            e
            for e in getters
            if not self.picked_by(e) and e.entry in (e.at.node, around(e.at.node))
        ]
        while (kept := [each for each in found if self._reads_own(each, found)]) != found:
            found = kept
        return found

    def _reads_own(self, getter: Handler, selectors: list[Handler]) -> bool:
        for touch in (each for each in self.touches.all if each.inside is getter):
            access, module = access_of(touch.at.node), getter.module
            name = key_read(access) if access else None
            if touch.member == "state":
                is_own = touch.module is module and name in module.fields
            else:
                other = module.tables["getters"].get(name or "")
                path = other and self.picked_by(other)
                is_picked = path and self.touches.module_at(path) is module
                is_own = bool(
                    other and (is_picked or other in selectors) and is_identifier(other.name)
                )
                is_own = is_own and self.touches.getters_at(touch)[1] == [other]
            if not is_own:
                return False
        return True

    def _require_unchanging(self, touch: Touch, use: ServiceUse) -> None:
        """A hook only notices a value that is replaced."""
        facts = self.facts
        for event in facts.events_of[touch]:
            path = event.path
            is_opened = event.kind == "escape" and not facts.is_primitive(path)
            for length in range(len(path) - facts.depth(path) + 1, len(path) + is_opened):
                outer = path[:length]
                if not facts.is_primitive(outer) and (holder := facts.other_holder(outer)):
                    name = ".".join(outer).replace(".*", "[]")
                    raise RefusedError(holder, f"This may keep `{name}` and change it in place.")
        if isinstance(use, GetterRead):
            self._require_uncached(
                touch.at.to(use.node), self.modules[use.module].tables["getters"][use.name]
            )

    def _require_uncached(self, at: At, getter: Handler) -> None:
        """Vuex keeps a getter's result, and a selector makes another for each render."""
        value = returned(getter.at.node)
        place = value and self.facts.origins.place_of(getter.at.to(value))
        if (place and not place.wraps) or (value and _is_primitive(value)):
            return
        for each in Flow(self.app, self.touches).follow(at, Value(("",))):
            if (
                each.kind in ("escape", "hold", "put")
                and each.path == ("",)
                and not each.value.wraps
            ):
                raise RefusedError(
                    each.at, "This may keep a getter's result, which a selector renews."
                )


def _is_primitive(value: Node) -> bool:
    given = syntax.arguments(value)
    is_sum = key_read(field(value, "function") or value) == "reduce" and given[1:]
    return kind_of(given[1] if is_sum else value, lambda _: "unknown") in PRIMITIVES


def _gives_promise(action: Node) -> bool:
    value = returned(action)
    callee = field(value, "function") or field(value, "constructor")
    name = callee and (key_read(callee) or text(callee))
    return is_async(action) or name in ("Promise", "then", "catch", "finally")
