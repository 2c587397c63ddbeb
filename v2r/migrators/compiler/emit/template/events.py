"""`v-on` on an element: React's own prop, unless React's event would behave differently."""

import re
from functools import cache

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.directives import listens_to
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.emit.template.handlers import (
    gives_promise,
    in_sequence,
    make_handler,
    mentions,
    named_function,
    reports_itself,
)
from v2r.migrators.compiler.emit.template.modifiers import OPTIONS, event_of
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import object_of, vocabulary, words
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.template import Element, Listener, all_elements
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost, parameters
from v2r.migrators.js.syntax import field, text

_SAME_IN_REACT = words("""altKey button clientX clientY clipboardData ctrlKey currentTarget
    dataTransfer key keyCode metaKey pageX pageY preventDefault relatedTarget screenX screenY
    shiftKey stopPropagation target type""")


@cache
def _react_props() -> dict[str, str]:
    return {
        name.lower().replace("double", "dbl"): f"on{name}" for name in vocabulary("REACT_EVENTS")
    }


def listener_key(view: View, listener: Listener, element: Element) -> str:
    """Its name in an object of handlers."""
    options = "".join(f".{each}" for each in OPTIONS if each in listener.modifiers)
    if listener.dynamic_name:
        name = view.operand(listener.dynamic_name, element)
        return f"[{name} + '{options}']" if options else f"[{name}]"
    return event_of(listener) + options


def handlers_by_event(view: View, listeners: list[Listener], element: Element) -> str:
    grouped: dict[str, list[str]] = {}
    for each in listeners:
        handler = make_handler(view, each, element, "event").write(view)
        grouped.setdefault(listener_key(view, each, element), []).append(handler)
    return object_of([(k, f"[{', '.join(v)}]" if v[1:] else v[0]) for k, v in grouped.items()])


def add_listeners(visit: Visit) -> None:
    view, element, tag = visit.view, visit.element, visit.tag
    # Only an error hook is told which component a handler belongs to.
    owner = (view.app.captures_errors and view.access.model) or ""
    native: list[Listener] = []
    by_prop: dict[str, list[Listener]] = {}
    for listener in (each for each in element.listeners if "native" not in each.modifiers):
        if _needs_native(view, listener, element):
            native.append(listener)
        else:
            by_prop.setdefault(_react_prop(listener, element) or "", []).append(listener)
    for prop, listeners in by_prop.items():
        handlers = [make_handler(view, each, element, "event") for each in listeners]
        code = in_sequence(view, handlers, has_one_argument=True)
        is_exposed = view.app.moves_roots and _holds_components(element)
        if owner or is_exposed or not all(_suits_react_event(view, each) for each in listeners):
            code = _wrapped(view, listeners, element, view.call("withNativeEvent", code, owner))
        elif any(_may_fail(view, e) and not reports_itself(view, e) for e in listeners):
            code = _wrapped(view, listeners, element, view.call("reporting", code))
        tag.add(prop, code)
    if native:
        tag.refs.append(view.call("listen", handlers_by_event(view, native, element), owner))
    for each in element.directives:
        if each.name == "on" and each.value:
            tag.additions.append(view.call("toListeners", view.code(each.value, element)))


def _wrapped(view: View, listeners: list[Listener], element: Element, code: str) -> str:
    """React Compiler takes a function that is given to a helper in a render as called there."""
    owners = Timing(view.component).reached_from(listeners)
    uses = (use for each in owners for use in view.component.uses_in(each))
    if not any(view.access.is_ref(use.name) for use in uses):
        return code
    name = view.free_name(element, [e for each in listeners for e in each.statements], "e")
    return f"({name}) => {code}({name})"


def _may_fail(view: View, listener: Listener) -> bool:
    """Vue logs what a handler throws or rejects with, or gives it to the app's error handler."""
    if gives_promise(view, listener) or view.app.reads("errorHandler"):
        return True
    if not view.component.source.script.of_type("throw_statement"):
        return False
    owners = Timing(view.component).run_by([listener])
    return any(isinstance(e, Member) and syntax.contains(e.node, "throw_statement") for e in owners)


def _holds_components(element: Element) -> bool:
    inner = all_elements(element.children)
    return any(each.tag == "slot" or not is_native(tag_of(each)) for each in inner)


def _react_prop(listener: Listener, element: Element) -> str | None:
    event = event_of(listener)
    if listener.dynamic_name or {*OPTIONS} & {*listener.modifiers}:
        return None
    if element.directive("model") and re.match("input|change|composition", event):
        return None
    if event == "focus" and element.tag in ("input", "textarea", "select"):
        return "onFocus"
    return "onChange" if (event, element.tag) == ("change", "select") else _react_props().get(event)


def _needs_native(view: View, listener: Listener, element: Element) -> bool:
    """Handlers of one event that lie inside each other are all native if one is."""
    if not _react_prop(listener, element):
        return True
    event = event_of(listener)
    top = next(
        e for e in reversed([element, *element.ancestors]) if e is element or _handling(e, event)
    )
    family = [
        (e, other) for e in (top, *all_elements(top.children)) for other in _handling(e, event)
    ]
    return any(_is_native_itself(view, other, each, len(family) > 1) for each, other in family)


def _handling(element: Element, event: str) -> list[Listener]:
    listeners = element.listeners if is_native(tag_of(element)) else []
    return [e for e in listeners if event_of(e) == event and "native" not in e.modifiers]


def _is_native_itself(view: View, listener: Listener, element: Element, is_nested: bool) -> bool:
    event, component = event_of(listener), view.component
    if not _react_prop(listener, element):
        return True
    if any(listens_to(each, event, component, view.app) for each in element.directives):
        return True
    owners = Timing(component).reached_from([listener])
    inner = [*all_elements(element.children)]
    # A native listener that stops the event would keep it from React's handlers further in.
    if any(not is_native(tag_of(each)) for each in inner):
        return False
    code = " ".join(text(getattr(each, "node", None)) for each in owners)
    if "stop" in listener.modifiers or "stopPropagation" in code:
        return bool(view.app.libraries) or view.app.adds_listener(event)
    # Vue renders between two listeners, and React after both.
    reads_page = any(use.name in ("$refs", "$el") for o in owners for use in component.uses_in(o))
    return is_nested and bool(inner) and (reads_page or "document." in code)


def _suits_react_event(view: View, listener: Listener) -> bool:
    """Whether all that the handler reads of its event is the same in React's."""
    if listener.event == "keypress" or mentions(listener, "arguments"):
        return False
    if function := named_function(listener):
        return _method_suits(view, function, 0)
    return all(_use_suits(view, each, depth=0) for each in mentions(listener, "$event"))


def _method_suits(view: View, callee: Node | None, index: int, depth: int = 0) -> bool:
    method = view.component.function_at(callee)
    # A parameter that has a type has that of the browser's event.
    if method is None or depth > 3 or any(field(e, "type") for e in parameters(method)[index:][:1]):
        return False
    uses = view.component.parameter_uses(method, index)
    return uses is not None and all(_use_suits(view, each, depth + 1) for each in uses)


def _use_suits(view: View, mention: Node, depth: int) -> bool:
    node = outermost(mention)
    parent = node.parent or node
    if field(parent, "object") == node:
        return text(field(parent, "property")) in _SAME_IN_REACT
    if parent.type != "arguments":
        return False
    index = syntax.items(parent).index(node)
    return _method_suits(view, field(parent.parent, "function"), index, depth)
