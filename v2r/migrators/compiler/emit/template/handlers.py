"""The function behind one `v-on`, with its modifiers written out."""

import re
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators import syntax
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.template import Element, Listener
from v2r.migrators.scaffold.names import quote
from v2r.migrators.syntax import FUNCTIONS, text

OPTIONS = ("capture", "once", "passive")
_SYSTEM_KEYS = ("ctrl", "shift", "alt", "meta")
_BUTTONS = {"left": 0, "middle": 1, "right": 2}
_KEYS = {"esc": ["Escape"], "tab": ["Tab"], "enter": ["Enter"], "space": [" "]}
_KEYS |= {each: [f"Arrow{each.title()}"] for each in ("up", "down", "left", "right")}
_KEYS |= {"delete": ["Backspace", "Delete"]}
_NOT_KEYS = words("stop prevent self exact native middle") | {*OPTIONS, *_SYSTEM_KEYS}
_PATH = re.compile(r"""[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*|\[('[^']*'|"[^"]*"|[\w$]+)\])*""")


@dataclass
class Handler:
    parameter: str = ""
    statements: list[str] = field(default_factory=list)
    function: str = ""
    """The handler as a value, where it needs no function around it."""
    is_expression: bool = True

    def write(self, view: View, *, is_typed: bool = True) -> str:
        if self.function:
            return self.function
        parameter = self.parameter if is_typed else view.typed(self.parameter)
        if len(self.statements) == 1 and self.is_expression:
            return f"({parameter}) => ({self.statements[0]})"
        return f"({parameter}) => {{\n" + ";\n".join(self.statements) + "\n}"


def event_of(listener: Listener) -> str:
    if listener.event == "click" and "right" in listener.modifiers:
        return "contextmenu"
    return (
        "mouseup"
        if listener.event == "click" and "middle" in listener.modifiers
        else listener.event
    )


def named_function(listener: Listener) -> Node | None:
    """The handler, where it is a function or the path of one, and not code to run."""
    only = listener.statements[0] if len(listener.statements) == 1 else None
    if only is None or only.type in ("true", "false", "null", "undefined"):
        return None
    return only if only.type in FUNCTIONS or _PATH.fullmatch(text(only)) else None


def mentions(listener: Listener, name: str) -> list[Node]:
    nodes = (each for statement in listener.statements for each in syntax.walk(statement))
    return [each for each in nodes if each.type.endswith("identifier") and text(each) == name]


def make_handler(view: View, listener: Listener, element: Element, wanted: str) -> Handler:
    """`wanted` is the name for its parameter."""
    name = view.free_name(
        element, listener.statements, wanted, "payload" if wanted == "value" else "e"
    )
    guards = _guards(view, listener, name)
    if function := named_function(listener):
        code = view.code(function, element)
        method = view.component.definition.methods.get(view.component.member_at(function) or "")
        takes = name if method is None or view.component.parameter_uses(method, 0) != [] else ""
        call = f"({code})({takes})"
        if not guards:
            return Handler(takes, [call], function=code)
        return Handler(
            name,
            [*guards, f"return {call}" if _is_awaited(view, function) else call],
            is_expression=False,
        )
    renamed = {"$event": name}
    if mentions(listener, "arguments") and not any(
        e.type in FUNCTIONS for e in listener.statements
    ):
        renamed["arguments"] = view.free_name(element, listener.statements, "args")
        guards.insert(0, f"const [{name}] = {renamed['arguments']}")
    statements = [view.code(each, element, renamed) for each in listener.statements]
    is_expression = not guards and not any(
        "statement" in e.type or "declaration" in e.type for e in listener.statements
    )
    if len(statements) == 1 and guards and _is_awaited(view, listener.statements[0]):
        statements = [f"return {statements[0]}"]
    parameter = name if guards or mentions(listener, "$event") else ""
    parameter = f"...{renamed['arguments']}" if "arguments" in renamed else parameter
    return Handler(parameter, [*guards, *statements], is_expression=is_expression)


def _is_awaited(view: View, node: Node) -> bool:
    """Whether it gives a promise, whose failure Vue reports."""
    name = view.component.member_at(syntax.field(node, "function") or node) or ""
    method = view.component.definition.methods.get(name)
    pattern = r"^async\b|\breturn\b[^;]*(\.then\(|Promise|\.dispatch\()"
    return bool(method and re.search(pattern, text(method.node)))


def gives_promise(view: View, listener: Listener) -> bool:
    return len(listener.statements) == 1 and _is_awaited(view, listener.statements[0])


def _guards(view: View, listener: Listener, event: str) -> list[str]:
    modifiers = listener.modifiers
    is_key_event = listener.event.startswith("key")
    leave = "return null" if "once" in modifiers else "return"
    guards = []
    keys = [each for each in modifiers if each not in _NOT_KEYS]
    if keys and (is_key_event or listener.dynamic_name):
        tests = [test for each in keys for test in _other_key(view, each, event)]
        tests = tests if is_key_event else [f"{event}.type.startsWith('key')", *tests]
        guards.append(f"if ({' && '.join(tests)}) {leave}")
    for each in modifiers:
        if each in ("stop", "prevent"):
            guards.append(f"{event}.{'stopPropagation' if each == 'stop' else 'preventDefault'}()")
        elif each == "self":
            guards.append(f"if ({event}.target !== {event}.currentTarget) {leave}")
        elif each in _SYSTEM_KEYS:
            guards.append(f"if (!{event}.{each}Key) {leave}")
        elif each == "exact" and (others := [k for k in _SYSTEM_KEYS if k not in modifiers]):
            guards.append(f"if ({' || '.join(f'{event}.{k}Key' for k in others)}) {leave}")
        elif each in _BUTTONS and not is_key_event and event_of(listener) != "contextmenu":
            guards.append(f"if ({event}.button !== {_BUTTONS[each]}) {leave}")
    return guards


def _other_key(view: View, name: str, event: str) -> list[str]:
    if name.isdigit():
        return [f"{event}.keyCode !== {name}"]
    if name in _KEYS:
        return [f"{event}.key !== {quote(each)}" for each in _KEYS[name]]
    return ["!" + view.call("isKey", event, quote(name))]


def in_sequence(view: View, handlers: list[Handler], *, is_typed: bool) -> str:
    """One function that calls them all."""
    if len(handlers) == 1:
        return handlers[0].write(view, is_typed=is_typed)
    parameters = {each.parameter for each in handlers} - {""}
    if len(parameters) <= 1 and all(each.is_expression and not each.function for each in handlers):
        statements = [statement for each in handlers for statement in each.statements]
        return Handler("".join(parameters), statements, is_expression=False).write(
            view, is_typed=is_typed
        )
    calls = [f"({each.write(view, is_typed=False)})(...args)" for each in handlers]
    return Handler("...args", calls, is_expression=False).write(view, is_typed=False)
