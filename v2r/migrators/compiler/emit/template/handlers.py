"""The function behind one `v-on`."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import is_async
from v2r.migrators.compiler.analyse.promises import (
    PATH,
    drops_promise,
    may_give_promise,
    returned_callee,
)
from v2r.migrators.compiler.emit.template.modifiers import modified
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.parse.template import Element, Listener
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import FUNCTIONS, text

_STATEMENT = re.compile(r"(if|for|while|switch|try|throw|return|const|let|var|debugger)\b")


@dataclass
class Handler:
    parameter: str
    statements: list[str]
    function: str = ""
    """The handler as a value, where it needs no function around it."""
    takes_more: bool = False
    """Whether that function may look at more than the first argument."""

    def write(self, view: View) -> str:
        if self.function:
            return self.function
        parameter = view.typed(self.parameter)
        if len(self.statements) == 1 and not _STATEMENT.match(self.statements[0]):
            return f"({parameter}) => ({self.statements[0]})"
        return f"({parameter}) => {{\n" + ";\n".join(self.statements) + "\n}"


def named_function(listener: Listener) -> Node | None:
    """The handler, where it is a function or the path of one, and not code to run."""
    only = listener.statements[0] if len(listener.statements) == 1 else None
    if only is None or only.type in ("true", "false", "null", "undefined"):
        return None
    return only if only.type in FUNCTIONS or PATH.fullmatch(text(only)) else None


def mentions(listener: Listener, name: str) -> list[Node]:
    nodes = (each for statement in listener.statements for each in syntax.walk(statement))
    return [each for each in nodes if each.type.endswith("identifier") and text(each) == name]


def gives_promise(view: View, listener: Listener) -> bool:
    """Vue reports the failure of a promise that a handler returns."""
    callee = returned_callee(listener)
    return callee is not None and may_give_promise(callee, view.component)


def reports_itself(view: View, listener: Listener) -> bool:
    """A model's method does, when an event of the page calls it."""
    callee, definition = returned_callee(listener), view.component.definition
    name = view.component.member_at(callee) or ""
    is_method = name in definition.methods or not (definition.declares(name) or name[:1] in "$")
    return bool(view.access.model and not definition.setup_names and is_method)


def make_handler(view: View, listener: Listener, element: Element, wanted: str) -> Handler:
    """`wanted` is the name for its parameter."""
    other = "payload" if wanted == "value" else "e"
    name = view.free_name(element, listener.statements, wanted, other)
    if any(each.type in FUNCTIONS and is_async(each) for each in listener.statements):
        view.module.report("async-handler", listener.line)
        handler = Handler("", [])
    elif function := named_function(listener):
        code, known = view.code(function, element), view.component.function_at(function)
        takes = [not known or view.component.parameter_uses(known, at) != [] for at in (0, 1)]
        handler = Handler(name * takes[0], [f"({code})({name * takes[0]})"], code, takes[1])
    else:
        handler = _inline(view, listener, element, name)
    if modified(view, listener, name, []) == []:
        return handler
    is_returned = gives_promise(view, listener)
    statements = [f"return {each}" if is_returned else each for each in handler.statements]
    return Handler(handler.parameter or name, modified(view, listener, name, statements))


def _inline(view: View, listener: Listener, element: Element, name: str) -> Handler:
    renamed, first = {"$event": name}, []
    parameter = name if mentions(listener, "$event") else ""
    if mentions(listener, "arguments"):
        renamed["arguments"] = view.free_name(element, listener.statements, "args")
        first = [f"const [{name}] = {renamed['arguments']}"] * bool(parameter or listener.modifiers)
        parameter = f"...{renamed['arguments']}"
    statements = [view.code(each, element, renamed) for each in listener.statements]
    if drops_promise(listener, view.component) and (view.access.model or not statements[1:]):
        statements = [view.call("unreported", Handler("", statements).write(view))]
    return Handler(parameter, [*first, *statements])


def in_sequence(view: View, handlers: list[Handler], *, has_one_argument: bool = False) -> str:
    """One function that calls them all."""
    if len(handlers) == 1:
        return handlers[0].write(view)
    parameters = {each.parameter for each in handlers} - {""}
    statements = [statement for each in handlers for statement in each.statements]
    takes_more = not has_one_argument and any(each.takes_more for each in handlers)
    if len(parameters) <= 1 and not takes_more and not re.search(r"\breturn\b", str(statements)):
        return Handler("".join(parameters), statements).write(view)
    return Handler("...args", [f"({each.write(view)})(...args)" for each in handlers]).write(view)
