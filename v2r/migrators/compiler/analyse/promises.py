"""Which handlers give Vue a promise, whose rejection it then reports."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component, is_async, returned_values
from v2r.migrators.compiler.analyse.uses import key_read
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.template import Listener
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import FUNCTIONS, field, items, text, unwrap

PATH = re.compile(r"""[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*|\[('[^']*'|"[^"]*"|[\w$]+)\])*""")
_GIVE_NONE = words("""$delete $emit $forceUpdate $set alert back blur click commit concat filter
    find focus go map pop preventDefault push shift slice splice stopPropagation unshift""")


def returned_callee(listener: Listener) -> Node | None:
    """The function whose result Vue takes: the handler itself, or the one path that it calls."""
    if len(listener.statements) != 1:
        return None
    only = listener.statements[0]
    callee = field(only, "function") or only
    return callee if only.type in FUNCTIONS or PATH.fullmatch(text(callee)) else None


def may_give_promise(callee: Node, component: Component, depth: int = 0) -> bool:
    function = callee if callee.type in FUNCTIONS else component.function_at(callee)
    if function is None:
        holder = field(callee, "object")
        is_router = holder is not None and (key_read(holder) or text(holder)) == "$router"
        name = key_read(callee) or text(callee)
        return name in ("push", "replace") if is_router else name not in _GIVE_NONE
    results = filter(None, returned_values(function)) if depth < 5 else ()
    return is_async(function) or any(_may_be_promise(e, component, depth + 1) for e in results)


def _may_be_promise(value: Node, component: Component, depth: int) -> bool:
    value = unwrap(value)
    if value.type in ("binary_expression", "ternary_expression"):
        return any(_may_be_promise(each, component, depth) for each in items(value))
    if value.type == "call_expression" and component.kind(value) == "unknown":
        return may_give_promise(field(value, "function") or value, component, depth)
    return text(field(value, "constructor")) == "Promise"


def drops_promise(listener: Listener, component: Component) -> bool:
    """Whether it calls a method whose promise Vue never gets, so a rejection goes unhandled."""
    nodes = (each for statement in listener.statements for each in syntax.walk(statement))
    methods = (component.function_at(field(each, "function")) for each in nodes)
    gives = any(each and may_give_promise(each, component) for each in methods)
    return gives and returned_callee(listener) is None
