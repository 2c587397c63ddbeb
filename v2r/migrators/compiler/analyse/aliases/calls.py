"""What a call does with the objects that it is given."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.aliases.graph import (
    OUTSIDE,
    REACTIVE,
    Part,
    Value,
    blurred,
    copied,
    inside,
    wrapped,
)
from v2r.migrators.compiler.analyse.aliases.scripts import Follower, by_name
from v2r.migrators.compiler.analyse.modules import declaration_of, package_of
from v2r.migrators.compiler.analyse.uses import RUN_AT_ONCE
from v2r.migrators.compiler.names import camelize, words
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import root_identifier
from v2r.migrators.js.syntax import FUNCTIONS, field, key_read, string_value, text, unwrap

ARRAY_CHANGES = words("push unshift splice pop shift sort reverse fill copyWithin")
_COPIES = words("slice filter concat flat toSorted toReversed toSpliced with values")
_PICKS = words("find findLast at pop shift")
# A package's function is taken to leave its arguments alone, unless it has one of these names.
_CHANGE_THE_FIRST = words("""assign assignIn defaults defaultsDeep defineProperties defineProperty
    del deleteProperty extend merge mergeWith pull pullAll pullAt remove set unset""")
_COLLECTIONS = ("lodash", "underscore", "ramda", "xe-utils")


class CallFollower(Follower):
    def call(self, node: Node) -> Value:
        callee = unwrap(field(node, "function") or node)
        holder, own = field(callee, "object"), self.component and self.component.member_at(callee)
        name = own or key_read(callee) or (text(callee) if holder is None else "")
        is_free = holder is None or own
        receiver = [] if is_free else self.follow(holder)
        functions = self.follow(callee) if is_free else []
        nodes = [unwrap(each) for each in syntax.arguments(node)]
        given = [
            self.define(each, runs_at_once=name in RUN_AT_ONCE)
            if each.type in FUNCTIONS
            else self.follow(each)
            for each in nodes
        ]
        first = string_value(nodes[0]) if nodes else None
        if (found := self._of_vue(name, first, given, node, bool(own))) is not None:
            return found
        if (found := self._of_a_library(callee, name, given, node)) is not None:
            return found
        if not is_free and (found := self._built_in(name, receiver, given, node)) is not None:
            return found
        is_declared = own and self.component and self.component.definition.declares(own)
        if (holder is not None and not is_declared) or (own and not is_declared):
            functions += self._methods_named(holder, name)
        # A function that wraps another, as `debounce` does, stands for it.
        inner = [Part(each) for each in nodes if each.type in FUNCTIONS]
        made = [Part(REACTIVE)] * any(e.place == REACTIVE and not e.down for e in functions)
        functions = [each for each in functions if each.place not in (OUTSIDE, REACTIVE)]
        if name in ("observable", "reactive"):
            made = [Part(REACTIVE)]
        return [*self.graph.call(functions, given, receiver), *inner, *made * (not own)]

    def _methods_named(self, holder: Node | None, name: str) -> Value:
        imported = self.source.imports.get(text(holder)) if holder else None
        found = (
            imported
            and imported.name == "*"
            and declaration_of(text(holder), self.source, self.app)
        )
        if found:
            return [Part(("module", found.source.path, name))]
        return by_name("function", name) if name else []

    def _of_vue(
        self, name: str, first: str | None, given: list[Value], node: Node, is_own: bool
    ) -> Value | None:
        if name in ("$set", "$delete") and given:
            self.change(given[0], [part for each in given[2:] for part in each], node)
        elif name in ("$emit", "emit"):
            event = first and camelize(first)
            owner = self.component if is_own else None
            heard = [Part(("event", owner.source.path, event))] if owner else []
            is_open = not owner or owner.is_open or owner.is_routed or owner.is_reached
            self.graph.call(heard + by_name("event", event) * is_open, given[1:])
        elif name in ("$on", "$once", "on") and given[1:]:
            self.graph.flow(given[1], ("event", first and camelize(first)))
        elif name in ("commit", "dispatch") and given:
            if first is None:  # The name is a constant, and so is the handler's key.
                self.graph.keep([part for each in given for part in each])
            handler = by_name("function", first and first.rpartition("/")[2])
            return self.graph.call(handler, [[], *given[1:2]])
        else:
            return None
        return []

    def _of_a_library(
        self, callee: Node, name: str, given: list[Value], node: Node
    ) -> Value | None:
        root = text(root_identifier(callee))
        package = package_of(root, self.source, self.app) or ""
        is_global = root in ("Object", "Reflect", "Vue", "Array", "Promise", "JSON", "$", "_")
        if not (package or is_global) or not given or field(field(callee, "object"), "function"):
            return None
        everything = [part for each in given for part in each]
        if name in _CHANGE_THE_FIRST or (root, name) == ("Vue", "delete"):
            rest = [part for each in given[1:] for part in each]
            added = rest if name == "set" else inside(rest)
            self.change(given[0], added, node)
            return [*given[0], *wrapped(added)]
        if root == "Object":
            same = {"freeze": given[0], "entries": wrapped(copied(given[0])), "keys": []}
            return same.get(name, copied(given[0]))
        if root in ("Array", "Promise"):
            made = self.graph.call(given[1], [inside(given[0])]) if given[1:] else []
            return wrapped(made) + (copied(given[0]) if root == "Array" else given[0])
        if root == "JSON" or "deep" in name.lower():
            return []
        if not package.startswith(_COLLECTIONS) and root != "_":
            return None
        callbacks = [each for each in everything if isinstance(each.place, Node)]
        self.graph.call(callbacks, [blurred(inside(given[0]))])
        return [*blurred(inside(given[0])), *callbacks]

    def _built_in(self, name: str, receiver: Value, given: list[Value], node: Node) -> Value | None:
        first = given[0] if given else []
        everything = [part for each in given for part in each]
        if name in ARRAY_CHANGES:
            self.change(receiver, [] if name == "sort" else everything, node)
            if name in _PICKS or name == "splice":
                return inside(receiver) if name in _PICKS else copied(receiver)
            return [] if name in ("push", "unshift") else receiver
        if name in ("then", "catch", "finally"):
            passed_on = receiver if name != "then" or not first else []
            return passed_on + self.graph.call(everything, [receiver] * (name == "then"))
        if name in ("bind", "call", "apply"):
            passed = [inside(each) for each in given[1:]] if name == "apply" else given[1:]
            return receiver if name == "bind" else self.graph.call(receiver, passed, first)
        if name in ("reduce", "reduceRight"):
            start = given[1] if given[1:] else inside(receiver)
            return start + self.graph.call(first, [start, inside(receiver)])
        if name in RUN_AT_ONCE and name != "replace":
            results = self.graph.call(first, [inside(receiver), [], receiver])
            if name in ("map", "flatMap"):
                return wrapped(results) + copied(results) * (name == "flatMap")
        elif name not in _COPIES and name not in _PICKS:
            return None
        if name in _COPIES:
            added = [] if name == "filter" else copied(everything) + wrapped(everything)
            return copied(receiver) + (copied(everything) if name == "concat" else added)
        return inside(receiver) if name in _PICKS else []
